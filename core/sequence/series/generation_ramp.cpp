#include "core/sequence/series/generation_ramp.h"

#include "core/base/memory.h"
#include "core/base/vectors.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <cmath>
#include <limits>

namespace grundyscope {
namespace {

int stepOnRamp(Term generation, Term latest)
{
    return static_cast<int>(GenerationRamp::lastStep * std::sqrt(static_cast<double>(generation) / latest));
}

} // namespace

GenerationRamp::GenerationRamp(const Series& g, const std::shared_ptr<const CappedGenerations>& capped,
                               const Progress& progress)
    : latest_(static_cast<Term>(summarize(*capped, capped->indices(), progress.part(0, 0.1)).largest))
{
    if (latest_ == std::numeric_limits<std::uint8_t>::max()) {
        countPastCap(g, progress.part(0.1, 1));
        return;
    }
    std::vector<Term> stepByGeneration;
    for (Term generation = 0; generation <= latest_; ++generation) stepByGeneration.push_back(stepOf(generation));
    steps_ = lookedUpIn(std::move(stepByGeneration), capped);
}

void GenerationRamp::countPastCap(const Series& g, const Progress& progress)
{
    const auto heaps = static_cast<std::size_t>(g.size());
    const auto values = static_cast<std::size_t>(summarize(g, g.indices(), progress.part(0, 0.1)).largest) + 1;
    requireMemory(heaps + values * sizeof(Term), "the color ramp");
    LargeArray<Term> counts(values, "the color ramp");
    forEachBlock(g, g.indices(), progress.part(0.1, 0.5), [&](Heap, std::span<const Term> terms) {
        for (const Term value : terms) ++counts.data()[value];
    });
    latest_ = std::ranges::max(counts.span()) - 1;

    std::fill_n(counts.data(), values, Term{0});
    LargeArray<std::uint8_t> steps(heaps, "the color ramp");
    forEachBlock(g, g.indices(), progress.part(0.5, 1), [&](Heap first, std::span<const Term> terms) {
        // In two loops, so that the roots are taken in vectors.
        TermBlock generations;
        std::ranges::transform(terms, generations.begin(), [&](Term value) { return counts.data()[value]++; });
        withBestVectors([&generations, count = terms.size(), out = steps.data() + first, latest = latest_] {
            for (std::size_t i = 0; i < count; ++i)
                out[i] = static_cast<std::uint8_t>(stepOnRamp(generations[i], latest));
        });
    });
    steps_ = makeSeries(std::move(steps));
}

int GenerationRamp::stepOf(Term generation) const
{
    return latest_ == 0 ? 0 : stepOnRamp(std::min(generation, latest_), latest_);
}

} // namespace grundyscope
