#include "core/games/takes/set_text.h"

#include "core/base/text.h"
#include "core/formula/syntax/tokens.h"

#include <algorithm>
#include <array>
#include <utility>

namespace grundyscope {
namespace {

using Brackets = std::pair<std::string_view, std::string_view>;

int depthChangeAt(char byte)
{
    if (byte == '(' || byte == '[' || byte == '{') return 1;
    return byte == ')' || byte == ']' || byte == '}' ? -1 : 0;
}

bool isMarkAt(std::string_view part, std::size_t at, std::string_view mark)
{
    const std::string_view found = part.substr(at, mark.size());
    if (!isAsciiLetter(mark[0])) return found == mark && (at == 0 || part[at - 1] != '\\');
    const std::size_t end = at + mark.size();
    return std::ranges::equal(found, mark, {}, [](char byte) { return isAsciiLetter(byte) ? byte | 0x20 : byte; }) &&
           (at == 0 || !isAsciiLetter(part[at - 1])) && (end == part.size() || !isAsciiLetter(part[end]));
}

std::optional<std::string_view> enclosedIn(std::string_view part, const Brackets& brackets)
{
    const auto& [opening, closing] = brackets;
    if (part.size() < opening.size() + closing.size() || !part.starts_with(opening) || !part.ends_with(closing))
        return std::nullopt;
    const std::string_view inside = part.substr(opening.size(), part.size() - opening.size() - closing.size());
    int depth = 0;
    for (const char byte : inside) {
        depth += depthChangeAt(byte);
        if (depth < 0) return std::nullopt;
    }
    return withoutOuterBlanks(inside);
}

/// The letters that mean something in a set cannot name it.
bool isSetName(std::string_view name)
{
    return name.size() == 1 && isAsciiLetter(name[0]) && lowerCase(name).find_first_of("nite") == std::string::npos;
}

} // namespace

std::string_view withoutOuterBlanks(std::string_view part)
{
    const auto drop = [&](std::string_view blank) {
        if (part.starts_with(blank)) part.remove_prefix(blank.size());
        if (part.ends_with(blank)) part.remove_suffix(blank.size());
    };
    for (std::size_t before = 0; before != part.size();) {
        before = part.size();
        std::ranges::for_each(formulas::blankSpellings, drop);
        drop("\\,");
        drop("\\;");
    }
    return part;
}

std::optional<TextAroundMark> splitAtMark(std::string_view part, std::string_view mark)
{
    int depth = 0;
    for (std::size_t at = 0; at < part.size(); ++at) {
        if (depth <= 0 && isMarkAt(part, at, mark))
            return TextAroundMark{withoutOuterBlanks(part.substr(0, at)), part.substr(at, mark.size()),
                                  withoutOuterBlanks(part.substr(at + mark.size()))};
        depth += depthChangeAt(part[at]);
    }
    return std::nullopt;
}

std::optional<std::string_view> insideSetBrackets(std::string_view part)
{
    for (const Brackets& braces : std::to_array<Brackets>({{"{", "}"}, {"\\{", "\\}"}, {"\\left\\{", "\\right\\}"}}))
        if (const auto inside = enclosedIn(part, braces)) return inside;
    // With a range inside they would be an interval, whose ends may or may not count.
    if (const auto inside = enclosedIn(part, {"[", "]"}); inside && !splitAtMark(*inside, "..")) return inside;
    if (const auto inside = enclosedIn(part, {"(", ")"}); inside && splitAtMark(*inside, ",")) return inside;
    return std::nullopt;
}

std::string_view withoutSetName(std::string_view text)
{
    const auto withoutFullStop = [](std::string_view part) {
        return part.ends_with("}.") || part.ends_with("$.") ? part.substr(0, part.size() - 1) : part;
    };
    text = withoutFullStop(withoutOuterBlanks(text));
    for (const Brackets& math : formulas::mathDelimiters) text = withoutFullStop(enclosedIn(text, math).value_or(text));

    for (const std::string_view sign : {":=", "="}) {
        const auto sides = splitAtMark(text, sign);
        if (!sides || sides->after.starts_with('=')) continue;
        const std::string name = lowerCase(sides->before);
        if (name == "s" || name == "takes" || (isSetName(name) && insideSetBrackets(sides->after))) return sides->after;
    }
    if (!isSetName(text.substr(0, 1))) return text;
    const std::string_view rest = withoutOuterBlanks(text.substr(1));
    const std::string_view called = enclosedIn(rest, {"(", ")"}).value_or(rest);
    if (called.ends_with('}') && insideSetBrackets(called)) return called;
    return rest.starts_with('(') && insideSetBrackets(rest) ? rest : text;
}

} // namespace grundyscope
