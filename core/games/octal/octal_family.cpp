#include "core/games/octal/octal_family.h"

#include "core/base/input_error.h"
#include "core/games/octal/code_words.h"
#include "core/games/octal/octal_game.h"

#include <fmt/format.h>

#include <array>

namespace grundyscope {
namespace {

constexpr std::array leavings{&OctalDigit::nothing, &OctalDigit::oneHeap, &OctalDigit::twoHeaps};

std::string nameOfTake(const OctalCode& code, Heap take)
{
    if (take == 0) return code.freeSplit == FreeSplit::Unequal ? "0, unequal" : "0";
    const Heap step = std::ssize(code.repeating);
    return step > 0 && take > std::ssize(code.digits) ? fmt::format("{}, {}, …", take, take + step)
                                                      : std::to_string(take);
}

/// A code as a table: a row for each take from 0, with a box for "nothing", "one heap" and "two heaps".
/// A code that ends has an empty row after its last digit, by which it grows.
Switches tableOfCode(const std::string& text, const ParameterValues&, const Progress&)
{
    const OctalCode code = parseOctalCode(text);
    const std::size_t digits = code.digits.size() + code.repeating.size();
    const auto largestTake = static_cast<Heap>(code.repeating.empty() ? std::min(digits + 1, mostOctalDigits) : digits);
    Switches table{.headings = {"take", "nothing", "one heap", "two heaps"}};
    for (Heap take = 0; take <= largestTake; ++take) {
        table.rowNames.push_back(nameOfTake(code, take));
        for (std::size_t column = 0; column < leavings.size(); ++column)
            table.boxes.push_back({.name = fmt::format("a take of {} may leave {}", take, table.headings[column + 1]),
                                   .isOn = code.digitOf(take).*leavings[column],
                                   .exists = take > 0 || leavings[column] == &OctalDigit::twoHeaps});
    }
    return table;
}

std::string withBoxSwitched(const std::string& text, const ParameterValues&, std::size_t box, bool isOn,
                            const Progress&)
{
    OctalCode code = parseOctalCode(text);
    const std::size_t take = box / leavings.size();
    if (take == 0) {
        code.freeSplit = isOn ? FreeSplit::Any : FreeSplit::None;
        return textOf(code);
    }
    if (code.repeating.empty()) code.digits.resize(std::max(code.digits.size(), take));
    OctalDigit& digit = take <= code.digits.size()
                            ? code.digits[take - 1]
                            : code.repeating[(take - 1 - code.digits.size()) % code.repeating.size()];
    digit.*leavings[box % leavings.size()] = isOn;
    return textOf(code.repeating.empty() ? shortestForm(code) : code);
}

std::string remarkOnCode(const std::string& text)
{
    try {
        return sentenceOf(parseOctalCode(text));
    } catch (const InputError&) {
        return {};
    }
}

Field codeField()
{
    return {.key = "octal",
            .label = "Code",
            .defaultText = "0.77",
            .valueName = "CODE",
            .help = "An octal game, whose moves may split a heap: 0.77, 4.(3), grundy",
            .tip = "<b>Digit k after the point says what a take of k may leave of the heap:</b> 1 for nothing, 2 for "
                   "one heap and 4 for two heaps, added up.<p>A 4 before the point allows a split with no take. Digits "
                   "in brackets repeat: <tt>0.3(12)</tt>. <tt>grundy</tt> splits into unequal heaps.</p>",
            .isMain = true,
            .remarkOn = remarkOnCode,
            .switches = SwitchRules{tableOfCode, withBoxSwitched}};
}

HeapGamePointer makeOctalGame(const GameRequest& request, const Progress&)
{
    const Field field = codeField();
    try {
        return octalGame(parseOctalCode(request.input.text(field)));
    } catch (const InputError& error) {
        throw error.in(field.key);
    }
}

} // namespace

Family octalFamily()
{
    return {.kind = "octal",
            .title = "Splitting (octal)",
            .tip = "Games in which a move may split a heap, such as Kayles",
            .sentence = "A move takes counters from a heap, and may split the rest in two.",
            .fields = {codeField()},
            .make = makeOctalGame};
}

} // namespace grundyscope
