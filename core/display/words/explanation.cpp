#include "core/display/words/explanation.h"

#include "core/base/whole_number.h"
#include "core/games/option_words.h"
#include "core/sequence/patterns/number_list.h"
#include "core/study/option_values.h"

#include <fmt/format.h>

#include <map>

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
    return withCommas(left) + (results.movesLeaveLine() ? "@" + withCommas(heap - left) : "");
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

/// Whether the options are few enough to look at each at once.
bool areFew(const OptionList& options)
{
    Heap count = 0;
    for (const OptionRun& run : options.runs) count += run.left.size();
    return !options.hasMore && count <= 16 * termsPerBlock;
}

/// Gathers the values that moves reach, and keeps what the chips round their mex need.
class ChipRow {
public:
    explicit ChipRow(Term gap) : gap_(gap), highest_(gap) {}

    void note(Term value, const auto& nameSource)
    {
        highest_ = std::max(highest_, value);
        const bool mayShow = value < mostMexChips || (value + mostMexChips > gap_ && value < gap_ + mostMexChips);
        if (mayShow && !sources_.contains(value)) sources_[value] = nameSource();
    }

    std::vector<MexChip> chips() &&
    {
        std::vector<MexChip> chips;
        const auto add = [&](Term value) {
            using enum MexChip::Kind;
            const bool isReached = value < gap_ || sources_.contains(value);
            chips.push_back({value == gap_ ? Gap : isReached ? Reached : Unreached, value, sources_[value]});
        };
        const bool skips = gap_ + 2 > mostMexChips;
        const Term atEachEnd = gap_ < 1000 ? 2 : 1;
        for (Term value = 0; value < (skips ? atEachEnd : gap_); ++value) add(value);
        if (skips) chips.emplace_back();
        for (Term value = skips ? gap_ - atEachEnd : gap_; value <= gap_; ++value) add(value);

        const std::size_t most = skips ? chips.size() + atEachEnd : mostMexChips;
        for (Term value = gap_ + 1; value <= highest_ && chips.size() < most; ++value) add(value);
        if (chips.back().value < highest_) chips.back() = {};
        return chips;
    }

private:
    Term gap_;
    Term highest_;
    std::map<Term, std::string> sources_;
};

std::vector<MexChip> chipsOf(const Results& results, Heap heap, const OptionList& options)
{
    ChipRow row(results.g()->at(heap));
    if (areFew(options)) {
        for (const OptionRun& run : options.runs)
            visitValuesOf(run, results, heap, [&](Heap left, std::span<const Term> values) {
                for (const Term value : values) {
                    row.note(value, [&] {
                        return run.splits() ? fmt::format("{}+{}", left, run.splitOf - left)
                                            : nameOfOption(results, heap, left);
                    });
                    ++left;
                }
            });
        if (const std::optional<Term> value = valueBesideMoves(results, heap, !options.empty()))
            row.note(*value, [&] { return options.empty() ? "end" : "pass"; });
    }

    std::vector<MexChip> chips = std::move(row).chips();
    if (!areFew(options)) chips.emplace_back();
    return chips;
}

/// "From heap 10 you can move to the heaps 5 to 9, whose values include 0 to 4 but not 5: so 5 is …"
std::string reasonFor(const Results& results, Heap heap, const OptionList& options)
{
    std::vector<std::string> left;
    for (const Move& move : firstMovesOf(options, heap, 5))
        left.push_back(move.splitOff > 0 ? fmt::format("{}", fmt::join(move.leaves(heap), "+"))
                                         : nameOfOption(results, heap, heap - move.take));
    const bool isOne = left.size() == 1 && !results.withoutPass();
    std::string heaps = fmt::format("{}", fmt::join(left, ", "));
    if (options.isOneStretch() && left.size() > 2)
        heaps = "the heaps " + nameOfOption(results, heap, options.runs[0].left.first) + " to " +
                nameOfOption(results, heap, options.runs[0].left.last);
    else if (left.size() == 5)
        heaps.replace(heaps.rfind(", "), std::string::npos, ", …");
    else if (left.size() > 1)
        heaps.replace(heaps.rfind(", "), 2, " or ");

    const Term value = results.g()->at(heap);
    const std::string have = value == 0 ? isOne ? "which does not have the value 0" : "and none has the value 0"
                             : isOne    ? "which has the value 0"
                             : value == 1
                                 ? "whose values include 0 but not 1"
                                 : fmt::format("whose values include 0 {} {} but not {}", value == 2 ? "and" : "to",
                                               withCommas(value - 1), withCommas(value));
    return fmt::format("From heap {} you can move to {}{}, {}: so {} is the first value missing.", withCommas(heap),
                       heaps, results.withoutPass() ? ", or pass" : "", have, withCommas(value));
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
    if (results.movesLeaveLine()) moves = "as the first move, " + moves;
    if (results.withoutPass())
        moves += fmt::format("; passing leaves the heap with no pass, and its normal value {}",
                             withCommas(results.withoutPass()->at(heap)));
    return moves;
}

std::string_view whyValueOfNoMove(Variant variant)
{
    if (variant == Variant::Misere)
        return "In misère play that wins, so it counts as reaching a 0, and its value is 1.";
    if (variant == Variant::Pass) return "Nor may one pass from such a heap, so its value is 0.";
    return "No value is reached, so 0 is the first value missing.";
}

std::string outcomeOf(const Results& results, Heap heap, const OptionList& options)
{
    const Term value = results.g()->at(heap);
    const std::string outcome = value == 0 ? "loses" : "wins " + howToWin(results, heap, options);
    if (results.game()->offers().variant == Variant::Misere)
        return fmt::format("When the last move loses, and this heap is alone, the player to move {}.", outcome);
    if (results.game()->offers().variant == Variant::Pass)
        return fmt::format("With this heap alone, and the pass still to be had, the player to move {}.", outcome);

    std::string meaning = fmt::format("With this heap alone, the player to move {}.", outcome);
    if (options.splits()) meaning = "A + joins two heaps, which together have the xor of their values. " + meaning;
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
        explanation.line = fmt::format("{}: {}", explanation.headline, describeOptions(results, heap, options));
        explanation.reason = reasonFor(results, heap, options);
        if (results.movesLeaveLine())
            explanation.reason +=
                " After @ stands the last take, which changes a heap's value; the dots are those of first moves.";
    } else {
        const std::string why = heap == 0 ? "an empty heap has no move" : results.game()->whyNoMove(heap);
        explanation.line = fmt::format("{}: {}", explanation.headline, why);
        explanation.reason = fmt::format("Here {}. {}", why, whyValueOfNoMove(results.game()->offers().variant));
    }
    explanation.chips = chipsOf(results, heap, options);
    explanation.outcome = outcomeOf(results, heap, options);
    return explanation;
}

Explanation explainCell(const Board& board, const CellAdvice& advice)
{
    const BoardRules& rules = board.rules();
    Explanation explanation;
    explanation.headline = fmt::format("g{} = {}", nameOf(advice.cell), advice.value);
    const std::vector<BoardCell>& winning = advice.winningOptions;
    std::vector<std::string> ways(std::min(winning.size(), mostNamedOptions));
    for (std::size_t index = 0; index < ways.size(); ++index) ways[index] = nameOf(winning[index]);
    if (winning.size() > ways.size()) ways.emplace_back("…");
    std::string how = ways.empty() ? "" : fmt::format(" by moving to {}", fmt::join(ways, ", "));
    if (advice.passWins) how += how.empty() ? " by passing" : ", or by passing";
    explanation.outcome = advice.value == 0 ? "The player to move loses." : "The player to move wins" + how + ".";

    if (!rules.optionsOf) {
        explanation.reason = "It is the xor of the values of the two heaps. Their moves lead off this board.";
    } else if (advice.options.empty()) {
        explanation.reason = rules.variant == Variant::Misere
                                 ? "There is no move, which in misère play has the value 1."
                                 : "There is no move, so 0 is the first value missing.";
    } else {
        explanation.reason = fmt::format("Among the values of its {}{}, {} is the first missing.",
                                         counted(std::ssize(advice.options), "option"),
                                         advice.mayPass ? " and of the pass" : "", advice.value);
        ChipRow row(static_cast<Term>(advice.value));
        for (const BoardCell option : advice.options)
            row.note(static_cast<Term>(board.valueOf(option)),
                     [&] { return fmt::format("{},{}", option.x, option.y); });
        if (advice.mayPass) row.note(static_cast<Term>(rules.withoutPass->valueOf(advice.cell)), [] { return "pass"; });
        explanation.chips = std::move(row).chips();
    }
    explanation.line = explanation.headline + ". " + explanation.reason;
    return explanation;
}

} // namespace grundyscope
