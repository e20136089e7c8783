#pragma once

#include "core/graph/drawing.h"

namespace grundyscope {

struct GraphExample {
    std::string title;
    std::string sentence; ///< What to look for.
    Drawing drawing;
};

/// A small graph for each case of the theory, laid out.
const std::vector<GraphExample>& graphExamples();

} // namespace grundyscope
