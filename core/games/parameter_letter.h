#pragma once

namespace grundyscope {

/// Whether a lower-case letter can name a parameter: n and i are the heap, and e is a constant.
constexpr bool isParameterLetter(char letter)
{
    return letter >= 'a' && letter <= 'z' && letter != 'n' && letter != 'i' && letter != 'e';
}

} // namespace grundyscope
