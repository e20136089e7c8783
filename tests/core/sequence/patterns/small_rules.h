#pragma once

#include "core/rules/rule.h"
#include "core/sequence/series/stored_series.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"

#include <functional>
#include <random>

namespace grundyscope {

using TermList = std::vector<Term>;

/// A bound for each heap from 0.
using BoundList = std::vector<Heap>;

inline TermList bruteValues(const BoundList& min, const BoundList& max)
{
    return brute::grundy(std::ssize(max) - 1, [&](Heap n) { return min[n]; }, [&](Heap n) { return max[n]; });
}

inline TermList bruteValues(const BoundList& max)
{
    return bruteValues(BoundList(max.size(), 1), max);
}

inline Rule tableRule(const BoundList& min, const BoundList& max)
{
    return Rule(BoundTables{{min.begin(), min.end()}, {max.begin(), max.end()}});
}

inline Rule tableRule(const BoundList& max)
{
    return tableRule(BoundList(max.size(), 1), max);
}

inline BoundList heapsWithValue(const TermList& g, Term value)
{
    BoundList heaps;
    for (Heap n = 0; n < std::ssize(g); ++n)
        if (g[n] == value) heaps.push_back(n);
    return heaps;
}

/// Calls visit with every list of this length in which entry n is at most largest(the entries before it).
inline void forEachList(std::size_t length, const std::function<Heap(const BoundList&)>& largest,
                        const std::function<void(const BoundList&)>& visit, BoundList list = {0})
{
    if (list.size() == length) return visit(list);
    const Heap most = largest(list);
    list.push_back(0);
    for (; list.back() <= most; ++list.back()) forEachList(length, largest, visit, list);
}

/// Every max for the heaps 0..lastHeap.
inline void forEachMax(Heap lastHeap, const std::function<void(const BoundList&)>& visit)
{
    forEachList(lastHeap + 1, [](const BoundList& before) { return std::ssize(before); }, visit);
}

/// A max that never falls, and steps by at most `largestStep`.
inline BoundList risingMax(std::mt19937& random, Heap lastHeap, Heap largestStep)
{
    BoundList max{0};
    const auto rarity = 1 + random() % 4;
    for (Heap n = 1; n <= lastHeap; ++n)
        max.push_back(std::min<Heap>(n, max.back() + (random() % rarity == 0 ? random() % (largestStep + 1) : 0)));
    return max;
}

} // namespace grundyscope
