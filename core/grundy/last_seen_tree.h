#pragma once

#include "core/base/vectors.h"
#include "core/grundy/terms_in_progress.h"

#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace grundyscope::engine {

/// 1 + the last heap that had a value, or 0 if none had.
using Stamp = std::int32_t;
using FourStamps = Stamp __attribute__((vector_size(16)));

/// A node is one cache line, and its stamps are compared in vectors.
constexpr std::size_t stampsPerNode = 16;

inline FourStamps quarterOf(const Stamp* node, std::size_t index)
{
    FourStamps lanes;
    std::memcpy(&lanes, node + 4 * index, sizeof lanes);
    return lanes;
}

inline FourStamps lesser(FourStamps a, FourStamps b)
{
    return a < b ? a : b;
}

inline FourStamps leastInEveryLane(FourStamps lanes)
{
    lanes = lesser(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
    return lesser(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2));
}

/// Sets a slot, and returns the node's least stamp. Both stamps fill all four lanes, and so never leave the vectors.
/// A whole vector is stored, since the next vector load would stall behind a narrower store.
inline FourStamps setSlot(AnyVectors, Stamp* node, unsigned slot, FourStamps stamp)
{
    const FourStamps changed =
        FourStamps{0, 1, 2, 3} == static_cast<Stamp>(slot % 4) ? stamp : quarterOf(node, slot / 4);
    std::memcpy(node + slot / 4 * 4, &changed, sizeof changed);
    return leastInEveryLane(
        lesser(lesser(quarterOf(node, 0), quarterOf(node, 1)), lesser(quarterOf(node, 2), quarterOf(node, 3))));
}

/// The first slot whose stamp is at most `limit`. Requires that there is one.
inline std::size_t firstSlotUpTo(AnyVectors, const Stamp* node, Stamp limit)
{
#ifdef __x86_64__
    const auto isLater = [&](std::size_t index) { return reinterpret_cast<__m128i>(quarterOf(node, index) > limit); };
    const __m128i bytes =
        _mm_packs_epi16(_mm_packs_epi32(isLater(0), isLater(1)), _mm_packs_epi32(isLater(2), isLater(3)));
    return std::countr_one(static_cast<unsigned>(_mm_movemask_epi8(bytes)));
#else
    unsigned areLater = 0;
    for (std::size_t slot = 0; slot < stampsPerNode; ++slot) areLater |= (node[slot] > limit ? 1U : 0U) << slot;
    return std::countr_one(areLater);
#endif
}

#ifdef __x86_64__
// The least of the other stamps does not wait for the new one, so the levels of a tree overlap in time.
[[GRUNDYSCOPE_AVX512]] inline FourStamps setSlot(Avx512Vectors, Stamp* node, unsigned slot, FourStamps stamp)
{
    const auto lane = static_cast<__mmask16>(1U << slot);
    const __m512i old = _mm512_loadu_si512(node);
    _mm512_storeu_si512(node, _mm512_mask_broadcastd_epi32(old, lane, reinterpret_cast<__m128i>(stamp)));

    using SixteenStamps = Stamp __attribute__((vector_size(64)));
    const auto others = reinterpret_cast<SixteenStamps>(_mm512_mask_mov_epi32(old, lane, _mm512_set1_epi32(INT32_MAX)));
    const auto front = __builtin_shufflevector(others, others, 0, 1, 2, 3, 4, 5, 6, 7);
    const auto back = __builtin_shufflevector(others, others, 8, 9, 10, 11, 12, 13, 14, 15);
    const auto half = front < back ? front : back;
    return lesser(stamp, leastInEveryLane(lesser(__builtin_shufflevector(half, half, 0, 1, 2, 3),
                                                 __builtin_shufflevector(half, half, 4, 5, 6, 7))));
}

[[GRUNDYSCOPE_AVX512]] inline std::size_t firstSlotUpTo(Avx512Vectors, const Stamp* node, Stamp limit)
{
    return _tzcnt_u64(_mm512_cmpge_epi32_mask(_mm512_set1_epi32(limit), _mm512_loadu_si512(node)));
}
#endif

/// A stamp for each value, as the leaves of a 16-way tree of minima. Nothing in it branches on the data,
/// so the processor overlaps the descents of heaps that do not wait for each other.
class LastSeenTree {
public:
    /// Makes room for the values below `count`, of which at least one must stay unseen.
    void reserve(const TermsInProgress& terms, Heap count)
    {
        for (height_ = 0; height_ == 0 || count > 1; ++height_) {
            count = (count + stampsPerNode - 1) / stampsPerNode;
            terms.reserve(levels_[height_], count * stampsPerNode);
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
