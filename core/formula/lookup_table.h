#pragma once

#include "core/base/heap.h"

#include <array>
#include <functional>
#include <span>
#include <string_view>

namespace grundyscope::formulas {

/// What a statement can ask about a game, as in g(2n+1) or zeros(n).
enum class TableName : char { G, Generation, Zeros, Min, Max };
constexpr std::array<std::string_view, 5> tableNames{"g", "generation", "zeros", "min", "max"};

/// Whole numbers that a formula can look up by their index. Safe to read from many threads.
struct LookupTable {
    Heap size = 0;
    Heap largest = 0; ///< No entry is above it, and none is below 0.

    /// The entry for each of `indices`, which are whole or NaN. It is NaN for NaN, and 0 outside the table.
    std::function<void(std::span<const double> indices, double* entries)> lookUp;

    /// The same for one index.
    double at(double index) const
    {
        double entry = 0;
        lookUp({&index, 1}, &entry);
        return entry;
    }
};

} // namespace grundyscope::formulas
