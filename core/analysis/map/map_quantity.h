#pragma once

#include "core/study/map_settings.h"

namespace grundyscope {

/// What is the same in all maps of one quantity.
struct QuantityTraits {
    std::string_view name;      ///< In a menu.
    std::string_view meaning;   ///< Beside the color bar.
    bool isWhole = true;        ///< Else it has fractions.
    bool isSought = false;      ///< It may be proved, only observed, or not found.
    bool isLogarithmic = false; ///< By default: its numbers span several powers of ten.
    bool countsUpToN = false;
};

constexpr QuantityTraits traitsOf(MapQuantity quantity)
{
    constexpr std::array<QuantityTraits, mapQuantityKeys.size()> traits{
        {{.name = "Value g", .meaning = "value g"},
         {.name = "Relative value", .meaning = "g over the largest value so far", .isWhole = false},
         {.name = "Losing heaps", .meaning = "losing heaps"},
         {.name = "Generation", .meaning = "generation: earlier heaps of the same value", .isLogarithmic = true},
         {.name = "Period", .meaning = "period", .isSought = true, .isLogarithmic = true},
         {.name = "Start of the period", .meaning = "start of the period", .isSought = true, .isLogarithmic = true},
         {.name = "Largest value", .meaning = "largest value", .countsUpToN = true},
         {.name = "Losing heaps", .meaning = "number of losing heaps", .isLogarithmic = true, .countsUpToN = true},
         {.name = "Scale",
          .meaning = "scale at which the picture repeats",
          .isWhole = false,
          .isSought = true,
          .isLogarithmic = true}}};
    return traits[static_cast<std::size_t>(quantity)];
}

constexpr std::string_view keyOf(MapQuantity quantity)
{
    return mapQuantityKeys[static_cast<std::size_t>(quantity)];
}

} // namespace grundyscope
