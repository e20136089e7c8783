#pragma once

#include "core/graph/arc_routes.h"
#include "core/graph/verdict.h"
#include "core/study/results.h"

#include <QStringList>

namespace grundyscope {

/// A graph ready to paint, on the screen or into a file.
struct GraphScene {
    /// The graph's own vertices come first. Any others stand beside it to explain it:
    /// the two parts of a sum, the heaps after a take or a pass, or one for all the heaps that are out of view.
    Drawing drawing;
    Vertex ownVertices = 0;
    Routes routes;

    // One a vertex.
    Labelling values; ///< `unlabelled` where there is none.
    std::vector<bool> inKernel;
    QStringList captions;

    std::optional<Witness> witness;
    bool witnessIsCircuit = false;
};

/// A value past this does not fit in its circle, and goes into the caption.
constexpr std::uint32_t largestCircledValue = 999;

/// Requires a graph that is laid out. With no verdict it has no values. A longest path starts at `selected`.
GraphScene sceneOfDrawing(const Drawing& drawing, const GraphVerdict* verdict, std::size_t function,
                          std::optional<Vertex> selected);

/// Vertex i is the heap heaps.first + i. The arcs over a single row rise to fill a picture that is `tallness` times as
/// high as it is wide.
GraphScene sceneOfRule(const Results& results, HeapRange heaps, std::optional<Vertex> selected, double tallness);

/// How far apart heaps up to `largest` stand, so that their captions fit.
double spacingOfHeaps(Heap largest);

} // namespace grundyscope
