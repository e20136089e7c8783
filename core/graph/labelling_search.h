#pragma once

#include "core/graph/circuits.h"
#include "core/graph/deadline.h"
#include "core/graph/labelling.h"

#include <functional>

namespace grundyscope {

/// Finds the Grundy functions of any graph with a SAT solver, or its kernels if `cap` is kernelCap and not noCap.
/// Hands each that is not `known` to `take`, for as long as that returns true. Returns whether it is proved that none
/// is left. `known` is read before the first is taken. May throw Cancelled or SearchGaveUp.
bool searchLabellings(const Digraph& graph, const Components& components, std::uint32_t cap, const Deadline& deadline,
                      const std::vector<Labelling>& known, const std::function<bool(const Labelling&)>& take);

} // namespace grundyscope
