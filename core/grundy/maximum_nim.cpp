#include "core/grundy/maximum_nim.h"

#include "core/base/vectors.h"

#include <bit>
#include <numeric>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace grundyscope::engine {

namespace {

constexpr Heap mergedAtOnce = 16;

/// out[i] is max[i] where that rises above max[i − 1], and else the next of `repeats`, which may run on into `out`.
void mergeRises(AnyVectors, const std::int32_t* max, const Term* repeats, Term* out, Heap count)
{
    for (Heap i = 0; i < count; ++i) {
        const auto rise = static_cast<Term>(max[i] - max[i - 1]);
        out[i] = (max[i] & -rise) | (*repeats & (rise - 1));
        repeats += 1 - rise;
    }
}

#ifdef __x86_64__
[[GRUNDYSCOPE_AVX512]] void mergeRises(Avx512Vectors, const std::int32_t* max, const Term* repeats, Term* out,
                                       Heap count)
{
    for (; count >= mergedAtOnce; count -= mergedAtOnce, max += mergedAtOnce, out += mergedAtOnce) {
        const __m512i now = _mm512_loadu_si512(max);
        const __mmask16 stays = _mm512_cmpeq_epi32_mask(now, _mm512_loadu_si512(max - 1));
        _mm512_storeu_si512(out, _mm512_mask_expandloadu_epi32(now, stays, repeats));
        repeats += std::popcount(stays);
    }
    mergeRises(AnyVectors(), max, repeats, out, count);
}
#endif

} // namespace

std::int32_t MaximumNim::advance(const BoundBlock& block)
{
    if (block.first != next_ && !resumeAt(block)) return 0;

    std::int32_t done = block.size;
    if (isRegularAndFar(block))
        gather(block);
    else
        done = step(block);
    next_ = block.first + done;
    return done;
}

bool MaximumNim::resumeAt(const BoundBlock& block)
{
    if (block.first < nextTry_ || block.min[0] != 1) return false;
    if (!block.isRegular && block.profile().travel > 4 * block.size) return false;

    // A try reads the whole window, so the next one waits for an eighth as many heaps.
    const HeapRange window = block.window(0);
    nextTry_ = block.first + window.size() / 8;
    Term top = 0;
    terms_.inPieces(window, [&](HeapRange piece) { top = std::max(top, largestOf(terms_.g, piece)); });
    if (top > window.size() || top > window.last || !holdsAllValues({window.last - top, window.last})) return false;

    top_ = static_cast<std::int32_t>(top);
    lowSince_ = top == terms_.largest ? 0 : block.left(0);
    return true;
}

/// Requires values below heaps.size().
bool MaximumNim::holdsAllValues(HeapRange heaps) const
{
    const Term* g = terms_.g;
    Heap sum = 0;
    terms_.inPieces(heaps,
                    [&](HeapRange piece) { sum += std::accumulate(g + piece.first, g + piece.last + 1, Heap{0}); });
    if (sum != heaps.size() * (heaps.size() - 1) / 2) return false;

    LargeArray<std::uint64_t> seen;
    terms_.reserve(seen, heaps.size() / 64 + 1);
    std::uint64_t repeats = 0;
    terms_.inPieces(heaps, [&](HeapRange piece) {
        for (Heap heap = piece.first; heap <= piece.last && repeats == 0; ++heap) {
            const std::uint64_t bit = std::uint64_t{1} << (g[heap] % 64);
            repeats = seen[g[heap] / 64] & bit;
            seen[g[heap] / 64] |= bit;
        }
    });
    return repeats == 0;
}

/// Whether max goes on from f in steps of 0 or 1, and no value repeats within one vector.
bool MaximumNim::isRegularAndFar(const BoundBlock& block) const
{
    return block.isRegular && (block.max[0] == top_ || block.max[0] == top_ + 1) &&
           block.left(0) >= std::max(lowSince_, 1) && top_ >= mergedAtOnce;
}

void MaximumNim::gather(const BoundBlock& block)
{
    Term* g = terms_.g;
    g[block.first] = block.max[0] > top_ ? block.max[0] : g[block.left(0) - 1];
    withBestVectors([=](auto vectors) {
        mergeRises(vectors, block.max + 1, g + block.left(0), g + block.first + 1, block.size - 1);
    });
    top_ = block.max[block.size - 1];
}

std::int32_t MaximumNim::step(const BoundBlock& bounds)
{
    const BoundBlock block = bounds;
    const std::int32_t lowSince = lowSince_;
    Term* g = terms_.g;
    std::int32_t top = top_;
    std::int32_t i = 0;
    for (; i < block.size && block.min[i] == 1 && block.max[i] >= top && block.left(i) >= lowSince; ++i) {
        const Heap heap = block.first + i;
        const std::int32_t rise = block.max[i] > top ? 1 : 0;
        // By a mask, as a branch would be mispredicted wherever max rises at an irrational rate.
        const Term repeated = g[heap - top - 1] & (rise - 1);
        top += rise;
        g[heap] = repeated | (top & -rise);
    }
    top_ = top;
    return i;
}

} // namespace grundyscope::engine
