#include "ui/panels/map/findings_model.h"

#include "core/formula/plain_number.h"

#include <algorithm>
#include <numeric>

namespace grundyscope {

void FindingsModel::setTable(FindingsTable table)
{
    const std::size_t column = std::min<std::size_t>(sortColumn_, table.columns.size() - 1);
    std::vector<std::optional<mpq_class>> numbers;
    numbers.reserve(table.rows.size());
    for (const FindingsTable::Row& row : table.rows)
        numbers.push_back(table.columns[column].holdsNumbers ? plainNumber(row[column]) : std::nullopt);
    const auto comesFirst = [&](std::size_t above, std::size_t below) {
        const auto keyOf = [&](std::size_t rule) { return std::tie(numbers[rule], table.rows[rule][column]); };
        if (table.rows[above][column].empty() || table.rows[below][column].empty())
            return !table.rows[above][column].empty();
        return sortOrder_ == Qt::AscendingOrder ? keyOf(above) < keyOf(below) : keyOf(below) < keyOf(above);
    };
    beginResetModel();
    order_.resize(table.rows.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, comesFirst);
    table_ = std::move(table);
    endResetModel();
}

FindingsTable FindingsModel::table() const
{
    FindingsTable sorted{table_.columns, {}};
    for (const std::size_t rule : order_) sorted.rows.push_back(table_.rows[rule]);
    return sorted;
}

void FindingsModel::sort(int column, Qt::SortOrder order)
{
    sortColumn_ = std::max(0, column);
    sortOrder_ = order;
    setTable(table_);
}

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int FindingsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant FindingsModel::alignmentOf(int column) const
{
    constexpr int listColumns = 2; // The matches and the recurrences, which come last.
    return (Qt::AlignVCenter | (column + listColumns < columnCount() ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) return {};
    const QString text = QString::fromStdString(table_.rows[ruleAt(index.row())][index.column()]);
    constexpr qsizetype mayBeCut = 16;
    if (role == Qt::DisplayRole) return text;
    if (role == Qt::ToolTipRole && text.size() > mayBeCut) return "<p>" + text.toHtmlEscaped() + "</p>";
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount()) return {};
    if (role == Qt::DisplayRole) return QString::fromStdString(table_.columns[section].title);
    if (role == Qt::ToolTipRole) // It may quote the user, whose text is no markup.
        return QString("<p>" + QString::fromStdString(table_.columns[section].meaning).toHtmlEscaped() + "</p>");
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace grundyscope
