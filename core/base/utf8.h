#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace grundyscope {

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// The length of UTF-8 text in characters, as the column of a Place counts them.
constexpr std::size_t characterCount(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

} // namespace grundyscope
