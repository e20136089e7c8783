#pragma once

#include <fmt/ranges.h>

#include <string>
#include <string_view>

namespace grundyscope {

/// "0, 1, 3". On numbers, fmt::join draws a false overflow warning from g++ 12.
template <class Numbers> std::string numberList(const Numbers& numbers, std::string_view separator = ", ")
{
    std::string list;
    for (const auto number : numbers) {
        if (!list.empty()) list += separator;
        list += std::to_string(number);
    }
    return list;
}

} // namespace grundyscope
