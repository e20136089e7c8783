#pragma once

#include "core/games/board.h"

namespace grundyscope {

/// Options of the position (from, y) that lie in a line: `first`, and then each one step of its source lower.
struct MoveRun {
    int from = 0;
    BoardCell first{};
    int count = 0;
};

/// Some of the moves of a game on two heaps. Each lowers a heap and raises none. For one thread at a time.
class MoveSource {
public:
    using Visitor = std::function<void(std::span<const MoveRun>)>;

    virtual ~MoveSource() = default;

    /// Visits the runs of the positions (x, y) with x in `columns`, none of them empty. It may throw InputError.
    virtual void visitRuns(HeapRange columns, int y, const Visitor& visit) = 0;

    BoardCell step{};       ///< Its y is above 0, or else is 0 beside an x that is not below 0.
    bool hasOneRun = false; ///< At most, from any position.
};

using MoveSources = std::vector<std::unique_ptr<MoveSource>>;
/// Makes the sources of one game afresh. They stop with `progress`.
using SourceMaker = std::function<MoveSources(const Progress& progress)>;

/// Where the moves of all sources lead from one position, each once.
std::vector<BoardCell> optionsAmong(const MoveSources& sources, BoardCell cell);

/// The board of the game that has the moves of all sources. It is shown to `progress` while it fills.
///
/// A source with one run keeps the set of values in that run from each position to the next along its step. If the
/// ends of the run move little, a position then costs O(N/64). Any other source costs as much as it has options.
BoardPointer boardOfMoves(const SourceMaker& makeSources, BoardCell corner, Variant variant, const Progress& progress);

} // namespace grundyscope
