#include "core/io/graphs/edge_list_names.h"

#include "core/base/input_error.h"
#include "core/io/text/brackets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace grundyscope {
namespace {

/// The first and last character of each of Unicode's blocks of arrows. UTF-8 sorts as its characters do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> arrowBlocks{
    {{"\u2190", "\u21FF"}, {"\u2794", "\u27BF"}, {"\u27F0", "\u27FF"}, {"\u2900", "\u297F"}, {"\u2B00", "\u2B11"}}};

bool holdsArrow(std::string_view name)
{
    for (std::size_t at = name.find('\xE2'); at != std::string_view::npos; at = name.find('\xE2', at + 1)) {
        const std::string_view character = name.substr(at, 3);
        for (const auto& [first, last] : arrowBlocks)
            if (character >= first && character <= last) return true;
    }
    return name.find_first_of("<>") != std::string_view::npos || name.find("--") != std::string_view::npos;
}

} // namespace

bool isTupleName(std::string_view name)
{
    return name.starts_with('(') && bracketedLength(name) == name.size() &&
           (name.size() == 2 || name.find_first_of(",; \t") != std::string_view::npos);
}

void requirePlainName(std::string_view name)
{
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("{} {}; as a name it needs double quotes", quote(name), cause));
    };
    const auto holds = [&](std::string_view marks) { return name.find_first_of(marks) != std::string_view::npos; };
    if (holdsArrow(name)) refuse("holds an arrow or an angle bracket: the arrows are ->, <-> and -- between blanks");
    if (holds("|")) refuse("holds a |, which divides no names and labels no arc");
    if (name == "-") refuse("may stand for no vertex: leave it out");
    if (name.starts_with("```")) refuse("is a fence of Markdown: delete that line");
    if (isTupleName(name)) return;
    if (holds("()[]{}"))
        refuse("holds a bracket: write a line for each arc, or a: b c for several, and start DOT with \"digraph {\"");
}

} // namespace grundyscope
