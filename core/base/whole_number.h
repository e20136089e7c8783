#pragma once

#include "core/base/heap.h"

#include <string>
#include <string_view>

namespace grundyscope {

/// Reads a whole number as people type it: 1000, -3, 3.0, 1e6, 2.5e3, 10^6, 10⁶, 9*10^18, 2^63-1, 1,000,000,
/// 1_000_000 or 1 000 000. Throws InputError, calling the number `name` ("N", "a heap"), unless it is whole and within
/// least..most.
std::int64_t parseWholeNumber(std::string_view text, std::string_view name, std::int64_t least, std::int64_t most);

/// Reads N, the largest heap.
Heap parseLastHeap(std::string_view text);

/// 1234567 as "1,234,567".
std::string withCommas(std::int64_t number);
std::string digitsWithCommas(std::string digits);

/// "1 heap", "2 heaps", "1,000 heaps".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace grundyscope
