#include "core/games/takes/take_runs.h"

#include "core/base/memory.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {

void appendRun(TakeRuns& runs, HeapRange run)
{
    if (run.empty()) return;
    if (!runs.empty() && run.first - 1 <= runs.back().last) {
        runs.back().last = std::max(runs.back().last, run.last);
        return;
    }
    constexpr std::size_t runsWorthChecking = 1 << 20;
    if (runs.size() == runs.capacity() && runs.size() >= runsWorthChecking)
        requireMemory(2 * runs.size() * sizeof(HeapRange), "the takes");
    runs.push_back(run);
}

void normalize(TakeRuns& ranges)
{
    std::ranges::sort(ranges, {}, &HeapRange::first);
    std::size_t kept = 0;
    for (const HeapRange range : ranges) {
        if (range.empty()) continue;
        if (kept > 0 && range.first - 1 <= ranges[kept - 1].last)
            ranges[kept - 1].last = std::max(ranges[kept - 1].last, range.last);
        else
            ranges[kept++] = range;
    }
    ranges.resize(kept);
}

void appendWithin(TakeRuns& out, std::span<const HeapRange> runs, HeapRange window)
{
    auto run = std::ranges::lower_bound(runs, window.first, {}, &HeapRange::last);
    for (; run != runs.end() && run->first <= window.last; ++run)
        appendRun(out, {std::max(run->first, window.first), std::min(run->last, window.last)});
}

TakeRuns unionOf(const TakeRuns& one, const TakeRuns& other)
{
    TakeRuns both;
    auto next = other.begin();
    for (const HeapRange run : one) {
        for (; next != other.end() && next->first < run.first; ++next) appendRun(both, *next);
        appendRun(both, run);
    }
    for (; next != other.end(); ++next) appendRun(both, *next);
    return both;
}

TakeRuns without(const TakeRuns& runs, const TakeRuns& removed)
{
    TakeRuns rest;
    Heap lastRemoved = 0;
    for (const HeapRange gap : removed) {
        appendWithin(rest, runs, {lastRemoved + 1, gap.first - 1});
        lastRemoved = gap.last;
    }
    if (lastRemoved < largestTake) appendWithin(rest, runs, {lastRemoved + 1, largestTake});
    return rest;
}

std::string textOfRuns(const TakeRuns& runs, std::string_view endless)
{
    std::vector<std::string> items;
    for (const auto [first, last] : runs) {
        if (last == largestTake)
            items.push_back(fmt::format("{}..{}", first, endless));
        else if (last == first)
            items.push_back(std::to_string(first));
        else
            items.push_back(fmt::format("{}{}{}", first, last == first + 1 ? ", " : "..", last));
    }
    return fmt::format("{}", fmt::join(items, ", "));
}

} // namespace grundyscope
