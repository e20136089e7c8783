#pragma once

#include "core/sequence/patterns/certainty.h"
#include "core/sequence/series/series.h"

#include <optional>

namespace grundyscope {

/// g(n + length) = g(n) + saltus for n ≥ start, with the least length and then the least start.
struct Period {
    Heap length = 1;
    Heap start = 0;
    Nimber saltus = 0;
    Certainty certainty = Certainty::Observed;

    bool operator==(const Period&) const = default;
};

/// With fewer terms than this, no pattern is reported from the terms alone.
constexpr Heap fewestTermsForPattern = 16;

/// A period that holds over the last three quarters of the series, which must span four lengths at least.
/// O(N), and it takes no memory.
std::optional<Period> observePeriod(const Series& g, const Progress& progress = {});

/// The first heap of `g` whose value is not the one that the period gives. Requires that `g` spans one period.
std::optional<Heap> firstBreakOf(const Period& period, const Series& g, const Progress& progress = {});

} // namespace grundyscope
