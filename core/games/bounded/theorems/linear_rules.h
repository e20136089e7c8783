#pragma once

// The theorems on bounds that follow a line, floor(αn + β) with 0 < α < 1. docs/internals/theorems.md proves them.

#include "core/rules/rule.h"
#include "core/sequence/patterns/fractal_scale.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/series/series.h"

namespace grundyscope {

/// Maximum Nim whose max is such a line, or Minimum Nim whose min is, with no edits.
struct LinearRule {
    Bound bound = Bound::Max; ///< The one that follows the line.
    double slope = 0;
    double rest = 1;                      ///< 1 − α.
    std::string slopeLabel{};             ///< "2/3", "1/φ²", or "≈0.693147".
    std::string offsetLabel{};            ///< Likewise, if it is not `exact`.
    std::optional<Shape::Linear> exact{}; ///< In lowest terms, if α and β are fractions.
    FractalScale scale{};

    /// In Maximum Nim, a heap of generation j whose value is at least this has g(n) = floor((1 − α)^j (αn + β)).
    std::optional<Nimber> leastValueOnRays{};
};

std::optional<LinearRule> linearRuleOf(const Rule& rule);

/// Of generations 0 to 7; none in Minimum Nim.
std::vector<Ray> raysOf(const LinearRule& rule);

/// Levine's recurrence, by classes of heaps or in one line. None for an irrational slope.
Recurrences recurrencesOf(const LinearRule& rule);

/// The map from one losing heap, or the first heap of one value in Minimum Nim, to the next: this line, or x + 1 if
/// that is larger. Requires rule.exact.
Shape::Linear nextHeapOf(const LinearRule& rule);

/// Losing heaps that come in runs, where min and max are both lines with fractions for slopes.
struct LosingRuns {
    Heap from = 0;         ///< The start of the first run that the theorem covers.
    Shape::Linear end{};   ///< The end of a run from its start s: this line, or s if that is larger.
    Shape::Linear next{};  ///< The start of the next run from that end.
    FractalScale growth{}; ///< Its factor and label: the limit of the ratio of one run to the one before.
};

/// None unless every large heap has a move, and one whole run shows among the first 65,536 heaps.
std::optional<LosingRuns> losingRunsOf(const Rule& rule, const Progress& progress = {});

} // namespace grundyscope
