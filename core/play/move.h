#pragma once

#include "core/base/heap.h"

#include <cstddef>
#include <utility>

namespace grundyscope {

struct Move {
    std::size_t heap = 0; ///< Its place among the heaps, from 0.
    Heap take = 0;

    auto operator<=>(const Move&) const = default;
};

} // namespace grundyscope
