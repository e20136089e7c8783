#include "core/grundy/bound_block.h"

#include "core/base/vectors.h"

#include <algorithm>
#include <cstdlib>

namespace grundyscope::engine {
namespace {

/// Adds up to 2¹⁶ numbers in halves, which keeps vectors at 32 bits a lane.
struct SplitSum {
    std::uint32_t wrapped = 0;
    std::uint32_t high = 0;

    void add(std::uint32_t number)
    {
        wrapped += number;
        high += number >> 16;
    }
    Heap total() const { return (Heap{high} << 16) + (wrapped - (high << 16)); }
};

} // namespace

void BoundBlock::survey()
{
    const auto stepsRegularly = [min = min, max = max, size = size] {
        std::int32_t faults = 0;
        for (std::int32_t i = 1; i < size; ++i) faults |= (min[i] - 1) | ((max[i] - max[i - 1]) & ~1);
        return faults == 0;
    };
    isRegular = min[0] == 1 && withBestVectors(stepsRegularly);
    if (!isRegular) knownProfile = profile();
}

BlockProfile BoundBlock::profile() const
{
    if (knownProfile) return *knownProfile;
    return withBestVectors([block = *this] {
        SplitSum width;
        SplitSum innerWidth;
        SplitSum travel;
        std::int32_t lastLeft = 0;
        std::int32_t firstRight = block.first + block.size;
        std::int32_t lastRight = -1;
        std::int32_t leftFalls = 0;
        std::int32_t rightFalls = 0;

        const auto rightOf = [&](std::int32_t i) { return std::max(block.right(i), block.left(i) - 1); };
        const auto add = [&](std::int32_t i, std::int32_t before) {
            const std::int32_t left = block.left(i);
            const std::int32_t right = rightOf(i);
            width.add(right + 1 - left);
            innerWidth.add((right + 1 - left) & (-left >> 31));
            travel.add(std::abs(left - block.left(before)) + std::abs(right - rightOf(before)));
            leftFalls |= left - block.left(before);
            rightFalls |= block.right(i) - block.right(before);
            lastLeft = std::max(lastLeft, left);
            firstRight = std::min(firstRight, right);
            lastRight = std::max(lastRight, right);
        };
        add(0, 0);
        for (std::int32_t i = 1; i < block.size; ++i) add(i, i - 1);
        return BlockProfile{width.total(),           innerWidth.total(), travel.total(), lastLeft,
                            {firstRight, lastRight}, leftFalls >= 0,     rightFalls >= 0};
    });
}

} // namespace grundyscope::engine
