#pragma once

#include "ui/figure/scene/heap_colors.h"

// What composeScene() puts together. The plots of these scenes have no panes yet.

namespace grundyscope {

/// One rule in the view's colours, and peeled if the view is.
Scene ruleScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress);

/// `results` after spec.view.peels ≥ 1 peels, over the outline of the original.
Scene peelScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress);

/// g with each dot in the colour of the recurrence of spec.arcs that gives it, and the arcs that end in view: all of
/// them if they are few, else a sample, as the caption then says. Instant at any N.
Scene arcScene(const FigureSpec& spec, const Colors& colors);

/// One frame of the endless zoom, which dives into the largest copy until that lies on the outline of the whole
/// picture, and then fills in the whole picture: so the last frame is the first. Requires spec.scale and spec.zoom.
Scene zoomScene(const FigureSpec& spec, const Colors& colors, const Progress& progress);

/// A sequence of the user's in place of g. Requires spec.alone.
Scene aloneScene(const FigureSpec& spec, const Colors& colors, const Progress& progress);

/// The user's curves and sequences over the first plot, each with an entry in the legend.
void addLines(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress);

/// One frame of Build. Requires spec.build.
Scene buildScene(const FigureSpec& spec, const Colors& colors, const Progress& progress);

constexpr Heap mostShadedHeaps = 160;

/// Whether so few heaps and values are in view that shadows can be read, and so come unasked.
bool suitsShadows(HeapRange heaps, HeapRange values);

/// The values that the plot of g shows for these heaps.
HeapRange valuesInView(const Results& results, HeapRange heaps, const View& view, const Progress& progress);

/// Lays the shadows on `heaps` under the first plot, each in the colour of the dot that casts it, and names them in
/// the legend. It adds nothing where they are too many.
void addShadows(Scene& scene, const Results& results, const HeapColors& heapColors, HeapRange heaps, HeapRange values,
                const Colors& colors, const Progress& progress);

/// "repeats at ×2, observed".
QString claimOf(const FractalScale& scale);

/// Frames the copies within the heaps up to `range.last`, and lays the largest, stretched, beneath the dots.
/// Returns the entries for the legend.
std::vector<LegendEntry> markCopies(Plot& plot, const FractalScale& scale, HeapRange range, const Colors& colors,
                                    const Progress& progress);

/// 0 up to `from`, 1 from `to` on, and a soft start and stop between.
inline double eased(double time, double from, double to)
{
    const double part = std::clamp((time - from) / (to - from), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

} // namespace grundyscope
