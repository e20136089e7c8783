#pragma once

#include "core/display/words/explanation.h"
#include "ui/panels/map/map_figure_source.h"
#include "ui/widgets/delay.h"

#include <random>

namespace grundyscope {

/// The selected position of a board. In play it is the token that both sides move.
class BoardToken : public QObject {
    Q_OBJECT

public:
    struct Judged {
        CellAdvice advice;
        Explanation explanation;
    };

    BoardToken(Document& document, MapFigureSource& source);

    /// That of the map, or null if it shows none.
    const BoardPointer& board() const { return board_; }
    std::optional<BoardCell> cell() const { return cell_; }
    /// Where the keyboard is. In play it moves without the token.
    std::optional<BoardCell> aim() const { return aim_; }
    /// Of cell(), once it is worked out.
    const std::optional<Judged>& judged() const { return judged_; }

    /// Selects a position, or in play moves there if that is allowed.
    void choose(BoardCell cell);
    void aimAt(BoardCell cell);
    void deselect();

    bool canPlay() const { return board_ && board_->isComplete() && board_->rules().optionsOf; }
    bool isPlaying() const { return isPlaying_; }
    bool isOver() const { return isPlaying_ && judged_ && !isUnderWay(); }
    /// A person moves first, from the selected position.
    void setPlaying(bool isPlaying);
    bool mayPass() const { return awaitsPerson() && judged_->advice.mayPass; }
    void pass();
    /// In play: the last move, and whose turn it is or who has won.
    QString stateOfPlay() const;

signals:
    void changed();
    void playBegan(grundyscope::BoardCell start);

private:
    void followBoard();
    void setPassed(bool hasPassed);
    void place(std::optional<BoardCell> cell);
    void move(std::optional<BoardCell> toOrPass);
    void moveForComputer();
    bool hasComputer() const { return document_.inputs().position.opponent != Opponent::Person; }
    bool isComputers(int move) const { return hasComputer() && move % 2 == 1; }
    bool isUnderWay() const { return isPlaying_ && judged_ && !judged_->advice.options.empty(); }
    bool awaitsPerson() const { return isUnderWay() && !isComputers(moves_); }
    QString nameOfMover(int move) const;
    void awaitComputer();

    Document& document_;
    MapFigureSource& source_;
    BoardPointer board_;
    std::optional<BoardCell> cell_;
    std::optional<BoardCell> aim_;
    std::optional<Judged> judged_;

    bool isPlaying_ = false;
    BoardCell start_;
    int moves_ = 0;
    bool hasPassed_ = false;
    QString lastMove_;
    std::mt19937_64 random_{std::random_device()()};
    Delay computerPause_{800, [this] { moveForComputer(); }};
    JobRunner job_{document_.jobs(), tr("Listing the options")};
};

} // namespace grundyscope
