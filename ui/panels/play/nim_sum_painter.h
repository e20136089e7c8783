#pragma once

#include "ui/panels/play/board_painter.h"

namespace grundyscope {

/// The part of paintBoard() that explains the position. Requires advice.
void paintNimSum(QPainter& painter, const MatchState& state, const BoardLayout& layout, const BoardMarks& marks,
                 const Colors& colors);

} // namespace grundyscope
