#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/base/whole_number.h"
#include "core/display/words/advice_words.h"
#include "core/display/words/explanation.h"
#include "core/games/option_words.h"
#include "core/games/pair_board.h"
#include "core/games/play/heap_text.h"
#include "core/io/json/json_text.h"
#include "core/io/text/text_layout.h"
#include "core/study/played_game.h"
#include "ui/files/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iostream>
#include <iterator>
#include <utility>

namespace grundyscope {
namespace {

struct SolveOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const std::vector<std::string>& heaps = texts(
        "HEAP", "SIZE[@LAST][:MIN..MAX]",
        "A heap, with its last take and its own rule if it has them. With --study and no heap, the saved position");
    const OptionText& heapFile = text("--heaps", "FILE", "More heaps, from a file");
    const Flag& serial = flag("--serial", "Serial Nim: only the leftmost heap that has a move may be played",
                              {"--pass", "--two-heaps", "--moves"});
    const Flag& json = flag("--json", "Answer in JSON");
};

/// None if the study's position is meant.
std::vector<HeapSetup> heapsFrom(const SolveOptions& options)
{
    std::vector<HeapSetup> heaps = parseHeapArguments(options.heaps);
    if (const OptionText& file = options.heapFile) {
        const auto parse = [&](std::string_view text) { return parseHeapFile(text, heaps.size()); };
        std::ranges::move(parseFile(pathFromBytes(*file), parse), std::back_inserter(heaps));
    }
    return heaps;
}

/// One who gives a rule beside the heaps' own expects it to count. A preset may only lend its parameters.
void refuseIdleRule(const SolveOptions& options, const Inputs& inputs)
{
    const bool lendsOnly = options.studyFile || (options.preset && !inputs.rule.parameters.empty());
    const bool givesRule = options.table || (namesRule(options) && !lendsOnly);
    if (givesRule &&
        std::ranges::all_of(inputs.position.heaps, [](const HeapSetup& heap) { return heap.rule.has_value(); }))
        throw InputError(
            "every heap has a rule of its own, so none follows the rule of the options: leave out one or the other");
}

Inputs inputsFrom(const SolveOptions& options)
{
    std::vector<HeapSetup> heaps = heapsFrom(options);
    const bool lacksHeaps = heaps.empty() && (options.heapFile || !options.studyFile);
    Inputs inputs = studyFrom(options, {}, std::move(heaps)).inputs;
    if (lacksHeaps || inputs.position.heaps.empty())
        throw InputError("solve needs at least one heap, as in: grundyscope solve 3 4 5");
    inputs.position.serial = options.serial.over(inputs.position.serial);
    refuseIdleRule(options, inputs);
    return inputs;
}

GameSum gameFrom(const SolveOptions& options, const Inputs& inputs)
{
    const ScriptRunner runScript = scriptRunnerFrom(options);
    try {
        return makeGameSum(inputs, runScript, terminalProgress());
    } catch (const InputError& error) {
        if (error.place().source.starts_with("heap")) throw;
        throw inRuleFile(error, options);
    }
}

std::string moveAsJson(const Move& move, Heap size)
{
    std::vector<Heap> leaves = move.leaves(size);
    std::erase(leaves, 0);
    std::ranges::sort(leaves);
    return fmt::format(R"({{"heap": {}, "take": {}, "leaves": [{}]}})", move.heap + 1, move.take,
                       fmt::join(leaves, ", "));
}

/// `moves` are the winning ones, each as JSON.
void printAdviceAsJson(const Advice& advice, std::string_view method, std::vector<std::string> moves)
{
    constexpr std::array winners{"first", "second", "unknown"};

    const auto valueAsJson = [](const AdvisedHeap& heap) { return std::to_string(heap.value); };
    if (advice.passWins) moves.push_back(jsonInLine({{"pass", "true"}}));
    std::cout << jsonInLine({{"winner", jsonOf(winners[static_cast<std::size_t>(advice.winner)])},
                             {"method", jsonOf(method)},
                             {"values", jsonList(advice.heaps, valueAsJson)},
                             {"nim_sum", jsonOf(advice.nimSum)},
                             {"winning_moves", jsonList(moves, std::identity())},
                             {"more_winning_moves", jsonOf(advice.hasMoreMoves)}})
              << '\n';
}

void printAdviceAsJson(const Advice& advice)
{
    constexpr std::array methods{"nim-sum", "bouton", "tame", "search", "search", "serial"};
    std::vector<std::string> moves;
    moves.reserve(advice.winningMoves.size());
    for (const WinningMove& move : advice.winningMoves) moves.push_back(moveAsJson(move, advice.heaps[move.heap].size));
    printAdviceAsJson(advice, methods[static_cast<std::size_t>(advice.method)], std::move(moves));
}

/// A position of a board counts as one heap.
void printAdviceAsJson(const CellAdvice& advice)
{
    std::vector<std::string> moves(advice.winningOptions.size());
    std::ranges::transform(advice.winningOptions, moves.begin(),
                           [](BoardCell to) { return fmt::format(R"({{"to": [{}, {}]}})", to.x, to.y); });
    printAdviceAsJson({.winner = advice.value != 0 ? Winner::First : Winner::Second,
                       .heaps = {{.value = advice.value}},
                       .nimSum = advice.value,
                       .passWins = advice.passWins},
                      "board", std::move(moves));
}

void printHeapTable(const Advice& advice)
{
    Nimber allValues = 1;
    for (const AdvisedHeap& heap : advice.heaps) allValues |= heap.value;
    const auto binary = [digits = std::bit_width(static_cast<std::uint64_t>(allValues))](Nimber value) {
        return fmt::format("{:0{}b}", value, digits);
    };

    std::vector<std::vector<std::string>> rows{{"heap", "size", "takes", "value", "binary"}};
    for (const AdvisedHeap& heap : advice.heaps)
        rows.push_back({std::to_string(rows.size()), describeSize(heap), describeTakes(heap.options, heap.size),
                        withCommas(heap.value), binary(heap.value)});
    rows.push_back({"", "", "nim-sum", withCommas(advice.nimSum), binary(advice.nimSum)});
    std::cout << inColumns(rows, std::vector(rows[0].size(), Alignment::Right), "  ");
}

constexpr std::array headlines{"The first player wins (an N-position).", "The second player wins (a P-position).",
                               "The winner is unknown."};
constexpr std::size_t lineLength = 80;

void printAdviceInWords(const Advice& advice)
{
    std::cout << headlines[static_cast<std::size_t>(advice.winner)] << "\n\n";
    printHeapTable(advice);
    std::cout << '\n' << wrapped(nimSumOf(advice) + ". " + reasonOf(advice), lineLength);
    if (advice.winningMoves.empty() && !advice.passWins) return;

    std::cout << fmt::format("\n{}{}:\n", advice.hasMoreMoves ? "The first " : "",
                             counted(std::ssize(advice.winningMoves) + (advice.passWins ? 1 : 0), "winning move"));
    if (advice.passWins) std::cout << "  Pass: it leaves a nim-sum of 0.\n";
    for (const WinningMove& move : advice.winningMoves)
        std::cout << fmt::format("  {}: {}.\n", describeMove(move, advice, std::to_string(move.heap + 1)),
                                 whyItWins(move, advice));
}

BoardCell cellFrom(const Position& position)
{
    const auto isPlain = [](const HeapSetup& heap) { return heap == HeapSetup{heap.size}; };
    if (position.heaps.size() != 2 || !std::ranges::all_of(position.heaps, isPlain) || position.serial)
        throw InputError("a position of this game is two plain heaps, x and y, as in: 10 15");
    for (const HeapSetup& heap : position.heaps)
        if (heap.size > limits::lastHeapOnBoard)
            throw InputError(fmt::format("on a board a heap can be at most {}, not {}",
                                         withCommas(limits::lastHeapOnBoard), withCommas(heap.size)));
    return {static_cast<int>(position.heaps[0].size), static_cast<int>(position.heaps[1].size)};
}

void solveOnBoard(const SolveOptions& options, const Inputs& inputs)
{
    const BoardCell cell = cellFrom(inputs.position);
    RuleInput rule = inputs.rule;
    if (playsMisere(inputs) && std::exchange(rule.variant, Variant::Misere) == Variant::Pass)
        throw InputError("a pass cannot be played in misère: choose one");
    const Progress progress = terminalProgress();
    const HeapGamePointer game = makeGame({rule, std::max(cell.x, cell.y), scriptRunnerFrom(options)}, progress);
    const BoardPointer board = pairBoardOf(game, cell, progress);
    if (!board->rules().optionsOf)
        throw InputError("the moves of this game lead off the board of two heaps: solve it without --two-heaps");
    const CellAdvice advice = adviseOn(*board, cell, progress);
    if (options.json) return printAdviceAsJson(advice);
    const Explanation explanation = explainCell(*board, advice);
    std::cout << headlines[advice.value != 0 ? 0 : 1] << "\n\n"
              << wrapped(explanation.line + " " + explanation.outcome, lineLength);
}

void solvePosition(const SolveOptions& options)
{
    const Inputs inputs = inputsFrom(options);
    if (inputs.rule.hasTwoHeaps()) return solveOnBoard(options, inputs);
    const GameSum game = gameFrom(options, inputs);
    const Advice advice = game.advise(game.start(), terminalProgress());
    if (options.json)
        printAdviceAsJson(advice);
    else
        printAdviceInWords(advice);
}

} // namespace

const Command solveCommand{
    .name = "solve",
    .summary = "Say who wins a position of several heaps, and by which moves",
    .examples = {"solve 3 4 5", "solve --max 3 --misere 5 9 7", "solve --preset max-half 1e18 21:1..3 --json"},
    .declare = declareCommand<SolveOptions, solvePosition>};

} // namespace grundyscope
