#include "core/grundy/direct_scan.h"

#include <bit>

namespace grundyscope::engine {

void DirectScan::compute(const BoundBlock& block)
{
    for (std::int32_t i = 0; i < block.size; ++i) terms_.g[block.first + i] = mexOf(block.window(i));
}

Term DirectScan::mexOf(HeapRange window)
{
    if (window.size() >= 64) return mexOfWide(window);

    // The mex is at most the width, so values above 63 do not matter.
    std::uint64_t seen = 0;
    for (Heap heap = window.first; heap <= window.last; ++heap)
        seen |= std::uint64_t{terms_.g[heap] < 64} << (terms_.g[heap] % 64);
    return std::countr_one(seen);
}

Term DirectScan::mexOfWide(HeapRange window)
{
    const auto width = static_cast<Term>(window.size());
    terms_.reserve(seen_, width / 64 + 2);
    std::uint64_t* seen = seen_.data();
    std::fill_n(seen, width / 64 + 2, 0);

    terms_.inPieces(window, [&](HeapRange piece) {
        for (const Term term : std::span(terms_.g + piece.first, piece.size())) {
            const Term value = std::min(term, width + 1);
            seen[value / 64] |= std::uint64_t{1} << (value % 64);
        }
    });
    const std::uint64_t* word = std::find_if(seen, seen + width / 64, [](std::uint64_t bits) { return ~bits != 0; });
    return static_cast<Term>(64 * (word - seen) + std::countr_one(*word));
}

} // namespace grundyscope::engine
