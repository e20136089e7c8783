#include "core/rules/repeating_edits.h"

#include <algorithm>

namespace grundyscope {
namespace {

std::span<const Edit> longestRun(std::span<const Edit> edits)
{
    std::span<const Edit> longest;
    for (std::size_t begin = 0, end = 1; end <= edits.size(); ++end) {
        if (end < edits.size() && edits[end].heap == edits[end - 1].heap + 1) continue;
        if (end - begin > longest.size()) longest = edits.subspan(begin, end - begin);
        begin = end;
    }
    return longest;
}

} // namespace

std::optional<RepeatingEdits> findRepeatingEdits(const Edits& edits)
{
    constexpr std::size_t fewestCells = 4;
    constexpr std::size_t longestPeriod = 100;
    for (const Bound bound : {Bound::Max, Bound::Min}) {
        const std::span<const Edit> run = longestRun(edits.of(bound));
        if (run.size() < fewestCells) continue;
        for (std::size_t length = 1; length <= std::min(longestPeriod, run.size() / 2); ++length)
            if (std::ranges::equal(run.subspan(length), run.first(run.size() - length), {}, &Edit::value, &Edit::value))
                return RepeatingEdits{bound, {run.front().heap, run.back().heap}, static_cast<Heap>(length)};
    }
    return std::nullopt;
}

} // namespace grundyscope
