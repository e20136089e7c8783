#pragma once

#include "core/sequence/series/series.h"

#include <vector>

namespace grundyscope {

/// The heaps with value 0.
struct LosingHeaps {
    static constexpr std::size_t mostListed = 30;

    Heap count = 0;
    std::vector<Heap> first{};
};

/// O(N), and it takes no memory.
LosingHeaps findLosingHeaps(const Series& g, const Progress& progress = {});

} // namespace grundyscope
