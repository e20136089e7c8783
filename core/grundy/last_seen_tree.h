#pragma once

#include "core/grundy/workspace.h"

#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace grundyscope::engine {

/// A stamp for each value: 1 + the last heap that had it, or 0. They are the leaves of a 16-way tree of minima,
/// whose nodes are a cache line each and are compared in vectors.
class LastSeenTree {
public:
    using Stamp = std::int32_t;

    /// Makes room for the values below `count`, of which at least one must stay unseen.
    void reserve(const Workspace& workspace, Heap count)
    {
        for (height_ = 0; height_ == 0 || count > 1; ++height_) {
            count = (count + fanOut - 1) / fanOut;
            workspace.reserve(levels_[height_], count);
        }
    }

    int height() const { return height_; }

    Stamp stampOf(Term value) const { return levels_[0][value / fanOut].stamps[value % fanOut]; }

    void setStamp(Term value, Stamp stamp)
    {
        for (int level = 0; level < height_; ++level, value /= fanOut) {
            Node& node = levels_[level][value / fanOut];
            if (node.stamps[value % fanOut] == stamp) return;
            stamp = node.setAndFindLeast(value % fanOut, stamp);
        }
    }

    /// The least value that was last seen before `heap`, or never.
    Term mexSince(std::int32_t heap) const
    {
        std::size_t index = 0;
        for (int level = height_ - 1; level >= 0; --level)
            index = fanOut * index + levels_[level][index].firstUpTo(heap);
        return static_cast<Term>(index);
    }

private:
    static constexpr Term fanOut = 16;
    using Quarter = Stamp __attribute__((vector_size(16)));

    struct Node {
        std::array<Stamp, fanOut> stamps;

        Quarter quarter(Term index) const
        {
            Quarter lanes;
            std::memcpy(&lanes, &stamps[4 * index], sizeof lanes);
            return lanes;
        }

        // A whole quarter is stored, since a vector load would stall behind a narrower store.
        Stamp setAndFindLeast(Term slot, Stamp stamp)
        {
            const Quarter changed = Quarter{0, 1, 2, 3} == static_cast<Stamp>(slot % 4) ? stamp : quarter(slot / 4);
            std::memcpy(&stamps[slot / 4 * 4], &changed, sizeof changed);

            const auto lesser = [](Quarter a, Quarter b) { return a < b ? a : b; };
            Quarter least = lesser(lesser(quarter(0), quarter(1)), lesser(quarter(2), quarter(3)));
            least = lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1));
            return lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2))[0];
        }

        /// Requires that there is one.
        int firstUpTo(Stamp limit) const
        {
#ifdef __SSE2__
            const auto isLater = [&](Term index) { return reinterpret_cast<__m128i>(quarter(index) > limit); };
            const __m128i bytes =
                _mm_packs_epi16(_mm_packs_epi32(isLater(0), isLater(1)), _mm_packs_epi32(isLater(2), isLater(3)));
            return std::countr_one(static_cast<unsigned>(_mm_movemask_epi8(bytes)));
#else
            unsigned areLater = 0;
            for (Term slot = 0; slot < fanOut; ++slot) areLater |= (stamps[slot] > limit ? 1U : 0U) << slot;
            return std::countr_one(areLater);
#endif
        }
    };

    /// 16⁸ is more than any N.
    std::array<LargeArray<Node>, 8> levels_;
    int height_ = 0;
};

} // namespace grundyscope::engine
