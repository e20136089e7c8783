#pragma once

#include "core/base/progress.h"
#include "core/formula/expression.h"
#include "core/formula/forms/estimate.h"

#include <vector>

namespace grundyscope::formulas {

/// What the form of one node proves at every heap from a first one on. It holds of the true real numbers:
/// where two of them cannot be told apart, nothing is claimed.
struct Growth {
    bool hasValue = false; ///< A finite one. Nothing else is known without it.
    std::optional<Estimate> value{};
    std::optional<Estimate> step{}; ///< Of value(n + 1) − value(n).
    bool isWhole = false;
    bool changesRarely = false;        ///< The heaps at which it changes have density 0.
    std::optional<NodeIndex> chosen{}; ///< The operand that it equals, of a min, max, abs or condition.

    /// The range of a value that is the same at every heap.
    std::optional<RationalRange> constant() const
    {
        return value && step && step->terms.empty() ? value->constant() : std::nullopt;
    }
};

/// For each node. Some tens of microseconds a node. Requires firstHeap ≥ 1.
std::vector<Growth> growthOfNodes(const Expression& expression, double firstHeap, const Progress& progress = {});

} // namespace grundyscope::formulas
