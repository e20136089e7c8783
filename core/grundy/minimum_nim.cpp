#include "core/grundy/minimum_nim.h"

#include "core/base/vectors.h"

#include <bit>

namespace grundyscope::engine {

void MinimumNim::compute(const BoundBlock& block, const BlockProfile& profile)
{
    Term* out = terms_.g + block.first;
    if (const std::optional<Term> flat = flatValueOf(block, profile)) {
        withBestVectors([out, size = block.size, value = *flat] { std::fill_n(out, size, value); });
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

std::optional<Term> MinimumNim::computeUnlessFlat(const BoundBlock& block, const BlockProfile& profile)
{
    const std::optional<Term> flat = flatValueOf(block, profile);
    indexUpTo(block.first - 1);
    if (!flat || *flat == values_) {
        compute(block, profile);
        return std::nullopt;
    }
    indexRepeatsUpTo(block.end() - 1);
    return flat;
}

/// Where min is large, whole blocks have one value. Brings the index up to what the block needs of earlier ones.
std::optional<Term> MinimumNim::flatValueOf(const BoundBlock& block, const BlockProfile& profile)
{
    terms_.reserve(isNew_, terms_.lastHeap / 64 + 1);
    terms_.reserve(newBefore_, terms_.lastHeap / 64 + 1);
    const HeapRange rights = profile.rights;
    indexUpTo(std::min<Heap>(rights.last, block.first - 1));

    const bool areAllPrefixes = profile.lastLeft == 0 && rights.first >= 0 && rights.last < block.first;
    if (!areAllPrefixes || valuesUpTo(rights.first) != valuesUpTo(rights.last)) return std::nullopt;
    return valuesUpTo(rights.first);
}

void MinimumNim::indexUpTo(Heap last)
{
    terms_.inPieces({indexed_, last}, [&](HeapRange piece) {
        if (largestOf(terms_.g, piece) < values_) indexRepeatsUpTo(piece.last);
        while (indexed_ <= piece.last) indexNext();
    });
}

/// Requires that none of these heaps brings a new value.
void MinimumNim::indexRepeatsUpTo(Heap last)
{
    std::fill(newBefore_.data() + (indexed_ + 63) / 64, newBefore_.data() + last / 64 + 1, values_);
    indexed_ = last + 1;
}

void MinimumNim::indexNext()
{
    const auto heap = static_cast<std::uint64_t>(indexed_++);
    if (heap % 64 == 0) newBefore_[heap / 64] = static_cast<Term>(values_);
    if (terms_.g[heap] != values_) return;
    isNew_[heap / 64] |= std::uint64_t{1} << (heap % 64);
    ++values_;
}

Term MinimumNim::valuesUpTo(Heap last) const
{
    const auto heap = static_cast<std::uint64_t>(last);
    return newBefore_[heap / 64] + std::popcount(isNew_[heap / 64] << (63 - heap % 64));
}

} // namespace grundyscope::engine
