#pragma once

#include "core/study/results.h"

#include <string>

namespace grundyscope {

/// Why one heap has its value, in plain text.
struct Explanation {
    /// "g(10) = 5: taking 1 to 5 reaches heaps 5 to 9, with values 1, 3, 0, 4, 2"
    std::string line;

    std::string headline; ///< "g(10) = 5"
    std::string reason;   ///< The moves, the values they reach, and their mex.
    std::string meaning;  ///< The plain Nim heap that it plays like, and who wins.
};

/// Requires 0 ≤ heap ≤ N. Reads a few thousand terms at most, so it suits the GUI thread.
Explanation explainValue(const Results& results, Heap heap);

} // namespace grundyscope
