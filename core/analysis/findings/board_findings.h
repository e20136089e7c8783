#pragma once

#include "core/games/board.h"
#include "core/sequence/patterns/statement.h"

#include <array>
#include <cmath>
#include <optional>

namespace grundyscope {

/// What a square board of two heaps shows. All of it is observed.
struct BoardFindings {
    Heap lastHeap = 0;
    std::optional<BoardCell> asymmetricAt{}; ///< The least position with g(x, y) ≠ g(y, x).
    std::optional<BoardCell> notNimAt{};     ///< The least with g(x, y) ≠ x xor y.
    double nimBelowSlope = HUGE_VAL;         ///< The least y/x of all those.
    Heap losingCount = 0;
    std::vector<BoardCell> firstLosing{};

    // Of the losing positions with no empty heap. At most one of the two is given.
    std::vector<double> slopes{};                  ///< Of a few straight lines that pass close to them all, rising.
    double farthestFromLine = 0;                   ///< In cells.
    std::optional<std::array<double, 2>> sector{}; ///< The least and the largest y/x, if they leave much out.
};

/// O(N²). Requires a complete board.
BoardFindings findStructure(const Board& board, const Progress& progress = {});

std::vector<Statement> statementsOf(const BoardFindings& findings);

} // namespace grundyscope
