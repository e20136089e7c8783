#include "core/display/raster/generation_lines.h"

#include <limits>
#include <unordered_map>

namespace grundyscope {
namespace {

constexpr std::uint8_t cappedGeneration = std::numeric_limits<std::uint8_t>::max();

/// Those past the cap are counted again from heap 0.
std::vector<Term> exactGenerations(const Series& g, const CappedGenerations& capped, const std::vector<Dot>& list,
                                   HeapRange range, const Progress& progress)
{
    std::vector<Term> generations = termsOf(capped, range);
    std::vector<Term> counts;
    for (std::size_t index = 0; index < list.size(); ++index)
        if (generations[index] == cappedGeneration && list[index].value >= counts.size())
            counts.resize(std::size_t{list[index].value} + 1);
    if (counts.empty()) return generations;

    forEachBlock(g, {0, range.last}, progress.quiet(), [&](Heap heap, std::span<const Term> terms) {
        for (const Term value : terms) {
            if (value < counts.size()) {
                if (heap >= range.first) generations[heap - range.first] = counts[value];
                ++counts[value];
            }
            ++heap;
        }
    });
    return generations;
}

} // namespace

std::vector<Link> linksAlongGenerations(const Dots& dots, const CappedGenerations& generations, HeapRange range,
                                        const Progress& progress)
{
    const std::vector<Dot> list = listDots(dots, range, progress);
    const std::vector<Term> exact = exactGenerations(*dots.values, generations, list, range, progress);

    std::vector<Link> links;
    std::unordered_map<Term, Dot> latestOfGeneration;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const Dot& dot = list[index];
        Dot& before = latestOfGeneration.try_emplace(exact[index], dot).first->second;
        if (dot.value == before.value + 1) links.push_back({before, dot});
        before = dot;
    }
    return links;
}

std::vector<Link> stemsOf(const Dots& dots, HeapRange range, const Progress& progress)
{
    constexpr Heap mostStems = 160, leastHeapsAValue = 8;
    if (range.size() > mostStems) return {};
    const Extent values = extentsOf(dots, range, progress).values;
    if (values.least > 0 || values.most * leastHeapsAValue > static_cast<double>(range.size())) return {};

    std::vector<Link> stems;
    for (const Dot& dot : listDots(dots, range, progress))
        if (dot.value > 0) stems.push_back({{dot.place, 0}, dot});
    return stems;
}

} // namespace grundyscope
