#pragma once

#include "core/formula/formula.h"
#include "core/games/two_heaps/board_fill.h"
#include "core/games/two_heaps/move_list.h"

namespace grundyscope {

/// The field of a list of moves, and the source of its errors.
constexpr const char* movesKey = "moves";

/// The moves of one item. A position with a heap that is negative or not whole is no move.
/// Throws InputError for a parameter with no value. Its runs throw for a move that raises a heap or lowers none.
std::unique_ptr<MoveSource> movesOfItem(const MoveItem& item, const ParameterValues& parameters,
                                        const Progress& progress);

} // namespace grundyscope
