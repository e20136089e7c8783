#pragma once

#include "core/grundy/stamp_node.h"
#include "core/grundy/terms_in_progress.h"

namespace grundyscope::engine {

/// A stamp for each value, as the leaves of a 16-way tree of minima. Nothing in it branches on the data,
/// so the processor overlaps the descents of heaps that do not wait for each other.
class LastSeenTree {
public:
    /// Makes room for the values below `count`, of which at least one must stay unseen.
    void reserve(const TermsInProgress& shared, Heap count)
    {
        for (height_ = 0; height_ == 0 || count > 1; ++height_) {
            count = (count + stampsPerNode - 1) / stampsPerNode;
            shared.reserve(levels_[height_], count * stampsPerNode);
        }
    }

    Stamp stampOf(Term value) const { return levels_[0][value]; }

    template <class Vectors> void setStamp(Vectors vectors, Term value, Stamp stamp)
    {
        const std::size_t height = height_;
        FourStamps least = FourStamps{} + stamp;
#pragma GCC unroll 8
        for (std::size_t level = 0; level < greatestHeight; ++level, value /= stampsPerNode) {
            const unsigned slot = value % stampsPerNode;
            Stamp* node = &levels_[level][value - slot];
            if (level + 1 == height) {
                setSlot(vectors, node, slot, least);
                return;
            }
            least = setSlot(vectors, node, slot, least);
        }
    }

    /// The least value that was last seen before `heap`, or never.
    template <class Vectors> Term mexSince(Vectors vectors, std::int32_t heap) const
    {
        std::size_t index = 0;
#pragma GCC unroll 8
        for (std::size_t depth = 1; depth <= greatestHeight; ++depth) {
            const std::size_t level = greatestHeight - depth;
            if (level >= height_) continue;
            index *= stampsPerNode;
            index += firstSlotUpTo(vectors, &levels_[level][index], heap);
        }
        return static_cast<Term>(index);
    }

private:
    /// 16⁸ is more than any N.
    static constexpr std::size_t greatestHeight = 8;

    std::array<LargeArray<Stamp>, greatestHeight> levels_;
    std::size_t height_ = 0;
};

} // namespace grundyscope::engine
