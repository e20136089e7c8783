#include "core/display/view/bound_dots.h"

#include <utility>

namespace grundyscope {
namespace {

class BoundSeries final : public Series {
public:
    using Pick = Term (*)(Heap heap, const Bounds& bounds);

    BoundSeries(ResultsPointer results, Pick pick) : results_(std::move(results)), pick_(pick) {}

    Heap size() const override { return results_->lastHeap() + 1; }
    void read(Heap first, std::span<Term> out) const override
    {
        std::vector<Bounds> bounds(out.size());
        results_->game()->offers().bounds->read(first, bounds);
        for (std::size_t i = 0; i < out.size(); ++i) out[i] = pick_(first + static_cast<Heap>(i), bounds[i]);
    }

private:
    ResultsPointer results_;
    Pick pick_;
};

} // namespace

Dots boundDots(const ResultsPointer& results, Bound bound)
{
    const auto seriesOf = [&](BoundSeries::Pick pick) { return std::make_shared<BoundSeries>(results, pick); };
    if (bound == Bound::Max)
        return {.values = seriesOf([](Heap, const Bounds& bounds) { return static_cast<Term>(bounds.max); }),
                .filter = seriesOf([](Heap heap, const Bounds&) -> Term { return heap > 0 ? 1 : 0; })};
    return {.values = seriesOf([](Heap heap, const Bounds& bounds) -> Term { return std::min(bounds.min, heap); }),
            .filter = seriesOf([](Heap heap, const Bounds& bounds) -> Term { return bounds.min <= heap ? 1 : 0; })};
}

} // namespace grundyscope
