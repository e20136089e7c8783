#pragma once

#include "core/display/raster/dots.h"
#include "core/display/raster/peel.h"
#include "core/display/raster/shadows.h"
#include "ui/figure/scene/figure_spec.h"
#include "ui/theme/palette.h"

#include <QPointF>

namespace grundyscope {

enum class Mark { Disc, Ring, Dash, Frame, Bar }; // The last two stand only in legends.

/// Up to this many heaps in view, dots are drawn one by one, and stay vectors in PDF and SVG.
constexpr Heap mostSingleDots = 10'000;

/// Dots of one shape. Later layers lie on top.
struct Layer {
    Dots dots{};
    std::vector<QColor> colors{}; ///< By rank; the last serves all higher ranks.
    Mark mark = Mark::Disc;
    double growth = 0; ///< How much wider than a plain dot.
    bool hasDifference = true;
    bool widensAxis = true;            ///< False if its dots are among those of another layer.
    PlotStretch stretch{};             ///< Moves every dot. The axes are fitted as if it did not.
    std::vector<Link> links{};         ///< Beneath the dots, in the plot of g.
    bool shadesDensity = false;        ///< Its colours go by how crowded a pixel is. Only beyond mostSingleDots.
    bool isFittedStretched = false;    ///< The value axis is fitted to the stretched dots after all.
    Heap lastDrawn = limits::lastHeap; ///< The axes are fitted as if the later dots were there too.
};

/// Round one copy of the picture, which starts at heap 0.
struct Frame {
    double lastPlace = 0;
    Extents heights{};
    QString label{};
    double opacity = 1;
};

struct RayLabel {
    double slope = 0;
    Dot through{};
    double gap = 0; ///< Between that dot and the one before it on the ray, in heaps.
    QString text{};
    QColor color{};
};

/// A formula of the user's, as places and heights. A height that is NaN leaves a gap.
struct Curve {
    std::vector<QPointF> points{};
    QColor color{};
};

/// One step of a recurrence: the value of `source` gives that of `target`.
struct ValueArc {
    Dot source{};
    Dot target{};
    QColor color{}; ///< Of the arrow and its target.
    QColor sourceColor{};
};

/// A shadow in its colour.
struct Shade {
    Term value = 0;
    HeapRange heaps{};
    QColor color{};
};

/// The dot that Build is dropping into its gap.
struct FallingDot {
    Dot dot{};
    double fallen = 0; ///< From 0 at the top of the pane to 1 at its place.
    QColor color{};
    std::vector<HeapRange> options{}; ///< Some of the heaps that its moves leave.
};

struct Pane {
    Quantity quantity = Quantity::Value;
    Extent extent{};
    bool cutsDots = false; ///< Some lie beyond the ends that the view has fixed.
};

/// The panes of one rule.
struct Plot {
    QString name{};
    Dots terms{}; ///< The rule's own, for reading off.
    std::vector<Layer> layers{};
    std::vector<Pane> panes{};
    std::vector<Frame> frames{};
    std::vector<RayLabel> rays{};
    std::optional<std::vector<Shade>> shadows{}; ///< Beneath the dots of g.
    std::vector<Heap> labelledHeaps{};           ///< Losing heaps, each with its number under its dot.
};

struct LegendEntry {
    QString text;
    QColor color{}; ///< Invalid for a heading.
    Mark mark = Mark::Disc;
    QColor fadesFrom{};     ///< If valid, the sample is a piece of a ramp, from this colour to `color`.
    bool startsRow = false; ///< Where the legend is too long for one.
    QString shortText{};    ///< For where it saves a row.
};

/// The first place where a peeled sequence leaves the original.
struct Mismatch {
    Heap place = 0;
    Term found = 0;
    Term expected = 0;
};

/// A FigureSpec worked out into dots, colours and words, but not yet fitted to a size.
struct Scene {
    HeapRange range{};
    bool logHeaps = false;
    bool logValues = false;
    std::vector<Plot> plots{};
    bool isGrid = false;
    QString placesName = "n";
    QString valuesName = "g(n)";
    CalculatedPointer alone{};   ///< As in FigureSpec.
    std::vector<Curve> curves{}; ///< Over the first pane.
    QString title{};
    std::vector<LegendEntry> legend{};
    std::vector<ValueArc> arcs{};
    std::optional<FallingDot> falling{};
    bool lacksShadows = false; ///< They were asked for, but are too many to draw.

    // Of a peeled figure.
    std::optional<Peel> peel{};
    std::optional<Mismatch> mismatch{};
    QString verdict{};
    HeapRange wholeRange{}; ///< What `range` is when the view has none.

    QString caption{};
    int wordsHeight = 0;        ///< As in FigureSpec.
    bool isSideBySide = false;  ///< The panes of its one plot stand in a row.
    PlotStretch zoom{};         ///< Of the axes, once they are fitted to `range`.
    bool hidesDiagonal = false; ///< n − g(n) was only a diagonal, and gave its room to g.
};

/// O(the heaps in view), and O(N) for generations or a peel: not for the GUI thread.
Scene composeScene(FigureSpec spec, const Colors& colors, const Progress& progress);

/// The first heaps at which the recurrences show well, few enough that every arc can be followed.
HeapRange rangeForArcs(const Recurrences& recurrences, Heap lastHeap);

/// The moment that is `time` through a loop of the endless zoom, from 0 up to 1. Moments repeat while the picture
/// stands still.
ZoomMoment zoomMomentAt(double time);

QColor colorOfLine(std::size_t index, const Colors& colors);

QString textOf(Heap number);

} // namespace grundyscope
