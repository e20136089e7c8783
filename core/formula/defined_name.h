#pragma once

#include "core/base/text.h"

namespace grundyscope {

/// What follows a leading "a(n) =", with which the OEIS defines a sequence. None if the text does not begin so.
inline std::optional<std::string_view> afterDefinedName(std::string_view text)
{
    const std::size_t equals = text.find('=');
    std::string name = lowerCase(text.substr(0, equals));
    std::erase(name, ' ');
    if (name != "a(n)" || equals == std::string_view::npos || text.substr(equals).starts_with("=="))
        return std::nullopt;
    return trimmedStart(text.substr(equals + 1));
}

} // namespace grundyscope
