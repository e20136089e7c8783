#include "ui/panels/table/table_model.h"

#include "core/display/table/cell_values.h"
#include "core/io/tables/rule_table_cells.h"
#include "ui/document/document.h"

namespace grundyscope {
namespace {

QString cellNumber(std::optional<Heap> value)
{
    if (!value) return {};
    return *value == unboundedCell ? "∞" : QString::number(*value);
}

/// What the column of g, or that of n − g, holds at a heap.
Heap termIn(int column, const Series& g, Heap heap)
{
    return column == ValueColumn ? g.at(heap) : heap - g.at(heap);
}

std::optional<Heap> valueIfAny(const Rule& rule, Bound bound, Heap heap, const Progress& progress)
{
    try {
        return clampedBound(bound, heap, rule.unclampedAt(bound, heap, progress));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// With no edits. Formulas need not wait for their terms, which may take long or never come.
std::optional<Rule> ruleToShow(const RuleInput& input, const std::optional<Rule>& lastGood, const Progress& progress)
{
    try {
        return familyOf(input).hasTable && !familyOf(input).dependsOnN
                   ? makeGame({input}, progress)->offers().bounds->withEdits({})
                   : lastGood;
    } catch (const InputError&) {
        return lastGood;
    }
}

} // namespace

TableModel::TableModel(Document& document)
    : document_(document), rows_(document.inputs().lastHeap), boundsJob_(document.jobs(), tr("Filling the table"))
{
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        const Inputs& now = document_.inputs();
        if (now.lastHeap != before.lastHeap || now.rule.edits != before.rule.edits) updateRows();
        if (now.rule != before.rule) fetchBounds();
    });
    connect(&document, &Document::resultsChanged, this, &TableModel::fetchBounds);
    connect(&document, &Document::editEffectChanged, this, &TableModel::announceData);
    connect(&document.lines(), &Lines::drawnChanged, this, &TableModel::updateSequences);
    connect(&document, &Document::stateChanged, this, &TableModel::updateStaleness);
}

bool TableModel::hasColumn(int column) const
{
    return !boundOf(column) || hasTableToShow(document_.inputs().rule);
}

void TableModel::centerOn(Heap row)
{
    offset_ = std::clamp<Heap>(row - windowRows / 2, 0, rows_.size() - rowCount());
    announceData();
}

void TableModel::showOnlyEdited(bool only)
{
    onlyEdited_ = only;
    updateRows();
}

void TableModel::updateRows()
{
    const Inputs& inputs = document_.inputs();
    TableRows rows =
        onlyEdited_ ? TableRows::editedOnly(inputs.rule.edits, inputs.lastHeap) : TableRows(inputs.lastHeap);
    if (rows == rows_) return announceData();
    beginResetModel();
    rows_ = std::move(rows);
    offset_ = 0;
    fetchedRows_ = {};
    endResetModel();
}

void TableModel::updateSequences()
{
    std::vector<CalculatedPointer> sequences = document_.lines().sequences();
    const int before = columnCount(), after = RuleColumnCount + static_cast<int>(sequences.size());
    if (after > before) beginInsertColumns({}, before, after - 1);
    if (after < before) beginRemoveColumns({}, after, before - 1);
    sequences_ = std::move(sequences);
    if (after > before) endInsertColumns();
    if (after < before) endRemoveColumns();
    emit headerDataChanged(Qt::Horizontal, 0, after - 1);
    announceData();
}

void TableModel::updateStaleness()
{
    const bool isStale = document_.isStale();
    looksStale_ = isStale && (looksStale_ || document_.problem().has_value());
    if (!isStale) staleTimer_.stop();
    if (isStale && !staleTimer_.isActive()) staleTimer_.start();
    announceData();
}

void TableModel::setVisibleRows(HeapRange rows)
{
    visibleRows_ = rows;
    if (!rows.empty() && !(fetchedRows_.contains(rows.first) && fetchedRows_.contains(rows.last))) fetchBounds();
}

void TableModel::fetchBounds()
{
    fetchedRows_ = {};
    if (visibleRows_.empty()) return;

    const Heap margin = 2 * visibleRows_.size();
    fetchedRows_ = {std::max<Heap>(visibleRows_.first - margin, 0), visibleRows_.last + margin};
    std::optional<Rule> lastGood;
    if (const ResultsPointer& results = document_.results(); results && familyOf(results->input()).hasTable)
        lastGood = results->game()->offers().bounds->withEdits({});
    boundsJob_.start(
        [input = document_.inputs().rule, lastGood, rows = rows_, wanted = fetchedRows_](const Progress& progress) {
            const std::optional<Rule> rule = ruleToShow(input, lastGood, progress);
            std::map<Heap, RowBounds> values;
            for (Heap row = wanted.first; rule && row <= wanted.last && row < rows.size(); ++row) {
                progress.check();
                const Heap heap = rows.heapAt(row);
                if (heap == 0 || heap > rule->lastHeap()) continue;
                values[heap] = {valueIfAny(*rule, Bound::Min, heap, progress),
                                valueIfAny(*rule, Bound::Max, heap, progress)};
            }
            return values;
        },
        [this](std::map<Heap, RowBounds> values) {
            ruleValues_ = std::move(values);
            announceData();
        });
}

void TableModel::announceData()
{
    if (rowCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min<Heap>(rows_.size(), windowRows));
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : RuleColumnCount + static_cast<int>(sequences_.size());
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    if (!index.isValid()) return {};
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    return boundOf(index.column()) && hasColumn(index.column()) && heapAt(index) > 0 ? plain | Qt::ItemIsEditable
                                                                                     : plain;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) return {};
    const int column = index.column();
    const Heap heap = heapAt(index);
    switch (role) {
    case Qt::DisplayRole: return textAt(column, heap);
    case Qt::ToolTipRole: return toolTipAt(column, heap);
    case EditedRole: return typedAt(column, heap).has_value();
    case FormerRole: return cellNumber(formerTermAt(column, heap));
    case StaleRole: return looksStale_ && column != HeapColumn && !typedAt(column, heap);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
    if (section >= RuleColumnCount) {
        const QString text = QString::fromStdString(sequences_[section - RuleColumnCount]->text()).simplified();
        if (role == Qt::ToolTipRole) return "<p>" + text.toHtmlEscaped() + "</p>";
        return role == Qt::DisplayRole ? text : QVariant();
    }
    if (role == Qt::DisplayRole) return std::array{"n", "min", "max", "g", "n − g"}[section];
    if (role != Qt::ToolTipRole) return {};
    return std::array{tr("The number of counters in the heap"),
                      tr("The fewest counters that a move may take. Type in a cell to edit it."),
                      tr("The most counters that a move may take. Type in a cell to edit it."),
                      tr("The Grundy value: the least whole number that no move leads to.\n"
                         "Where it is 0, the player to move loses."),
                      tr("The heap less its Grundy value")}[section];
}

std::optional<Heap> TableModel::typedAt(int column, Heap heap) const
{
    const std::optional<Bound> bound = boundOf(column);
    return bound && heap > 0 ? document_.inputs().rule.edits.at(*bound, heap) : std::nullopt;
}

std::optional<Heap> TableModel::ruleValue(Bound bound, Heap heap) const
{
    const auto found = ruleValues_.find(heap);
    return found == ruleValues_.end() ? std::nullopt : found->second[static_cast<std::size_t>(bound)];
}

std::optional<Heap> TableModel::formerTermAt(int column, Heap heap) const
{
    const std::optional<EditEffect>& effect = document_.editEffect();
    const bool isOfG = column == ValueColumn || column == DifferenceColumn;
    if (!isOfG || !effect || heap >= effect->marks->size() || effect->marks->at(heap) == 0) return std::nullopt;
    return termIn(column, *effect->unedited, heap);
}

QString TableModel::textAt(int column, Heap heap) const
{
    if (column == HeapColumn) return QString::number(heap);
    if (column >= RuleColumnCount) {
        const Calculated& sequence = *sequences_[column - RuleColumnCount];
        return sequence.indices().contains(heap) ? QString::number(sequence.at(heap)) : "";
    }
    const std::optional<Bound> bound = boundOf(column);
    const ResultsPointer& results = document_.results();
    if (!bound) return results && heap <= results->lastHeap() ? cellNumber(termIn(column, *results->g(), heap)) : "";
    if (heap == 0) return "–";
    if (const std::optional<Heap> typed = typedAt(column, heap)) return cellNumber(typed);
    return hasNoValue(*bound, heap) ? "?" : cellNumber(ruleValue(*bound, heap));
}

QString TableModel::toolTipAt(int column, Heap heap) const
{
    if (const std::optional<Heap> former = formerTermAt(column, heap))
        return tr("Changed by the edits: without them it is %1").arg(*former);
    const std::optional<Bound> bound = boundOf(column);
    if (bound && heap == 0) return tr("An empty heap never has a move");
    const std::optional<Heap> typed = typedAt(column, heap);
    if (!typed) return bound && hasNoValue(*bound, heap) ? tr("The rule has no value here. You can type one.") : "";

    const std::optional<Heap> unedited = ruleValue(*bound, heap);
    QString tip = unedited ? tr("Edited; Delete returns it to the rule's %1.").arg(cellNumber(unedited))
                           : tr("Edited; Delete returns it to the rule.");
    const Heap counts = clampedBound(*bound, heap, *typed);
    if (counts != *typed) tip += tr("\nIt counts as %1, since a move takes from 1 to n.").arg(counts);
    return tip;
}

} // namespace grundyscope
