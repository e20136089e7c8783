#pragma once

#include "core/games/play/game_sum.h"
#include "ui/document/document.h"
#include "ui/widgets/delay.h"

#include <QCoreApplication>

#include <random>

namespace grundyscope {

struct PlayedMove : Move {
    Heap sizeBefore = 0;
};

/// Where a heap on the table comes from. A split gives its second heap a row of its own.
struct HeapRow {
    std::size_t origin = 0; ///< The place in the set-up of the heap that it is, or was split from.
    Heap start = 0;         ///< Its size when it came to the table.
};

/// "A" for the first heap on the table.
QString nameOfHeap(std::size_t place);

/// One moment of a game, as the Play tab shows it.
struct MatchState {
    Position setUp;
    bool hasPass = false; ///< At the start.
    QString rule;         ///< The study's, in words.
    std::vector<Heap> sizes;
    std::vector<HeapRow> rows; ///< One for each size.
    std::vector<PlayedMove> moves;
    std::shared_ptr<const Advice> advice; ///< None while it is worked out, or if there is a problem.
    QString problem;
    QString restartNote; ///< If a change of the inputs ended the game before. Stands until a person moves.

    /// These two change the heaps and the list of moves, and leave the advice as it is.
    void apply(const Move& move);
    void rewindTo(std::size_t moveCount);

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

/// The game being played from the study's set-up: its moves, its advice and the computer's replies.
/// The moves are its own; they are not in the study, and Undo does not cover them.
class Match : public QObject {
    Q_OBJECT

public:
    explicit Match(Document& document);

    /// What to show. It lags a move by a moment, so that the move and its advice appear together.
    const MatchStatePointer& state() const { return shown_; }

    /// Nothing is computed, and the computer does not move, while the match is out of sight.
    void setActive(bool active);

    /// Changes nothing unless a person is to move and the move is legal.
    void play(const Move& move);

    /// Back to before a person's last move.
    void takeBack();
    void restart();

    /// Works out the value that a legal move would leave, unless the position changes first.
    void preview(const Move& move, std::function<void(Nimber)> deliver);

signals:
    void changed();

private:
    void followInputs(const Inputs& before);
    void setUpAfresh();
    void playForComputer();
    void positionChanged();
    void proceed();
    void requestAdvice();
    void publish();

    Document& document_;
    MatchState now_;
    MatchStatePointer shown_;
    std::shared_ptr<const GameSum> game_;
    bool active_ = false;
    std::mt19937_64 random_{std::random_device()()};

    Delay patience_{120, [this] { publish(); }};
    Delay computerPause_{800, [this] { playForComputer(); }}; ///< Long enough to see one's own move before the reply.
    JobRunner adviceJob_{document_.jobs(), tr("Solving the position")};
    JobRunner previewJob_{document_.jobs(), tr("Trying the move")};
};

} // namespace grundyscope
