#pragma once

#include "core/graph/circuits.h"
#include "core/graph/deadline.h"
#include "core/graph/labelling.h"

#include <optional>

// The hypotheses under which a graph without loops has a Grundy function, and the constructions that prove it.

namespace grundyscope {

/// Whether every arc has its reverse.
bool isSymmetric(const Digraph& graph, const Progress& progress = {});

/// Whether x → y → z always comes with x → z, for z ≠ x. None if that takes more than a fraction of a second to tell.
std::optional<bool> isTransitive(const Digraph& graph, const Progress& progress = {});

/// Labels the vertices one by one, the last components first, in linear time. That gives a Grundy function
/// if the graph has no circuit, or has no loop and is symmetric or transitive; otherwise it may not.
Labelling labelGreedily(const Digraph& graph, const Components& components, const Progress& progress = {});

/// The same, but each component starts from its highest values in `other`.
/// On a symmetric or transitive graph with a circuit, the result differs from `other`.
Labelling labelGreedilyUnlike(const Digraph& graph, const Components& components, const Labelling& other,
                              const Progress& progress = {});

/// Gives 0 to a kernel, 1 to a kernel of the rest, and so on. Where there is a choice, `side` gets the lower value.
/// Requires a graph with no odd circuit; by Richardson's theorem every part of it has a kernel.
Labelling labelByKernels(const Digraph& graph, const Components& components, bool side, const Deadline& deadline);

} // namespace grundyscope
