#include "core/display/words/explanation.h"

#include "core/base/whole_number.h"
#include "core/games/option_words.h"
#include "core/sequence/patterns/number_list.h"

#include <fmt/format.h>

#include <cctype>

namespace grundyscope {
namespace {

/// The values of the options: all of a few, or both ends of many.
std::string optionValues(const Results& results, Heap heap, HeapRange options)
{
    const auto listOf = [&](HeapRange part) {
        std::vector<Nimber> values;
        for (Heap left = part.first; left <= part.last; ++left)
            values.push_back(results.valueAfter({.take = heap - left}, heap));
        return numberList(values);
    };
    constexpr Heap atEachEnd = 5;
    if (options.size() <= 2 * atEachEnd + 2) return listOf(options);
    return fmt::format("{}, …, {}", listOf({options.first, options.first + atEachEnd - 1}),
                       listOf({options.last - atEachEnd + 1, options.last}));
}

/// How many options are spelt out one by one.
constexpr std::size_t mostNamedOptions = 8;

/// "7", or "7@3" in a game that remembers the take of 3.
std::string nameOfOption(const Results& results, Heap heap, Heap left)
{
    return withCommas(left) + (results.byLastTake() ? "@" + withCommas(heap - left) : "");
}

/// "taking 1 to 5 reaches heaps 5 to 9, with values 1, 3, 0, 4, 2".
std::string describeStretch(const Results& results, Heap heap, const OptionRun& run)
{
    const HeapRange takes = run.takes(heap);
    const std::string first = nameOfOption(results, heap, run.left.first);
    const std::string values = optionValues(results, heap, run.left);
    if (takes.size() == 1)
        return fmt::format("taking {} reaches heap {}, with value {}", withCommas(takes.first), first, values);
    return fmt::format("taking {} to {} reaches heaps {} to {}, with values {}", withCommas(takes.first),
                       withCommas(takes.last), first, nameOfOption(results, heap, run.left.last), values);
}

/// "taking 1, 3, 4 reaches heaps 9, 7, 6, with values 1, 0, 2", or with splits
/// "a move leaves 1 + 3 (1 xor 3 = 2), 4 (value 1)".
std::string describeEach(const Results& results, Heap heap, const OptionList& options)
{
    const Series& g = *results.g();
    std::vector<Move> moves = firstMovesOf(options, heap, mostNamedOptions + 1);
    const std::string_view more = moves.size() > mostNamedOptions ? ", …" : "";
    moves.resize(std::min(moves.size(), mostNamedOptions));

    const auto listOf = [&](auto describe) {
        std::string list;
        for (const Move& move : moves) list += (list.empty() ? "" : ", ") + describe(move);
        return list.append(more);
    };
    if (options.splits())
        return "a move leaves " + listOf([&](const Move& move) {
                   const std::string how = move.splitOff == 0 ? "value"
                                                              : fmt::format("{} xor {} =", g.at(move.splitOff),
                                                                            g.at(move.leaves(heap).back()));
                   return fmt::format("{} ({} {})", describeLeft(move, heap), how, results.valueAfter(move, heap));
               });
    return fmt::format("taking {} reaches heaps {}, with values {}",
                       listOf([](const Move& move) { return std::to_string(move.take); }),
                       listOf([&](const Move& move) { return std::to_string(heap - move.take); }),
                       listOf([&](const Move& move) { return std::to_string(results.valueAfter(move, heap)); }));
}

std::string mexSentence(Term value)
{
    if (value == 0) return "None is 0, so their mex, the least value missing, is 0.";
    const std::string present = value == 1 ? "0" : value == 2 ? "0 and 1" : "0 to " + withCommas(value - 1);
    return fmt::format("The values reached include {} but not {}: that is their mex, the least value missing.", present,
                       withCommas(value));
}

/// The first winning move, if it is among the first few thousand.
std::string howToWin(const Results& results, Heap heap, const OptionList& options)
{
    if (options.empty()) return "at once, having no move";
    if (results.withoutPass() && results.withoutPass()->at(heap) == 0) return "by passing";
    for (const Move& move : firstMovesOf(options, heap, termsPerBlock)) {
        if (results.valueAfter(move, heap) != 0) continue;
        return move.splitOff > 0 ? "by leaving " + describeLeft(move, heap) : "by taking " + withCommas(move.take);
    }
    return options.splits() ? "by a move that leaves the value 0" : "by moving to a heap of value 0";
}

/// "taking 1 to 3 reaches …", and where a pass leads.
std::string describeOptions(const Results& results, Heap heap, const OptionList& options)
{
    std::string moves =
        options.isOneStretch() ? describeStretch(results, heap, options.runs[0]) : describeEach(results, heap, options);
    if (results.byLastTake()) moves = "as the first move, " + moves;
    if (results.withoutPass())
        moves += fmt::format("; passing leaves the heap with no pass, and its normal value {}",
                             withCommas(results.withoutPass()->at(heap)));
    return moves;
}

std::string_view whyValueOfNoMove(Variant variant)
{
    if (variant == Variant::Misere) return "In misère play a heap with no move has the value 1.";
    if (variant == Variant::Pass) return "Nor may one pass from such a heap, so its value is 0.";
    return "The mex, or least value missing, of no values is 0.";
}

std::string meaningOf(const Results& results, Heap heap, const OptionList& options)
{
    const Term value = results.g()->at(heap);
    const std::string outcome = value == 0 ? "loses" : "wins " + howToWin(results, heap, options);
    if (results.game()->offers().variant == Variant::Misere)
        return fmt::format("When the last move loses, and this heap is alone, the player to move {}.", outcome);
    if (results.game()->offers().variant == Variant::Pass)
        return fmt::format("With this heap alone, and the pass still to be had, the player to move {}.", outcome);

    std::string meaning = fmt::format(
        "By the Sprague–Grundy theorem it plays like a plain Nim heap of {}. On its own, the player to move {}.",
        withCommas(value), outcome);
    if (const std::string strategy = options.empty() ? "" : results.game()->theory().strategyFor(heap);
        !strategy.empty())
        meaning += " " + strategy;
    return meaning;
}

} // namespace

Explanation explainValue(const Results& results, Heap heap)
{
    const Term value = results.g()->at(heap);
    const OptionList options = results.game()->optionsOf(heap, termsPerBlock);

    Explanation explanation;
    explanation.headline = fmt::format("g({}) = {}", withCommas(heap), withCommas(value));
    if (!options.empty()) {
        std::string moves = describeOptions(results, heap, options);
        explanation.line = fmt::format("{}: {}", explanation.headline, moves);
        moves[0] = static_cast<char>(std::toupper(moves[0]));
        if (results.byLastTake() && heap > 1)
            moves += fmt::format(" ({} is a heap of {} after a take of 1)", nameOfOption(results, heap, heap - 1),
                                 withCommas(heap - 1));
        explanation.reason = fmt::format("{}. {}", moves, mexSentence(value));
    } else {
        const std::string why = heap == 0 ? "an empty heap has no move" : results.game()->whyNoMove(heap);
        explanation.line = fmt::format("{}: {}", explanation.headline, why);
        explanation.reason = fmt::format("Here {}. {}", why, whyValueOfNoMove(results.game()->offers().variant));
    }
    explanation.meaning = meaningOf(results, heap, options);
    return explanation;
}

} // namespace grundyscope
