#pragma once

#include "core/analysis/sweep/swept_conjecture.h"
#include "core/study/study.h"

#include <span>

namespace grundyscope {

constexpr std::size_t mostMapCellsASide = 4096;

/// What the two axes of a map are, x and then y, with no letter swept, with one and with two.
enum class MapKind { Board, HeapsByLetter, LetterByLetter };

/// One axis of a map: a coordinate of the positions, or the values of a letter.
struct MapAxis {
    std::string name;                 ///< "n", "x", "y", "last" or the letter.
    HeapRange numbers{};              ///< Of a coordinate.
    const SweepAxis* swept = nullptr; ///< Of a letter.

    Heap size() const { return swept != nullptr ? std::ssize(swept->values) : numbers.size(); }
    std::string valueAt(Heap index) const
    {
        return swept != nullptr ? swept->values[index] : std::to_string(numbers.first + index);
    }
};

/// Everything that the cells of a map depend on.
struct MapPlan {
    SweptRules rules{};
    MapQuantity shown = MapQuantity::Value;
    SweptConjecture tested{}; ///< If it shows where that holds.

    MapKind kind() const { return static_cast<MapKind>(rules.sweep.axes.size()); }

    /// Else all the cells of a row are in the same state.
    bool hasStateInEachCell() const { return kind() == MapKind::LetterByLetter || shown == MapQuantity::Holds; }

    // Both refer to this plan.
    MapAxis x() const;
    MapAxis y() const;

    /// The number in the sweep of the rule that a cell belongs to.
    std::size_t ruleOf(Heap column, Heap row) const;

    /// The rules and what is shown of them: "max = cycle(a, b), a = 1..64, b = 1..64".
    std::string title() const { return rules.sweep.describe(rules.rule); }

    bool operator==(const MapPlan&) const = default;
};

/// What a map of this kind can show, the default first.
std::span<const MapQuantity> quantitiesOf(MapKind kind);

/// The map of these rules; with no quantity, of the default one. Throws InputError if there is nothing to map, if the
/// quantity does not suit, or if there would be too many cells.
MapPlan planMap(SweptRules rules, std::optional<MapQuantity> shown = {});

/// With a letter swept, or on two heaps.
bool canMapConjecture(const SweptRules& rules);

/// The map of where a conjecture holds: at each n with one letter swept, and for each whole rule with two.
/// On two heaps it is at each position.
/// Throws InputError as planMap() does, and for one heap with no letter swept.
MapPlan planMapOfConjecture(SweptRules rules, SweptConjecture conjecture);

/// The line whose verdicts color the study's map, if its settings name one that is a condition.
std::optional<std::string> lineTestedByMap(const Study& study);

/// The letters that the study's map sweeps: those of its settings while the rule has them all; else none in a game
/// with a board; else the rule's first two, over the ranges of their sliders. The picture of two heaps sweeps none.
std::vector<SweptLetter> sweptLettersOf(const Study& study);

/// The range of a slider, as --set takes it.
std::string rangeOf(const Parameter& slider);

/// The rules that the study's settings ask for. An N that is taken from the study is cut to what fits.
SweptRules sweptRulesOf(const Study& study);

/// Their map, with what the settings leave open chosen to suit the rule. Throws InputError as planMap() does.
MapPlan planMapOf(const Study& study);
/// The same of other rules.
MapPlan planMapOf(const Study& study, SweptRules rules);

/// `study` with settings for which planMapOf() gives `plan`, whatever its sliders are. A conjecture becomes one of its
/// lines. Throws InputError if there is no room for that.
Study studyWithMap(Study study, const MapPlan& plan);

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
    constexpr std::array<QuantityTraits, mapQuantityKeys.size() + 1> traits{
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
          .isLogarithmic = true},
         {.name = "Conjecture", .meaning = "whether it holds", .isSought = true}}};
    return traits[static_cast<std::size_t>(quantity)];
}

constexpr std::string_view keyOf(MapQuantity quantity)
{
    return quantity == MapQuantity::Holds ? "holds" : mapQuantityKeys[static_cast<std::size_t>(quantity)];
}

} // namespace grundyscope
