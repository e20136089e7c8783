#pragma once

#include "core/study/results.h"

#include <string>
#include <vector>

namespace grundyscope {

/// One value in the row that shows a mex.
struct MexChip {
    enum class Kind { Reached, Gap, Unreached, More }; ///< The last stands for values that are left out.

    Kind kind = Kind::More;
    Term value = 0;
    std::string source{}; ///< What a move leaves that has this value: "7", "2+5". Empty if it was not looked for.
};

/// Why one heap has its value, in plain text.
struct Explanation {
    /// "g(10) = 5: taking 1 to 5 reaches heaps 5 to 9, with values 1, 3, 0, 4, 2"
    std::string line;
    std::string headline;       ///< "g(10) = 5"
    std::vector<MexChip> chips; ///< From 0 to the gap, and a little beyond. At most mostMexChips.
    std::string reason;         ///< The moves and their mex, in one sentence.
    std::string outcome;        ///< Who wins, and how.
};

constexpr std::size_t mostMexChips = 8;

/// Requires 0 ≤ heap ≤ N. Reads a few thousand terms at most, so it suits the GUI thread.
Explanation explainValue(const Results& results, Heap heap);

/// The same for a position of a board. O(options).
Explanation explainCell(const Board& board, const CellAdvice& advice);

} // namespace grundyscope
