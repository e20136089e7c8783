#include "core/games/two_heaps/condition_spans.h"

#include <algorithm>

namespace grundyscope {

ConditionSpans::ConditionSpans(const formulas::Expression& condition, const std::string& letters,
                               const ParameterValues& parameters, const Progress& progress)
    : batch_(letters), condition_(condition, batch_, parameters, progress)
{}

HeapRange ConditionSpans::narrowed(Heap first, HeapRange range)
{
    constexpr Heap farthest = 1 << 13; // It bounds what is kept, and the cost of one call.
    if (range.empty() || std::max({std::abs(first), -range.first, range.last}) > farthest) return range;
    Known& known = byFirst_[first];
    if (!known.tried.contains(range.first) || !known.tried.contains(range.last)) {
        // With room to grow, as the range does with each row.
        known.tried = {std::min(range.first, known.tried.first), std::max(range.last + range.size(), known.tried.last)};
        known.open = openPartOf(first, known.tried);
    }
    return {std::max(range.first, known.open.first), std::min(range.last, known.open.last)};
}

/// A value that is not quickly had may be a fault, and so stays in.
HeapRange ConditionSpans::openPartOf(Heap first, HeapRange range)
{
    HeapRange open{range.last + 1, range.first - 1};
    LetterBatch::Numbers values;
    for (Heap second = range.first; second <= range.last; second += batch_.size) {
        const auto count = static_cast<int>(std::min<Heap>(condition_.capacity(), range.last + 1 - second));
        batch_.size = 0;
        batch_.write(0, count, first, 0);
        batch_.write(1, count, second, 1);
        batch_.size = count;
        condition_.read(values);
        for (int set = 0; set < count; ++set)
            if (values[set] != 0) open = {std::min(open.first, second + set), second + set};
    }
    return open;
}

} // namespace grundyscope
