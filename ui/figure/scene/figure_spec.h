#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/display/raster/dots.h"
#include "core/sequence/patterns/fractal_scale.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/study/results.h"
#include "core/study/series_choice.h"
#include "core/study/study.h"

#include <QString>

namespace grundyscope {

/// One plot of a sweep.
struct SweptPlot {
    QString name;
    ResultsPointer results;
    std::optional<FractalScale> scale{}; ///< As in FigureSpec.
};

/// A line of the user's that is a curve, or a sequence.
struct DrawnLine {
    std::size_t index = 0; ///< Among all lines. It picks the colour.
    std::string text{};
    CalculatedPointer sequence{}; ///< None for a curve.
};

/// How far one loop of the endless zoom has come. Each part goes from 0 to 1.
struct ZoomMoment {
    double dived = 0;  ///< Into the largest copy.
    double filled = 0; ///< Then from that copy to the whole picture, where it lies.

    bool operator==(const ZoomMoment&) const = default;
};

/// How far Build has come. See build_pace.h.
struct BuildMoment {
    double place = 0;
    bool explains = false; ///< There is time to read why the heap in hand has its value.

    bool operator==(const BuildMoment&) const = default;
};

/// What a figure of plots shows, for the screen and for every export. A plain value that is cheap to copy.
struct FigureSpec {
    ResultsPointer results{};
    View view{};
    std::vector<Quantity> quantities{Quantity::Value, Quantity::Difference};
    QString title{};
    QString caption{};   ///< What to look for.
    int wordsHeight = 0; ///< The least room for title and caption, so that the plots hold still as those change.
    bool showsLegend = true;

    // A peeled figure leaves these out, since its dots no longer stand at their heaps.
    std::vector<PinnedResults> pinned{};
    SeriesPointer changes{};   ///< Marks the heaps whose value the edits changed.
    SeriesPointer highlight{}; ///< Marks the heaps to light up.
    QString highlightLabel{};

    std::vector<DrawnLine> lines{};
    ParameterValues lineParameters{};
    ScopePointer scope{};                  ///< What the curves can name. Required if there are any.
    CalculatedPointer alone{};             ///< Drawn in place of g, with the curves.
    std::optional<SeriesChoice> derived{}; ///< What `results` hold in place of g; see specOfSeries().

    std::optional<Term> litValue{}; ///< Every dot with this value gets a ring.
    double peelLeft = 0;            ///< The part of the last peel that is still to happen, from 0 up to 1.
    std::vector<SweptPlot> grid{};  ///< If not empty, these are drawn instead of `results`.

    std::optional<FractalScale> scale{}; ///< Marked, unless the figure is peeled.
    std::optional<ZoomMoment> zoom{};    ///< With a scale, a frame of the endless zoom is drawn instead of the view.

    std::optional<BuildMoment> build{}; ///< A frame of Build is drawn instead of the view.
    std::optional<Recurrences> arcs{};  ///< Drawn from heap to heap, over g(n) alone.

    std::optional<Heap> plannedLastHeap{}; ///< Where the axis ends, if `results` are only the terms so far.

    Extents heldExtents{}; ///< The value axes show at least these.

    bool overlaysRules() const { return !pinned.empty() && !view.stacksPinned && view.peels == 0; }
};

/// Up to this N a peel can be shown part of the way.
constexpr Heap animatedLastHeap = 100'000;

/// All heaps, on axes like those of `view`, with nothing marked.
inline View plainView(const View& view, Coloring coloring)
{
    return {.coloring = coloring,
            .logHeaps = view.logHeaps,
            .logValues = view.logValues,
            .showsShadows = view.showsShadows == true};
}

/// The figure of a derived series, such as the losing heaps, against the number of each term. O(N).
/// Throws InputError if the heaps up to N give no term of it.
FigureSpec specOfSeries(const Results& results, SeriesChoice choice, const View& view, const Progress& progress);

} // namespace grundyscope
