#pragma once

#include "core/sequence/patterns/fractal_scale.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/series/series.h"

#include <functional>
#include <string>
#include <variant>

namespace grundyscope {

/// What "Show" does to make a statement plain.
struct Demonstration {
    /// Light up the marked heaps.
    struct Marks {};

    /// Delete the first occurrence of each value, and close the gaps.
    struct Peel {};

    /// Lay one copy of the picture over the next.
    struct Copies {
        FractalScale scale{};
    };

    /// Draw an arc to each heap from recurrences.sourceOf(heap).
    struct Arcs {
        Recurrences recurrences{};
    };

    /// Cut the plot into rows of the period's length.
    struct Fold {
        Period period{};
        bool isPeriod = true; ///< Else the rows only have that length.
    };

    std::string label; ///< Names the marked heaps.

    /// The heaps that the statement is about (see derived_series.h), whatever `how` is. It may take O(N).
    std::function<SeriesPointer(const SeriesPointer& g, const Progress&)> marks;

    std::variant<Marks, Peel, Copies, Arcs, Fold> how{};
};

} // namespace grundyscope
