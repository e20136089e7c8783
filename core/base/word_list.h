#pragma once

#include <span>
#include <string>

namespace grundyscope {

/// "a", "a or b", "a, b or c", if `conjunction` is "or".
inline std::string wordList(std::span<const std::string> words, const std::string& conjunction)
{
    std::string list;
    for (std::size_t at = 0; at < words.size(); ++at)
        list += (at == 0 ? "" : at + 1 < words.size() ? ", " : " " + conjunction + " ") + words[at];
    return list;
}

} // namespace grundyscope
