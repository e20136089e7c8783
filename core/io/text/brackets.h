#pragma once

#include <string_view>

namespace grundyscope {

/// The length of the (…), […] or {…} that `text` starts with, or 0 if there is none or it never closes.
inline std::size_t bracketedLength(std::string_view text)
{
    const std::size_t kind = text.empty() ? std::string_view::npos : std::string_view("([{").find(text.front());
    if (kind == std::string_view::npos) return 0;
    const char closing = std::string_view(")]}")[kind];
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == text.front()) ++depth;
        if (text[at] == closing && --depth == 0) return at + 1;
    }
    return 0;
}

} // namespace grundyscope
