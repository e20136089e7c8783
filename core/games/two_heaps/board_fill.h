#pragma once

#include "core/games/board.h"

#include <cstdint>
#include <cstdlib>

namespace grundyscope {

/// Options of the position (from, y) that lie in a line: `first`, and then each one step of its source lower.
struct MoveRun {
    int from = 0;
    BoardCell first{};
    int count = 0;
};

struct MoveRuns {
    std::span<const MoveRun> all;
    /// Empty, unless the runs have gaps. Each then has here the values of its letter that are moves, rising.
    std::span<const std::span<const std::int16_t>> picks{};
    bool startAtLeastPick = true;

    /// Visits the numbers of steps from the `first` of a run to each of its options.
    template <class Visit> void forEachOption(std::size_t run, Visit visit) const
    {
        if (picks.empty()) {
            for (int steps = 0, count = all[run].count; steps < count; ++steps) visit(steps);
            return;
        }
        const int start = startAtLeastPick ? picks[run].front() : picks[run].back();
        for (const int pick : picks[run]) visit(std::abs(pick - start));
    }
};

/// Some of the moves of a game on two heaps. Each lowers a heap and raises none. For one thread at a time.
class MoveSource {
public:
    using Visitor = std::function<void(const MoveRuns&)>;

    virtual ~MoveSource() = default;

    /// Visits the runs of the positions (x, y) with x in `columns`, none of them empty. It may throw InputError.
    virtual void visitRuns(HeapRange columns, int y, const Visitor& visit) = 0;

    BoardCell step{};       ///< Its y is above 0, or else is 0 beside an x that is not below 0.
    bool hasOneRun = false; ///< At most, from any position, and with no gaps.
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
