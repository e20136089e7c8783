#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/base/whole_number.h"
#include "core/display/words/advice_words.h"
#include "core/games/option_words.h"
#include "core/games/play/heap_text.h"
#include "core/study/played_game.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iostream>
#include <iterator>
#include <sstream>
#include <utility>

namespace grundyscope {
namespace {

/// None if the study's position is meant.
std::vector<HeapSetup> heapsFrom(const Arguments& arguments)
{
    std::vector<HeapSetup> heaps = parseHeapArguments(arguments.all("HEAP"));
    if (const auto file = arguments.value("--heaps")) {
        const auto parse = [&](std::string_view text) { return parseHeapFile(text, heaps.size()); };
        std::ranges::move(parseFile(pathFromBytes(*file), parse), std::back_inserter(heaps));
    }
    return heaps;
}

/// One who gives a rule beside the heaps' own expects it to count. A preset may only lend its parameters.
void refuseIdleRule(const Arguments& arguments, const Inputs& inputs)
{
    const bool lendsOnly = arguments.has("--study") || (arguments.has("--preset") && !inputs.rule.parameters.empty());
    const bool givesRule = arguments.has("--table") || (namesRule(arguments) && !lendsOnly);
    if (givesRule &&
        std::ranges::all_of(inputs.position.heaps, [](const HeapSetup& heap) { return heap.rule.has_value(); }))
        throw InputError(
            "every heap has a rule of its own, so none follows the rule of the options: leave out one or the other");
}

Inputs inputsFrom(const Arguments& arguments)
{
    std::vector<HeapSetup> heaps = heapsFrom(arguments);
    const bool lacksHeaps = heaps.empty() && (arguments.has("--heaps") || !arguments.has("--study"));
    Inputs inputs = studyFrom(arguments, std::move(heaps)).inputs;
    if (lacksHeaps || inputs.position.heaps.empty())
        throw InputError("solve needs at least one heap, as in: grundyscope solve 3 4 5");
    if (inputs.rule.variant == Variant::Pass)
        throw InputError("solve cannot play a pass yet: --pass=false plays without a pass, and terms gives the values "
                         "of one heap with it");
    refuseIdleRule(arguments, inputs);
    return inputs;
}

GameSum gameFrom(const Arguments& arguments, const Inputs& inputs)
{
    const ScriptRunner runScript = scriptRunnerFrom(arguments);
    try {
        return makeGameSum(inputs, runScript, terminalProgress());
    } catch (const InputError& error) {
        if (error.place().source.starts_with("heap")) throw;
        throw inRuleFile(error, arguments);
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

void printAdviceAsJson(const Advice& advice)
{
    constexpr std::array winners{"first", "second", "unknown"};
    constexpr std::array methods{"nim-sum", "bouton", "tame", "search"};

    std::vector<Nimber> values;
    values.reserve(advice.heaps.size());
    for (const AdvisedHeap& heap : advice.heaps) values.push_back(heap.value);
    std::vector<std::string> moves;
    moves.reserve(advice.winningMoves.size());
    for (const WinningMove& move : advice.winningMoves) moves.push_back(moveAsJson(move, advice.heaps[move.heap].size));

    std::cout << fmt::format(R"({{"winner": "{}", "method": "{}", "values": [{}], "nim_sum": {}, )"
                             R"("winning_moves": [{}], "more_winning_moves": {}}})",
                             winners[static_cast<std::size_t>(advice.winner)],
                             methods[static_cast<std::size_t>(advice.method)], fmt::join(values, ", "), advice.nimSum,
                             fmt::join(moves, ", "), advice.hasMoreMoves)
              << '\n';
}

void printHeapTable(const Advice& advice)
{
    Nimber allValues = 1;
    for (const AdvisedHeap& heap : advice.heaps) allValues |= heap.value;
    const auto binary = [digits = std::bit_width(static_cast<std::uint64_t>(allValues))](Nimber value) {
        return fmt::format("{:0{}b}", value, digits);
    };

    using Row = std::array<std::string, 5>;
    std::vector<Row> rows{{"heap", "size", "takes", "value", "binary"}};
    for (const AdvisedHeap& heap : advice.heaps)
        rows.push_back({std::to_string(rows.size()), describeSize(heap), describeTakes(heap.options, heap.size),
                        withCommas(heap.value), binary(heap.value)});
    rows.push_back({"", "", "nim-sum", withCommas(advice.nimSum), binary(advice.nimSum)});

    std::array<std::size_t, std::tuple_size_v<Row>> widths{};
    for (const Row& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());

    std::string table;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            table.append(widths[column] + 2 - row[column].size(), ' ').append(row[column]);
        table += '\n';
    }
    std::cout << table;
}

/// Breaks a paragraph into lines that suit a terminal.
void printParagraph(const std::string& text)
{
    constexpr std::size_t lineLength = 80;
    std::istringstream words(text);
    std::string line;
    for (std::string word; words >> word; line += word) {
        if (!line.empty() && line.size() + 1 + word.size() > lineLength) std::cout << std::exchange(line, {}) << '\n';
        if (!line.empty()) line += ' ';
    }
    std::cout << line << '\n';
}

void printAdviceInWords(const Advice& advice)
{
    constexpr std::array headlines{"The first player wins (an N-position).", "The second player wins (a P-position).",
                                   "The winner is unknown."};
    std::cout << headlines[static_cast<std::size_t>(advice.winner)] << '\n';
    std::cout << '\n';
    printHeapTable(advice);
    std::cout << '\n';
    printParagraph(nimSumOf(advice) + ". " + reasonOf(advice));
    if (advice.winningMoves.empty()) return;

    std::cout << fmt::format("\n{}{}:\n", advice.hasMoreMoves ? "The first " : "",
                             counted(std::ssize(advice.winningMoves), "winning move"));
    for (const WinningMove& move : advice.winningMoves)
        std::cout << fmt::format("  {}: {}.\n", describeMove(move, advice), whyItWins(move, advice));
}

void solvePosition(const Arguments& arguments)
{
    const Inputs inputs = inputsFrom(arguments);
    const GameSum game = gameFrom(arguments, inputs);
    const Advice advice = game.advise(game.start(), terminalProgress());
    if (arguments.has("--json"))
        printAdviceAsJson(advice);
    else
        printAdviceInWords(advice);
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .summary = "Say who wins a position of several heaps, and by which moves",
            .examples = {"solve 3 4 5", "solve --max 3 --misere 5 9 7", "solve --preset max-half 1e18 21:1..3 --json"},
            .takesRule = true,
            .options = {{"HEAP", "SIZE[@LAST][:MIN..MAX]",
                         "A heap, with its last take and its own rule if it has them. With --study and no heap, the "
                         "saved position",
                         Option::Count::Many},
                        {"--heaps", "FILE", "More heaps, from a file"},
                        {"--json", "", "Answer in JSON"}},
            .run = solvePosition};
}

} // namespace grundyscope
