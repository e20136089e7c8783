#pragma once

// Looking through the splits of a heap for one value, 16 splits to an instruction.
// The loops are plain, and the compiler makes vector code of them inside withBestVectors().

#include "core/base/vectors.h"
#include "core/games/octal/methods/known_heaps.h"

#include <optional>

namespace grundyscope::octal {

/// Splits looked at between two branches.
constexpr Heap splitsPerChunk = 256;

/// Splits looked at between two looks for Cancel.
constexpr Heap splitsPerCheck = splitsPerChunk << 12;

/// The first of `parts` that, with the remainder of `rest` as the other heap, is worth `value`.
inline std::optional<Heap> findSplit(const NarrowValue* g, Heap rest, HeapRange parts, NarrowValue value)
{
    return withBestVectors([=]() -> std::optional<Heap> {
        for (Heap first = parts.first; first <= parts.last; first += splitsPerChunk) {
            const NarrowValue* const smaller = g + first;
            const NarrowValue* const larger = g + rest - first;
            const Heap count = std::min(splitsPerChunk, parts.last - first + 1);
            NarrowValue nearest = 0xFFFF;
            for (Heap index = 0; index < count; ++index)
                nearest = std::min<NarrowValue>(nearest, smaller[index] ^ larger[-index] ^ value);
            if (nearest != 0) continue;
            while ((g[first] ^ g[rest - first]) != value) ++first;
            return first;
        }
        return {};
    });
}

} // namespace grundyscope::octal
