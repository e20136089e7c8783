#pragma once

#include "core/games/play/advice.h"
#include "core/games/play/position.h"

#include <QCoreApplication>
#include <QString>

#include <memory>

namespace grundyscope {

struct PlayedMove : Move {
    Heap sizeBefore = 0;
    Heap lastTakeBefore = 0;
};

/// Where a heap on the table comes from. A split gives its second heap a row of its own.
struct HeapRow {
    std::size_t origin = 0; ///< The place in the set-up of the heap that it is, or was split from.
    Heap start = 0;         ///< Its size when it came to the table.
    Heap lastTake = 0;      ///< 0 before any move.
};

/// One moment of a game, as the Play tab shows it.
struct MatchState {
    Position setUp;
    QString rule; ///< The study's, in words.
    std::vector<Heap> sizes;
    std::vector<HeapRow> rows; ///< One for each size.
    std::vector<PlayedMove> moves;
    std::shared_ptr<const Advice> advice; ///< None while it is worked out, or if there is a problem.
    QString problem;

    /// These three change the heaps and the list of moves, and leave the advice as it is.
    void restart();
    void apply(const Move& move);
    void undoLastMove();

    /// Moves count from 0. With two people the opponent is player 2.
    bool isOpponents(std::size_t move) const { return (move % 2 == 0) == setUp.opponentStarts; }
    bool isComputers(std::size_t move) const { return setUp.opponent != Opponent::Person && isOpponents(move); }
    bool isOver() const { return advice && advice->isOver(); }
    bool awaitsPerson() const { return advice && !advice->isOver() && !isComputers(moves.size()); }
    bool hasPersonMoved() const { return moves.size() > (isComputers(0) ? 1U : 0U); }

    QString nameOfMover(std::size_t move) const;

    /// Whose move it is, or who has won.
    QString headline() const;

    /// The rules of this game, or why it has ended, or the problem.
    QString subline() const;

    Q_DECLARE_TR_FUNCTIONS(MatchState)
};

using MatchStatePointer = std::shared_ptr<const MatchState>;

} // namespace grundyscope
