#pragma once

#include <cstdint>
#include <cstring>

namespace grundyscope::octal {

/// 256 bits, which withBestVectors() keeps in one register if the processor has one that wide.
/// They are passed by reference, as the way to pass them by value depends on the processor.
using Lanes [[gnu::vector_size(32)]] = std::uint64_t;

inline void loadLanes(Lanes& lanes, const std::uint8_t* bytes)
{
    std::memcpy(&lanes, bytes, sizeof(Lanes));
}

inline void orLanes(Lanes& lanes, const std::uint8_t* bytes)
{
    Lanes more;
    loadLanes(more, bytes);
    lanes |= more;
}

inline void storeLanes(std::uint8_t* bytes, const Lanes& lanes)
{
    std::memcpy(bytes, &lanes, sizeof(Lanes));
}

} // namespace grundyscope::octal
