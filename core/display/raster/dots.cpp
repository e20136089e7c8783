#include "core/display/raster/dots.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <limits>
#include <mutex>
#include <unordered_map>

namespace grundyscope {
namespace {

/// Requires a dot among the `count`. Written without branches, so that it vectorises.
Extents blockExtents(const DotBlock& block, std::int32_t first, std::int32_t count)
{
    constexpr std::int32_t huge = std::numeric_limits<std::int32_t>::max();
    std::int32_t leastValue = huge, mostValue = -huge, leastDifference = huge, mostDifference = -huge;
    for (std::int32_t i = 0; i < count; ++i) {
        const std::int32_t hidden = block.ranks[i] == noDot ? -1 : 0;
        const std::int32_t value = static_cast<std::int32_t>(block.values[i]) & ~hidden;
        const std::int32_t difference = (first + i - value) & ~hidden;
        leastValue = std::min(leastValue, value | (huge & hidden));
        mostValue = std::max(mostValue, value | (-huge & hidden));
        leastDifference = std::min(leastDifference, difference | (huge & hidden));
        mostDifference = std::max(mostDifference, difference | (-huge & hidden));
    }
    return {{1.0 * leastValue, 1.0 * mostValue}, {1.0 * leastDifference, 1.0 * mostDifference}};
}

/// Whether any term is wanted.
bool hideUnwanted(std::span<const Term> filter, Term wanted, Rank* ranks)
{
    Rank all = noDot;
    for (std::size_t i = 0; i < filter.size(); ++i) {
        ranks[i] = filter[i] == wanted ? 0 : noDot;
        all &= ranks[i];
    }
    return all != noDot;
}

void addRanks(std::span<const Term> terms, Rank* ranks)
{
    for (std::size_t i = 0; i < terms.size(); ++i) ranks[i] |= static_cast<Rank>(std::min<Term>(terms[i], noDot - 1));
}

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

void Extents::add(const Extents& others)
{
    values.add(others.values);
    differences.add(others.differences);
}

bool DotBlock::read(const Dots& dots, Heap first, std::size_t count)
{
    const std::span terms(values.data(), count);
    if (dots.filter) {
        dots.filter->read(first, terms);
        if (!withBestVectors([&] { return hideUnwanted(terms, dots.wanted, ranks.data()); })) return false;
    } else {
        std::fill_n(ranks.begin(), count, Rank{0});
    }

    if (dots.ranks) {
        dots.ranks->read(first, terms);
        withBestVectors([&] { addRanks(terms, ranks.data()); });
    }
    dots.values->read(first, terms);
    return true;
}

std::vector<Dot> listDots(const Dots& dots, HeapRange range, const Progress& progress)
{
    const std::vector<double>& places = dots.places;
    if (!places.empty())
        range = {std::ranges::lower_bound(places, range.first) - places.begin(),
                 std::ranges::upper_bound(places, range.last) - places.begin() - 1};

    std::vector<Dot> list;
    forEachDotBlock(dots, range, progress, [&](Heap first, std::size_t count, const DotBlock& block) {
        for (std::size_t i = 0; i < count; ++i)
            if (block.ranks[i] != noDot)
                list.push_back({places.empty() ? static_cast<double>(first + i) : places[first + i], block.values[i],
                                block.ranks[i]});
    });
    return list;
}

Extents extentsOf(const Dots& dots, HeapRange range, const Progress& progress)
{
    Extents all;
    if (!dots.places.empty()) {
        for (const Dot& dot : listDots(dots, range, progress)) {
            const double value = dot.height(Quantity::Value), difference = dot.height(Quantity::Difference);
            all.add({{value, value}, {difference, difference}});
        }
        return all;
    }

    const Dots unranked{.values = dots.values, .filter = dots.filter, .wanted = dots.wanted};
    std::mutex mutex;
    runInParallel((range.size() + dotsPerTask - 1) / dotsPerTask, [&](std::size_t task) {
        const Heap start = range.first + static_cast<Heap>(task) * dotsPerTask;
        Extents part;
        forEachDotBlock(unranked, {start, std::min(range.last, start + dotsPerTask - 1)}, progress,
                        [&](Heap first, std::size_t count, const DotBlock& block) {
                            part.add(withBestVectors([&] { return blockExtents(block, first, count); }));
                        });
        const std::lock_guard lock(mutex);
        all.add(part);
    });
    return all;
}

bool differenceIsDiagonal(const Series& g, double largestInView)
{
    // The band round the diagonal is thinner than an eighth of the plot's height.
    const double tooLarge = static_cast<double>(g.size() - 1) / 8;
    if (largestInView >= tooLarge) return false;

    constexpr Heap mostRuns = 32;
    const Heap stride = std::max(termsPerBlock, g.size() / mostRuns);
    TermBlock block;
    for (Heap end = g.size(); end > 0; end -= stride) {
        const std::span run(block.data(), static_cast<std::size_t>(std::min(end, termsPerBlock)));
        g.read(end - std::ssize(run), run);
        if (std::ranges::max(run) >= tooLarge) return false;
    }
    return true;
}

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
