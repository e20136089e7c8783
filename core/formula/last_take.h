#pragma once

#include "core/base/text.h"

namespace grundyscope {

/// The name `last` is read as a parameter with this letter, which no user's parameter can have.
/// Formula::parameters() leaves it out, and a game that remembers the last take gives it its value.
constexpr char lastTakeLetter = 'L';

/// Whether the name `last` occurs in a text, even in one that is only half typed.
inline bool namesLastTake(std::string_view text)
{
    constexpr std::string_view name = "last";
    const std::string padded = " " + lowerCase(text) + " ";
    for (std::size_t at = padded.find(name); at != std::string::npos; at = padded.find(name, at + 1))
        if (!isAsciiLetter(padded[at - 1]) && !isAsciiLetter(padded[at + name.size()])) return true;
    return false;
}

} // namespace grundyscope
