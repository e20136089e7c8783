#include "core/rules/edits.h"

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

constexpr std::array bothBounds{Bound::Min, Bound::Max};

/// Requires `changes` sorted by heap.
std::vector<Edit> mergedEdits(std::span<const Edit> edits, std::span<const CellChange> changes)
{
    std::vector<Edit> merged;
    merged.reserve(edits.size() + changes.size());
    auto kept = edits.begin();
    for (const CellChange& change : changes) {
        while (kept != edits.end() && kept->heap <= change.heap) merged.push_back(*kept++);
        if (!merged.empty() && merged.back().heap == change.heap) merged.pop_back();
        if (change.value) merged.push_back({change.heap, *change.value});
    }
    merged.insert(merged.end(), kept, edits.end());
    return merged;
}

} // namespace

std::span<const Edit> Edits::of(Bound bound) const
{
    const auto& table = tables_[static_cast<std::size_t>(bound)];
    return table ? std::span(*table) : std::span<const Edit>();
}

std::span<const Edit> Edits::of(Bound bound, HeapRange range) const
{
    const std::span<const Edit> all = of(bound);
    const auto begin = std::ranges::lower_bound(all, range.first, {}, &Edit::heap);
    return {begin, std::ranges::upper_bound(begin, all.end(), range.last, {}, &Edit::heap)};
}

std::optional<Heap> Edits::at(Bound bound, Heap heap) const
{
    const std::span<const Edit> found = of(bound, {heap, heap});
    return found.empty() ? std::nullopt : std::optional(found.front().value);
}

Heap Edits::lastHeap() const
{
    Heap last = -1;
    for (const Bound bound : bothBounds)
        if (!of(bound).empty()) last = std::max(last, of(bound).back().heap);
    return last;
}

Edits Edits::with(std::vector<CellChange> changes) const
{
    std::ranges::stable_sort(changes, {}, [](const CellChange& cell) { return std::pair(cell.bound, cell.heap); });

    Edits result = *this;
    for (const Bound bound : bothBounds) {
        const auto [begin, end] = std::ranges::equal_range(changes, bound, {}, &CellChange::bound);
        if (begin == end) continue;
        result.tables_[static_cast<std::size_t>(bound)] =
            std::make_shared<const std::vector<Edit>>(mergedEdits(of(bound), {begin, end}));
    }
    return result;
}

Edits Edits::with(const Edits& others) const
{
    if (empty()) return others;
    std::vector<CellChange> changes;
    changes.reserve(others.size());
    for (const Bound bound : bothBounds)
        for (const Edit& edit : others.of(bound)) changes.push_back({bound, edit.heap, edit.value});
    return with(std::move(changes));
}

Edits Edits::withRun(Bound bound, Heap first, std::span<const Heap> values) const
{
    const std::span<const Edit> before = of(bound, {0, first - 1});
    const std::span<const Edit> after = of(bound, {first + std::ssize(values), lastHeap()});
    std::vector<Edit> table;
    table.reserve(before.size() + values.size() + after.size());
    table.insert(table.end(), before.begin(), before.end());
    for (const Heap value : values) table.push_back({first++, value});
    table.insert(table.end(), after.begin(), after.end());

    Edits result = *this;
    result.tables_[static_cast<std::size_t>(bound)] = std::make_shared<const std::vector<Edit>>(std::move(table));
    return result;
}

HeapRange Edits::newSince(const Edits& earlier) const
{
    HeapRange all;
    for (const Bound bound : bothBounds) {
        std::span<const Edit> now = of(bound), then = earlier.of(bound);
        if (now.data() == then.data()) continue;
        auto old = then.begin();
        for (const Edit& edit : now) {
            while (old != then.end() && old->heap < edit.heap) ++old;
            if (old != then.end() && *old == edit) continue;
            all = {all.empty() ? edit.heap : std::min(all.first, edit.heap), std::max(all.last, edit.heap)};
        }
    }
    return all;
}

Edits Edits::without(Bound bound, HeapRange range) const
{
    std::vector<CellChange> changes;
    for (const Edit& edit : of(bound, range)) changes.push_back({bound, edit.heap});
    return with(std::move(changes));
}

bool Edits::operator==(const Edits& other) const
{
    return std::ranges::all_of(bothBounds, [&](Bound bound) {
        return of(bound).data() == other.of(bound).data() || std::ranges::equal(of(bound), other.of(bound));
    });
}

} // namespace grundyscope
