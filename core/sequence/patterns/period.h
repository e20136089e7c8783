// Every period is found here, by one search: for the last terms of a series among the earlier ones. What such a repeat
// proves is for a theorem to say, in a Certificate: see RepeatingBounds::certificate() and guySmithCertificate().
#pragma once

#include "core/sequence/patterns/certainty.h"
#include "core/sequence/series/derived_series.h"

#include <functional>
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

/// The repeat that a theorem asks for: the last `run` terms must also stand earlier, by a multiple of `step`, and
/// there begin no sooner than `firstHeap`. Then all later terms repeat by that shift too.
struct Certificate {
    Heap firstHeap = 0;
    Heap run = 1;
    Heap step = 1;
};

/// A period, and the terms that give g at every heap. Its saltus is not negative.
struct ProvedPeriod : Period {
    SeriesPointer terms{}; ///< g(0)..g(start + length − 1) at least.
    std::optional<Certificate> certificate{};

    /// Throws InputError if the value is 2⁶³ or more.
    Nimber valueOf(Heap heap) const;
    /// valueOf(), to be kept.
    std::function<Nimber(Heap)> asFunction() const { return std::bind_front(&ProvedPeriod::valueOf, *this); }
    /// The first `size` terms, which must each fit a Term. They take no more memory.
    SeriesPointer continued(Heap size) const;
};

/// The least shift that meets the certificate, among the terms up to `last`. O(last − firstHeap), with no memory.
std::optional<Heap> shiftOfRepeat(const Series& g, Heap last, const Certificate& certificate, const Progress& progress);

/// The period of `g`, if its terms meet the certificate.
std::optional<ProvedPeriod> provePeriod(const SeriesPointer& g, const Certificate& certificate,
                                        const Progress& progress);

/// The steps g(n + 1) − g(n), modulo 2³², while `g` lives. They are periodic exactly when g is so with a saltus.
SeriesPointer stepsOf(const Series& g);

/// With fewer terms than this, no pattern is reported from the terms alone.
constexpr Heap fewestTermsForPattern = 16;

/// A period that holds over the last three quarters of the series, which must span four lengths at least.
/// O(N), and it takes no memory.
std::optional<Period> observePeriod(const Series& g, const Progress& progress = {});

/// The first heap of `g` whose value is not the one that the period gives. Requires that `g` spans one period.
std::optional<Heap> firstBreakOf(const Period& period, const Series& g, const Progress& progress = {});

} // namespace grundyscope
