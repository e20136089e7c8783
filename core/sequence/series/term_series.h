#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace grundyscope {

/// The series that a rule gives.
enum class TermSeries {
    G,
    Difference, ///< n − g(n).
    Zeros,      ///< The losing heaps.
    Generation,
    First, ///< The heaps that bring a new value.
    Heaps, ///< The heaps with one value.
    Array  ///< Row v has the heaps with value v. It is read by antidiagonals, each from row 0 down.
};

/// So many of them, from the first, are matched with the OEIS.
constexpr std::size_t matchedSeries = 4;

/// As the command line, the JSON and the list of known sequences spell them, in the order of the enumeration.
constexpr std::array<std::string_view, 7> termSeriesNames{"g",     "diff",  "zeros", "generation",
                                                          "first", "heaps", "array"};

constexpr std::string_view nameOf(TermSeries series)
{
    return termSeriesNames[static_cast<std::size_t>(series)];
}

/// n − g(n). It is negative where a value exceeds its heap, as it can in a game that splits.
constexpr std::int32_t differenceOf(std::int64_t heap, std::uint32_t value)
{
    return static_cast<std::int32_t>(heap - value);
}

} // namespace grundyscope
