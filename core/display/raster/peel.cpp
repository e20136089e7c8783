#include "core/display/raster/peel.h"

#include <utility>

namespace grundyscope {

Peel::Peel(std::shared_ptr<const CappedGenerations> generations, int times, const Progress& progress)
    : generations_(std::move(generations)), times_(times)
{
    std::vector<Heap> before{0};
    for (Heap first = 0; first < generations_->size(); first += termsPerBlock) {
        progress.check();
        const Heap last = std::min(first + termsPerBlock, generations_->size()) - 1;
        before.push_back(before.back() + countSurvivors({first, last}));
    }
    survivorsBefore_ = std::make_shared<const std::vector<Heap>>(std::move(before));
}

Heap Peel::countSurvivors(HeapRange range) const
{
    const auto least = static_cast<std::uint8_t>(times_);
    std::uint16_t count = 0; // Narrow, so that many are counted at once. A block has no more.
    for (const std::uint8_t generation : generations_->elements().subspan(range.first, range.size()))
        count += generation >= least ? 1 : 0;
    return count;
}

Heap Peel::heapAt(Heap place) const
{
    const auto block = std::ranges::upper_bound(*survivorsBefore_, place) - 1;
    Heap heap = (block - survivorsBefore_->begin()) * termsPerBlock;
    Heap toSkip = place - *block;
    constexpr Heap stride = 64;
    while (toSkip >= stride) {
        toSkip -= countSurvivors({heap, heap + stride - 1});
        heap += stride;
    }
    for (; toSkip > 0 || !survives(heap); ++heap) toSkip -= survives(heap) ? 1 : 0;
    return heap;
}

std::optional<Heap> Peel::placeOf(Heap heap) const
{
    if (!survives(heap)) return std::nullopt;
    const Heap block = heap / termsPerBlock;
    return (*survivorsBefore_)[block] + countSurvivors({block * termsPerBlock, heap - 1});
}

SeriesPointer Peel::of(SeriesPointer series) const
{
    if (times_ == 0) return series;
    const auto read = [peel = *this, source = std::move(series)](Heap first, std::span<Term> out) {
        TermBlock block;
        while (!out.empty()) {
            const Heap heap = peel.heapAt(first);
            const auto count = static_cast<std::size_t>(std::min(termsPerBlock, source->size() - heap));
            source->read(heap, {block.data(), count});

            const std::uint8_t* generations = peel.generations_->elements().data() + heap;
            const int times = peel.times_;
            std::size_t kept = 0;
            for (std::size_t i = 0; i < count; ++i) {
                block[kept] = block[i];
                kept += generations[i] >= times ? 1 : 0;
            }
            kept = std::min(kept, out.size());
            std::copy_n(block.begin(), kept, out.begin());
            out = out.subspan(kept);
            first += static_cast<Heap>(kept);
        }
    };
    return seriesReadBy(size(), read);
}

} // namespace grundyscope
