#include "core/grundy/bound_block.h"

#include "core/base/vectors.h"

#include <algorithm>
#include <cstdlib>

namespace grundyscope::engine {

BlockProfile profileOf(const BoundBlock& block)
{
    return withBestVectors([block] {
        const auto right = [&](std::int32_t i) { return std::max(block.right(i), block.left(i) - 1); };
        Heap width = right(0) + 1 - block.left(0);
        Heap innerWidth = block.left(0) > 0 ? width : 0;
        Heap travel = 0;
        std::int32_t leastRight = right(0);
        std::int32_t greatestRight = right(0);
        for (std::int32_t i = 1; i < block.size; ++i) {
            const std::int32_t size = right(i) + 1 - block.left(i);
            width += size;
            innerWidth += block.left(i) > 0 ? size : 0;
            travel += std::abs(block.left(i) - block.left(i - 1)) + std::abs(right(i) - right(i - 1));
            leastRight = std::min(leastRight, right(i));
            greatestRight = std::max(greatestRight, right(i));
        }
        return BlockProfile{width, innerWidth, travel, {leastRight, greatestRight}};
    });
}

} // namespace grundyscope::engine
