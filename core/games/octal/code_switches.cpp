#include "core/games/octal/code_switches.h"

#include "core/games/octal/octal_code.h"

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

Switches tableOfCode(const std::string& text, const ParameterValues&, const Progress&)
{
    const OctalCode code = parseOctalCode(text);
    const std::size_t digits = code.digits.size() + code.repeating.size();
    const auto lastTake = static_cast<Heap>(code.repeating.empty() ? std::min(digits + 1, mostOctalDigits) : digits);
    Switches table{.headings = {"take", "nothing", "one heap", "two heaps"}};
    for (Heap take = 0; take <= lastTake; ++take) {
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

} // namespace

SwitchRules codeSwitches()
{
    return {tableOfCode, withBoxSwitched};
}

} // namespace grundyscope
