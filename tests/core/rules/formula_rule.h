#pragma once

#include "core/rules/rule.h"
#include "tests/support/brute_force.h"

#include <limits>
#include <string>
#include <vector>

namespace grundyscope {

constexpr Heap hugest = std::numeric_limits<Heap>::max();

inline Rule formulaRule(const std::string& min, const std::string& max, const std::vector<CellChange>& edits = {})
{
    return Rule(Formula(min), Formula(max)).withEdits(Edits().with(edits));
}

inline std::vector<Bounds> boundsOf(const Rule& rule, Heap first, Heap count)
{
    std::vector<Bounds> bounds(count);
    rule.read(first, bounds);
    return bounds;
}

/// By the definition, from the bounds that the rule gives.
inline std::vector<std::uint32_t> bruteValuesOf(const Rule& rule, Heap last)
{
    const std::vector<Bounds> bounds = boundsOf(rule, 0, last + 1);
    return brute::grundy(last, [&](Heap n) { return bounds[n].min; }, [&](Heap n) { return bounds[n].max; });
}

} // namespace grundyscope
