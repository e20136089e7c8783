#pragma once

#include "core/rules/edits.h"

#include <memory>
#include <optional>
#include <vector>

namespace grundyscope {

enum RuleColumn : int { HeapColumn, MinColumn, MaxColumn, ValueColumn, DifferenceColumn, RuleColumnCount };

constexpr int columnOf(Bound bound)
{
    return bound == Bound::Min ? MinColumn : MaxColumn;
}

/// None for a column that cannot be edited.
constexpr std::optional<Bound> boundOf(int column)
{
    if (column != MinColumn && column != MaxColumn) return std::nullopt;
    return column == MinColumn ? Bound::Min : Bound::Max;
}

/// Which heap each row of the table shows: all of 0..N, or the edited ones among them. Cheap to copy.
class TableRows {
public:
    explicit TableRows(Heap lastHeap = -1) : lastHeap_(lastHeap) {}

    /// O(edits).
    static TableRows editedOnly(const Edits& edits, Heap lastHeap);

    bool isFiltered() const { return listed_ != nullptr; }
    Heap size() const { return listed_ ? std::ssize(*listed_) : lastHeap_ + 1; }

    /// With no filter, rows go on past N.
    Heap heapAt(Heap row) const { return listed_ ? (*listed_)[row] : row; }

    /// The first row whose heap is at least this one, or size().
    Heap rowFrom(Heap heap) const;

    bool operator==(const TableRows& other) const;

private:
    Heap lastHeap_;
    std::shared_ptr<const std::vector<Heap>> listed_;
};

/// A rectangle of cells.
struct CellRange {
    HeapRange rows;
    int firstColumn = MinColumn;
    int lastColumn = MaxColumn;

    bool hasColumn(int column) const { return firstColumn <= column && column <= lastColumn; }
};

/// The selected cells, as a value that a job can keep.
struct TableSelection {
    /// The selected heaps of one editable column, but for heap 0, which has no bounds.
    struct Strip {
        Bound bound;
        HeapRange rows;
    };

    TableRows rows;
    std::vector<CellRange> ranges;

    std::vector<Strip> strips() const;
    Heap editableCellCount() const;
};

} // namespace grundyscope
