#pragma once

#include "core/display/table/cell_values.h"
#include "core/display/table/table_rows.h"
#include "core/io/tables/rule_table.h"

#include <span>
#include <string>

// What each command of the table does to the rule. They throw InputError, and then nothing changes.

namespace grundyscope {

/// The most cells that one command fills or copies. Selecting a column can take in a thousand times as many.
constexpr Heap mostCellsAtOnce = 5'000'000;

struct TableChange {
    Edits edits;
    std::string report{};               ///< What happened, where the table does not show it plainly.
    Heap lastHeap = 0;                  ///< N rises to this if it is lower.
    std::optional<CellRange> written{}; ///< To be selected.
    std::optional<Notices> notices{};   ///< If a table was read.
};

/// What can be typed into a cell: a whole number, nothing, or `=` and a formula in n.
class CellEntry {
public:
    /// Throws InputError if the text is none of these.
    CellEntry(std::string_view text, Bound bound, const ParameterValues& parameters);

    bool isEmpty() const { return !number_ && !formula_; }
    Heap at(Bound bound, Heap heap) const;

private:
    std::optional<Heap> number_;
    std::optional<Rule> formula_; ///< As both bounds, since they round in opposite directions.
};

TableChange fillCells(const Edits& edits, const TableSelection& selection, const CellEntry& entry,
                      const Progress& progress);
TableChange clearCells(const Edits& edits, const TableSelection& selection);

/// Copies the top cell of each selected column down it; a single row takes the values above it.
TableChange fillDown(const CellValues& values, const TableSelection& selection, const Progress& progress);

/// A block lands at the selection's corner, and repeats to fill a selection that is a multiple of its height.
TableChange pasteCells(const CellValues& values, const TableSelection& selection, std::string_view text,
                       const Progress& progress);
TableChange applyRuleTable(const CellValues& values, const RuleTable& table);

/// The selected rows and columns, with tabs between the cells.
std::string copyCells(const CellValues& values, const TableSelection& selection, const Progress& progress);

/// The cycle(...) that gives these values at the heaps from `first` on, and repeats them.
/// Throws InputError if it would pass the limit on a formula's length.
std::string cycleFormula(Heap first, std::span<const Heap> values);

/// The rule in which each bound's formula repeats its cells in `onePeriod`, without their edits.
RuleInput withCellsAsPeriod(const Inputs& inputs, const ResultsPointer& results, std::span<const Bound> bounds,
                            HeapRange onePeriod);

} // namespace grundyscope
