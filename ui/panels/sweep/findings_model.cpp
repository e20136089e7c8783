#include "ui/panels/sweep/findings_model.h"

#include <algorithm>

namespace grundyscope {

void FindingsModel::setTable(FindingsTable table)
{
    const auto comesFirst = [&](const FindingsTable::Row& above, const FindingsTable::Row& below) {
        const std::string& a = above[sortColumn_];
        const std::string& b = below[sortColumn_];
        if (a == b) return std::stoll(above.front()) < std::stoll(below.front());
        if (a.empty() || b.empty()) return b.empty();
        const bool isLess = table.columns[sortColumn_].holdsNumbers ? std::stoll(a) < std::stoll(b) : a < b;
        return isLess == (sortOrder_ == Qt::AscendingOrder);
    };
    std::ranges::sort(table.rows, comesFirst);

    beginResetModel();
    table_ = std::move(table);
    endResetModel();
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
    const QString text = QString::fromStdString(table_.rows[index.row()][index.column()]);
    constexpr qsizetype mayBeCut = 16;
    if (role == Qt::DisplayRole) return text;
    if (role == Qt::ToolTipRole && text.size() > mayBeCut) return "<p>" + text.toHtmlEscaped() + "</p>";
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount()) return {};
    if (role == Qt::DisplayRole) return QString::fromStdString(table_.columns[section].title);
    if (role == Qt::ToolTipRole) return QString::fromStdString(table_.columns[section].meaning);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace grundyscope
