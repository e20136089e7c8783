#pragma once

#include "ui/panels/play/board_layout.h"

class QPainter;

namespace grundyscope {

struct Colors;

/// What the board shows besides the game itself.
struct BoardMarks {
    std::size_t chosenHeap = 0;
    bool hasFocus = false;
    bool explains = true;
    std::optional<Move> aim{};           ///< The heap pointed at, and a legal move on it if one is aimed.
    bool takesFromLeft = false;          ///< That move takes the first counters of its row, not the last.
    std::optional<Nimber> valueLeft{};   ///< By that move.
    std::optional<double> buttonsLeft{}; ///< If the chosen heap's buttons show beside its caption.
};

void paintBoard(QPainter& painter, const MatchState& state, const BoardLayout& layout, const BoardMarks& marks,
                const Colors& colors);

} // namespace grundyscope
