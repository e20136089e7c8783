#include "core/display/table/table_rows.h"

#include <algorithm>

namespace grundyscope {

TableRows TableRows::editedOnly(const Edits& edits, Heap lastHeap)
{
    std::vector<Heap> heaps;
    heaps.reserve(edits.size());
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        const auto before = std::ssize(heaps);
        for (const Edit& edit : edits.of(bound, {1, lastHeap})) heaps.push_back(edit.heap);
        std::inplace_merge(heaps.begin(), heaps.begin() + before, heaps.end());
    }
    heaps.erase(std::unique(heaps.begin(), heaps.end()), heaps.end());

    TableRows rows(lastHeap);
    rows.listed_ = std::make_shared<const std::vector<Heap>>(std::move(heaps));
    return rows;
}

Heap TableRows::rowFrom(Heap heap) const
{
    return listed_ ? std::ranges::lower_bound(*listed_, heap) - listed_->begin() : std::min(heap, size());
}

bool TableRows::operator==(const TableRows& other) const
{
    if (isFiltered() != other.isFiltered()) return false;
    return listed_ ? *listed_ == *other.listed_ : lastHeap_ == other.lastHeap_;
}

std::vector<TableSelection::Strip> TableSelection::strips() const
{
    std::vector<Strip> strips;
    for (const CellRange& range : ranges) {
        const HeapRange editable{std::max(range.rows.first, rows.rowFrom(1)), range.rows.last};
        for (const Bound bound : {Bound::Min, Bound::Max})
            if (range.hasColumn(columnOf(bound)) && !editable.empty()) strips.push_back({bound, editable});
    }
    return strips;
}

Heap TableSelection::editableCellCount() const
{
    Heap count = 0;
    for (const Strip& strip : strips()) count += strip.rows.size();
    return count;
}

} // namespace grundyscope
