#include "core/grundy/minimum_nim.h"

#include "core/base/vectors.h"

#include <bit>

namespace grundyscope::engine {

void MinimumNim::compute(const BoundBlock& block, const BlockProfile& profile)
{
    workspace_.reserve(isNew_, workspace_.lastHeap / 64 + 1);
    workspace_.reserve(newBefore_, workspace_.lastHeap / 64 + 1);
    const HeapRange rights = profile.rights;
    indexUpTo(std::min<Heap>(rights.last, block.first - 1));

    // Where min is large, whole blocks have one value.
    Term* out = workspace_.g + block.first;
    const bool areAllPrefixes = profile.lastLeft == 0 && rights.first >= 0 && rights.last < block.first;
    if (areAllPrefixes && valuesUpTo(rights.first) == valuesUpTo(rights.last)) {
        withBestVectors([out, size = block.size, value = valuesUpTo(rights.first)] { std::fill_n(out, size, value); });
        return;
    }

    withBestVectors([this, block, out] {
        for (std::int32_t i = 0; i < block.size; ++i) {
            const HeapRange window = block.window(i);
            if (window.first > 0 || window.empty()) {
                out[i] = scan_.mexOf(window);
                continue;
            }
            while (indexed_ <= window.last) indexNext();
            out[i] = valuesUpTo(window.last);
        }
    });
}

void MinimumNim::indexUpTo(Heap last)
{
    workspace_.inPieces({indexed_, last}, [&](HeapRange piece) {
        const bool bringsNothing = largestOf(workspace_.g, piece) < values_;
        if (bringsNothing) {
            std::fill(newBefore_.data() + (piece.first + 63) / 64, newBefore_.data() + piece.last / 64 + 1, values_);
            indexed_ = piece.last + 1;
        }
        while (indexed_ <= piece.last) indexNext();
    });
}

void MinimumNim::indexNext()
{
    const auto heap = static_cast<std::uint64_t>(indexed_++);
    if (heap % 64 == 0) newBefore_[heap / 64] = static_cast<Term>(values_);
    if (workspace_.g[heap] != values_) return;
    isNew_[heap / 64] |= std::uint64_t{1} << (heap % 64);
    ++values_;
}

Term MinimumNim::valuesUpTo(Heap last) const
{
    const auto heap = static_cast<std::uint64_t>(last);
    return newBefore_[heap / 64] + std::popcount(isNew_[heap / 64] << (63 - heap % 64));
}

} // namespace grundyscope::engine
