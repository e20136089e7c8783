#include "core/display/table/cell_changes.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/display/lane/drawn_formulas.h"
#include "core/io/tables/pasted_cells.h"
#include "core/io/tables/rule_table_cells.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

using Strip = TableSelection::Strip;

void requireFewCells(Heap count)
{
    if (count > mostCellsAtOnce)
        throw InputError(fmt::format("{} are selected, and the limit is {} at once", counted(count, "cell"),
                                     withCommas(mostCellsAtOnce)));
}

/// Sets each selected cell to valueAt(its strip, its row).
template <class ValueAt>
TableChange filledWith(const Edits& edits, const TableSelection& selection, const Progress& progress, ValueAt valueAt)
{
    const Heap count = selection.editableCellCount();
    if (count == 0) throw InputError("select cells in the min or max column");
    requireFewCells(count);

    std::vector<CellChange> changes;
    changes.reserve(static_cast<std::size_t>(count));
    for (const Strip& strip : selection.strips()) {
        for (Heap row = strip.rows.first; row <= strip.rows.last; ++row) {
            progress.report(std::ssize(changes), count);
            changes.push_back({strip.bound, selection.rows.heapAt(row), valueAt(strip, row)});
        }
    }
    return {edits.with(std::move(changes))};
}

std::string pasteReport(std::string report, Heap lastWritten, Heap lastHeap)
{
    return lastWritten > lastHeap ? fmt::format("{}, and raised N to {}", report, withCommas(lastWritten)) : report;
}

TableChange pasteBlock(const CellValues& values, const TableSelection& selection, const CellRange& corner,
                       const CellBlock& block)
{
    const Heap height = block.rowCount();
    const Heap rowCount = corner.rows.size() % height == 0 ? corner.rows.size() : height;
    const HeapRange rows{corner.rows.first, corner.rows.first + rowCount - 1};
    const Heap width = std::ssize(block.columns);
    requireFewCells((rowCount - height) * width);
    if (selection.rows.isFiltered() && rows.last >= selection.rows.size())
        throw InputError(fmt::format("{} do not fit here while only edited rows show", counted(rowCount, "row")));
    const Heap lastWritten = selection.rows.heapAt(rows.last);
    if (lastWritten > limits::lastHeap)
        throw InputError(fmt::format("these rows would pass the largest heap, {}", withCommas(limits::lastHeap)));

    std::vector<CellChange> changes;
    for (Heap column = 0; column < width; ++column)
        for (Heap row = std::max(rows.first, selection.rows.rowFrom(1)); row <= rows.last; ++row)
            changes.push_back({block.columns[column], selection.rows.heapAt(row),
                               block.cells[(row - rows.first) % height * width + column]});

    const std::string report = "Pasted " + counted(std::ssize(changes), "cell");
    const int column = columnOf(block.columns.front());
    return {values.edits().with(std::move(changes)), pasteReport(report, lastWritten, values.lastHeap()), lastWritten,
            width == 1 ? CellRange{rows, column, column} : CellRange{rows}};
}

/// The selected rows, in order and each once.
std::vector<HeapRange> mergedRows(std::vector<CellRange> ranges)
{
    std::ranges::sort(ranges, {}, [](const CellRange& range) { return range.rows.first; });
    std::vector<HeapRange> merged;
    for (const CellRange& range : ranges) {
        if (merged.empty() || range.rows.first > merged.back().last) merged.push_back(range.rows);
        merged.back().last = std::max(merged.back().last, range.rows.last);
    }
    return merged;
}

std::string copiedCell(const CellValues& values, int column, Heap heap)
{
    if (column == HeapColumn) return std::to_string(heap);
    if (const std::optional<Bound> bound = boundOf(column))
        return heap == 0 ? "" : boundCellText(values.shown(*bound, heap));
    const Heap value = values.results().g()->at(heap);
    if (column < RuleColumnCount) return std::to_string(column == ValueColumn ? value : heap - value);
    const Calculated& sequence = *values.sequences()[column - RuleColumnCount];
    return sequence.indices().contains(heap) ? std::to_string(sequence.at(heap)) : "";
}

[[noreturn]] void refuseLongPeriod(Heap length)
{
    throw InputError(fmt::format("a period of these {} would pass the limit of {} characters for a formula",
                                 counted(length, "cell"), withCommas(limits::formulaCharacters)));
}

} // namespace

CellEntry::CellEntry(std::string_view text, Bound bound, const ParameterValues& parameters)
{
    if (text.starts_with('=')) {
        const Formula formula(text.substr(1));
        formula_.emplace(formula, formula, parameters);
    } else if (!text.empty()) {
        number_ = parseBoundCell(text, bound, ',');
    }
}

Heap CellEntry::at(Bound bound, Heap heap) const
{
    return number_ ? *number_ : formula_->unclampedAt(bound, heap);
}

TableChange fillCells(const Edits& edits, const TableSelection& selection, const CellEntry& entry,
                      const Progress& progress)
{
    if (entry.isEmpty()) return clearCells(edits, selection);
    return filledWith(edits, selection, progress,
                      [&](const Strip& strip, Heap row) { return entry.at(strip.bound, selection.rows.heapAt(row)); });
}

TableChange clearCells(const Edits& edits, const TableSelection& selection)
{
    std::vector<CellChange> changes;
    for (const auto& [bound, rows] : selection.strips())
        for (const Edit& edit : edits.of(bound, {selection.rows.heapAt(rows.first), selection.rows.heapAt(rows.last)}))
            changes.push_back({bound, edit.heap});
    return {edits.with(std::move(changes))};
}

TableChange fillDown(const CellValues& values, const TableSelection& selection, const Progress& progress)
{
    TableSelection below = selection;
    for (CellRange& range : below.ranges) {
        const Heap firstEditable = selection.rows.rowFrom(1);
        range.rows.first = std::max(range.rows.first, firstEditable);
        if (range.rows.size() > 1 || range.rows.first == firstEditable) ++range.rows.first;
    }
    if (below.editableCellCount() == 0) throw InputError("select a min or max cell and the cells below it");

    Heap top = 0;
    return filledWith(values.edits(), below, progress, [&](const Strip& strip, Heap row) {
        if (row == strip.rows.first) top = values.shown(strip.bound, selection.rows.heapAt(row - 1));
        return top;
    });
}

TableChange pasteCells(const CellValues& values, const TableSelection& selection, std::string_view text,
                       const Progress& progress)
{
    const CellRange corner =
        selection.ranges.empty() ? CellRange{{}, HeapColumn, HeapColumn} : selection.ranges.front();
    const Bound column = corner.hasColumn(MinColumn) ? Bound::Min : Bound::Max;
    const std::variant<CellBlock, RuleTable> pasted = parsePastedCells(text, column, progress);
    if (const auto* table = std::get_if<RuleTable>(&pasted)) return applyRuleTable(values, *table);

    // Two columns pasted elsewhere may well be n and max, or max and g.
    const auto& block = std::get<CellBlock>(pasted);
    if (block.columns.size() == 2 && !corner.hasColumn(MinColumn))
        throw InputError("two columns are min and max: paste them on a min cell, or copy a header such as n, max too");
    if (!corner.hasColumn(columnOf(column))) throw InputError("select the min or max cell to paste at");

    const bool isOneCell = block.cells.size() == 1 && block.columns.front() == column;
    if (isOneCell && selection.editableCellCount() > 1)
        return filledWith(values.edits(), selection, progress, [&](const Strip&, Heap) { return block.cells.front(); });
    return pasteBlock(values, selection, corner, block);
}

TableChange applyRuleTable(const CellValues& values, const RuleTable& table)
{
    const std::string report = fmt::format("Set {} by heap", counted(std::ssize(table.edits), "cell"));
    return {.edits = values.edits().with(table.edits),
            .report = pasteReport(report, table.lastHeap, values.lastHeap()),
            .lastHeap = table.lastHeap,
            .notices = table.notices};
}

std::string copyCells(const CellValues& values, const TableSelection& selection, const Progress& progress)
{
    std::vector<int> columns;
    for (int column = 0; column < RuleColumnCount + std::ssize(values.sequences()); ++column)
        if (std::ranges::any_of(selection.ranges, [&](const CellRange& range) { return range.hasColumn(column); }))
            columns.push_back(column);
    const std::vector<HeapRange> runs = mergedRows(selection.ranges);
    Heap rowCount = 0;
    for (const HeapRange& run : runs) rowCount += run.size();
    requireFewCells(rowCount * std::ssize(columns));

    std::string text;
    Heap done = 0;
    for (const HeapRange& run : runs) {
        for (Heap row = run.first; row <= run.last; ++row) {
            progress.report(done++, rowCount);
            for (const int column : columns) text += copiedCell(values, column, selection.rows.heapAt(row)) + '\t';
            text.back() = '\n';
        }
    }
    return text;
}

std::string cycleFormula(Heap first, std::span<const Heap> values)
{
    const Heap length = std::ssize(values);
    std::vector<std::string> byRemainder(values.size());
    for (Heap index = 0; index < length; ++index) byRemainder[(first + index) % length] = boundCellText(values[index]);

    for (const std::string_view comma : {", ", ","}) {
        std::string formula = fmt::format("cycle({})", fmt::join(byRemainder, comma));
        if (formula.size() <= limits::formulaCharacters) return formula;
    }
    refuseLongPeriod(length);
}

RuleInput withCellsAsPeriod(const Inputs& inputs, const ResultsPointer& results, std::span<const Bound> bounds,
                            HeapRange onePeriod)
{
    RuleInput rule = inputs.rule;
    if (rule.kind == scriptKind && bounds.size() < 2)
        throw InputError(
            "a formula would replace the whole script: select both min and max, or switch to “Min and max”");
    if (onePeriod.size() * 2 > static_cast<Heap>(limits::formulaCharacters)) refuseLongPeriod(onePeriod.size());

    if (rule.kind == scriptKind) rule.kind = formulaKind;
    const CellValues cells(inputs, results);
    for (const Bound bound : bounds) {
        std::vector<Heap> values;
        for (Heap heap = onePeriod.first; heap <= onePeriod.last; ++heap)
            values.push_back(cells.unclamped(bound, heap));
        rule = withFormula(rule, bound, cycleFormula(onePeriod.first, values));
        rule.edits = rule.edits.without(bound, onePeriod);
    }

    return rule;
}

} // namespace grundyscope
