#pragma once

#include "core/display/raster/axis_scale.h"
#include "core/sequence/series/generations.h"
#include "core/sequence/series/series.h"

namespace grundyscope {

/// What is plotted against n: g(n), or n − g(n), which is negative where a value exceeds its heap.
enum class Quantity { Value, Difference };

/// Where dots meet, the lowest rank shows. A dot's rank picks its colour.
using Rank = std::uint8_t;
constexpr Rank noDot = 255;

/// A dot for each term of a series.
struct Dots {
    SeriesPointer values{};
    SeriesPointer ranks{};  ///< None for rank 0 throughout. Ranks from 254 on are one.
    SeriesPointer filter{}; ///< If there is one, only the dots where its term is `wanted` exist.
    Term wanted = 1;
    std::vector<double> places{}; ///< If not empty, dot i stands at places[i] instead of at i. Never falling.
};

struct Dot {
    double place = 0;
    Term value = 0;
    Rank rank = 0;

    double height(Quantity quantity) const { return quantity == Quantity::Value ? value : place - value; }
};

/// The dots that stand in `range`, in order. For ranges short enough to list.
std::vector<Dot> listDots(const Dots& dots, HeapRange range, const Progress& progress);

struct Extents {
    Extent values;
    Extent differences;

    const Extent& of(Quantity quantity) const { return quantity == Quantity::Value ? values : differences; }
    void add(const Extents& others);
};

/// Of both plots. That of n − g(n) is stretched as n is.
struct PlotStretch {
    Stretch heaps{};
    Stretch values{};

    const Stretch& of(Quantity quantity) const { return quantity == Quantity::Value ? values : heaps; }
    PlotStretch repeated(double times) const { return {heaps.repeated(times), values.repeated(times)}; }
    bool operator==(const PlotStretch&) const = default;
};

/// Of the dots that stand in `range`. O(its size), on all cores.
Extents extentsOf(const Dots& dots, HeapRange range, const Progress& progress);

/// The dots of up to termsPerBlock heaps, for loops that go through every one.
struct DotBlock {
    alignas(64) TermBlock values;
    std::array<Rank, termsPerBlock> ranks; ///< noDot where the filter leaves a dot out.

    /// False, with nothing read, if the filter leaves out all `count` dots. Ignores `places`.
    bool read(const Dots& dots, Heap first, std::size_t count);
};

/// Calls visit(first heap, count, block) for each block of `range` that holds a dot.
template <class Visit> void forEachDotBlock(const Dots& dots, HeapRange range, const Progress& progress, Visit visit)
{
    DotBlock block;
    const Heap end = std::min(range.last + 1, dots.values->size());
    for (Heap first = range.first; first < end; first += termsPerBlock) {
        progress.check();
        const auto count = static_cast<std::size_t>(std::min(termsPerBlock, end - first));
        if (block.read(dots, first, count)) visit(first, count, block);
    }
}

/// Heaps that one thread takes at a time: about a millisecond's work.
constexpr Heap dotsPerTask = 1 << 18;

/// Whether g stays so far below N that a plot of n − g(n) is only a diagonal. `largestInView` is the largest value
/// that is plotted. Of the other heaps it reads a few runs, so it is instant, and a zoom does not change the answer.
bool differenceIsDiagonal(const Series& g, double largestInView);

/// A thin line between two dots. It takes its colour from the second.
struct Link {
    Dot from;
    Dot to;
};

/// Joins each dot in `range` to the next of its generation, if that has the next value: so the lines follow a
/// ray or a tooth, and do not cross the plot. `dots` has one for every heap. For ranges short enough to list.
std::vector<Link> linksAlongGenerations(const Dots& dots, const CappedGenerations& generations, HeapRange range,
                                        const Progress& progress);

/// A line up from 0 to each dot, which makes the rhythm of a few low values easy to read. None for other dots.
std::vector<Link> stemsOf(const Dots& dots, HeapRange range, const Progress& progress);

} // namespace grundyscope
