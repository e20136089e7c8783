#include "core/display/lane/ribbon.h"

#include <algorithm>

namespace grundyscope {

namespace {

constexpr Heap heapsAtEachEnd = 16;

/// Widens the column's takes to those of `heaps`, whose bounds start the span.
void takeIn(RibbonColumn& column, HeapRange heaps, std::span<const Bounds> bounds)
{
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
        const Bounds& at = bounds[heap - heaps.first];
        for (std::size_t side = 0; const Heap take : {std::min(at.min, heap + 1), at.max}) {
            HeapRange& takes = column.takes[side++];
            takes = {takes.empty() ? take : std::min(takes.first, take), std::max(takes.last, take)};
        }
    }
}

} // namespace

std::vector<RibbonColumn> ribbonOf(const Rule& rule, HeapRange range, const AxisScale& axis, const Progress& progress)
{
    range.first = std::max<Heap>(range.first, 1);
    if (range.empty()) return {};
    const std::vector<Heap> starts = axis.pixelStarts(range);
    const bool readsAll = range.size() <= 2 * heapsAtEachEnd * std::ssize(starts);
    std::vector<Bounds> bounds(readsAll ? range.size() : heapsAtEachEnd);
    if (readsAll) rule.read(range.first, bounds, progress);

    std::vector<RibbonColumn> columns;
    for (std::size_t pixel = 0; pixel + 1 < starts.size(); ++pixel) {
        const HeapRange heaps{starts[pixel], starts[pixel + 1] - 1};
        if (heaps.empty()) continue;
        RibbonColumn& column = columns.emplace_back(RibbonColumn{heaps});
        for (const Bound bound : {Bound::Min, Bound::Max})
            column.isEdited[static_cast<std::size_t>(bound)] = !rule.edits().of(bound, heaps).empty();
        if (readsAll) {
            takeIn(column, heaps, std::span(bounds).subspan(heaps.first - range.first));
            continue;
        }
        const Heap count = std::min(heapsAtEachEnd, heaps.size());
        for (const Heap first : {heaps.first, heaps.last - count + 1}) {
            rule.read(first, std::span(bounds).first(count), progress);
            takeIn(column, {first, first + count - 1}, bounds);
        }
    }
    return columns;
}

} // namespace grundyscope
