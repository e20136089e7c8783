#include "core/study/explanation.h"

#include "core/base/whole_number.h"
#include "core/structure/number_list.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

/// The values of the options: all of a few, or both ends of many.
std::string optionValues(const Series& g, HeapRange options)
{
    constexpr Heap atEachEnd = 5;
    if (options.size() <= 2 * atEachEnd + 2) return numberList(termsOf(g, options));
    return fmt::format("{}, …, {}", numberList(termsOf(g, {options.first, options.first + atEachEnd - 1})),
                       numberList(termsOf(g, {options.last - atEachEnd + 1, options.last})));
}

/// What follows the word "taking".
std::string movesFrom(const Series& g, Heap heap, Bounds bounds)
{
    const HeapRange options = bounds.options(heap);
    if (options.size() == 1)
        return fmt::format("{} reaches heap {}, with value {}", withCommas(bounds.min), withCommas(options.first),
                           g.at(options.first));
    return fmt::format("{} to {} reaches heaps {} to {}, with values {}", withCommas(bounds.min),
                       withCommas(bounds.max), withCommas(options.first), withCommas(options.last),
                       optionValues(g, options));
}

std::string whyNoMove(Heap heap, Bounds bounds)
{
    if (heap == 0) return "an empty heap has no move";
    if (bounds.max == 0) return "no move is allowed, since max is below 1";
    return fmt::format("no move is allowed, since a take must be at least {} and at most {}", withCommas(bounds.min),
                       withCommas(bounds.max));
}

std::string mexSentence(Term value)
{
    if (value == 0) return "None is 0, so their mex, the least value missing, is 0.";
    const std::string present = value == 1 ? "0" : value == 2 ? "0 and 1" : "0 to " + withCommas(value - 1);
    return fmt::format("They include {} but not {}: that is their mex, the least value missing.", present,
                       withCommas(value));
}

/// The least winning take, if it is among the nearest options.
std::string howToWin(const Series& g, Heap heap, HeapRange options)
{
    const HeapRange nearest{std::max(options.first, options.last - termsPerBlock + 1), options.last};
    const std::vector<Term> values = termsOf(g, nearest);
    const auto zero = std::find(values.rbegin(), values.rend(), 0U);
    if (zero == values.rend()) return "by moving to a heap of value 0";
    return "by taking " + withCommas(heap - nearest.last + (zero - values.rbegin()));
}

} // namespace

Explanation explainValue(const Results& results, Heap heap)
{
    const Series& g = *results.g();
    const Term value = g.at(heap);
    const Bounds bounds = results.rule().at(heap);

    Explanation explanation;
    explanation.headline = fmt::format("g({}) = {}", withCommas(heap), withCommas(value));
    if (bounds.hasMove()) {
        const std::string moves = movesFrom(g, heap, bounds);
        explanation.line = fmt::format("{}: taking {}", explanation.headline, moves);
        explanation.reason = fmt::format("Taking {}. {}", moves, mexSentence(value));
    } else {
        const std::string why = whyNoMove(heap, bounds);
        explanation.line = fmt::format("{}: {}", explanation.headline, why);
        explanation.reason = fmt::format("Here {}. The mex, or least value missing, of no values is 0.", why);
    }

    explanation.meaning = fmt::format(
        "By the Sprague–Grundy theorem it plays like a plain Nim heap of {}. On its own, the player to move {}.",
        withCommas(value), value == 0 ? "loses" : "wins " + howToWin(g, heap, bounds.options(heap)));
    return explanation;
}

} // namespace grundyscope
