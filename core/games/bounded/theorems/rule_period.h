#pragma once

#include "core/rules/rule.h"
#include "core/sequence/patterns/period.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// A period that a theorem on min and max proves.
struct RulePeriod {
    Period period{};
    std::function<Nimber(Heap)> valueOf{};    ///< g at any heap.
    std::string closedForm{};                 ///< What g(n) equals, such as "n mod 4"; empty if none is known.
    std::optional<Certificate> certificate{}; ///< With no closed form.
};

/// It may be one that the user's N terms are too few to show.
std::optional<RulePeriod> rulePeriodOf(const Rule& rule, Heap terms, const Progress& progress = {});

/// As Theory::heapsByTheorem, by that period.
std::optional<std::vector<std::string>> heapsOfPeriodicRule(const Rule& rule, std::optional<Nimber> value, Heap count,
                                                            const Progress& progress);

} // namespace grundyscope
