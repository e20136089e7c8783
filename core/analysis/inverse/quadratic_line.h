#pragma once

#include "core/base/progress.h"
#include "core/rules/rule.h"

#include <optional>
#include <span>
#include <string>

namespace grundyscope {

struct QuadraticLine {
    std::string formula; ///< Such as "floor((n+3)/phi^2)-1".
    Heap termsFitted;    ///< It was chosen on so many heaps from 0, and only tested on the others.
};

/// A line whose slope is a quadratic irrational and which, rounded down and clamped to 0..n, is exactly every max.
std::optional<QuadraticLine> findQuadraticLine(std::span<const Bounds> bounds, const Progress& progress = {});

} // namespace grundyscope
