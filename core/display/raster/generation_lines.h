#pragma once

#include "core/display/raster/dots.h"
#include "core/sequence/series/generations.h"

namespace grundyscope {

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
