#pragma once

#include <optional>
#include <string_view>

// Cuts the text of a take set into pieces. Each is a view into the whole, and so knows its own place.

namespace grundyscope {

std::string_view withoutOuterBlanks(std::string_view part);

struct TextAroundMark {
    std::string_view before;
    std::string_view mark;
    std::string_view after;
};

/// At the first `mark` outside brackets. A word, given in lower case, must stand alone, in either case.
std::optional<TextAroundMark> splitAtMark(std::string_view part, std::string_view mark);

/// The inside of {1, 3, 4}, \{1, 3, 4\}, [1, 3, 4] or (1, 3, 4), if the brackets enclose all of it.
std::optional<std::string_view> insideSetBrackets(std::string_view part);

/// The set alone, out of $S = \{1, 3, 4\}$ or S(1, 3, 4).
std::string_view withoutSetName(std::string_view text);

} // namespace grundyscope
