#pragma once

#include "core/games/play/advice.h"
#include "core/games/play/position.h"

#include <random>

namespace grundyscope {

/// A winning move if one is known. Otherwise the least take from the largest heap that has a move,
/// which leaves the other side the most room to err. Requires a game that is not over.
Move bestMove(const Advice& advice);

/// Any legal move. Requires a game that is not over.
Move randomMove(const Advice& advice, std::mt19937_64& random);

/// The perfect computer plays bestMove(); the easy one plays at random two times in five.
Move computerMove(const Advice& advice, Opponent level, std::mt19937_64& random);

/// The same on a board, where none is the pass. Requires a position that has an option.
std::optional<BoardCell> computerMove(const CellAdvice& advice, Opponent level, std::mt19937_64& random);

} // namespace grundyscope
