#include "core/formula/last_take.h"

#include "core/base/text.h"

#include <string>

namespace grundyscope {

bool namesLastTake(std::string_view text)
{
    constexpr std::string_view name = "last";
    const std::string padded = " " + lowerCase(std::string(text)) + " ";
    const auto isLetterAt = [&](std::size_t at) { return padded[at] >= 'a' && padded[at] <= 'z'; };
    for (std::size_t at = padded.find(name); at != std::string::npos; at = padded.find(name, at + 1))
        if (!isLetterAt(at - 1) && !isLetterAt(at + name.size())) return true;
    return false;
}

} // namespace grundyscope
