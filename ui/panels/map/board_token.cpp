#include "ui/panels/map/board_token.h"

#include "core/games/play/computer_player.h"

#include <algorithm>

namespace grundyscope {

BoardToken::BoardToken(Document& document, MapFigureSource& source) : document_(document), source_(source)
{
    computerPause_.setParent(this);
    computerPause_.setObjectName("boardPause");
    connect(&source, &MapFigureSource::changed, this, &BoardToken::followBoard);
    connect(&document, &Document::inputsChanged, this, &BoardToken::awaitComputer);
    for (const auto replaced : {&Document::presetChosen, &Document::wasReset})
        connect(&document, replaced, this, &BoardToken::deselect);
    connect(&job_, &JobRunner::cancelled, this, &BoardToken::deselect);
    connect(&job_, &JobRunner::failed, this, &BoardToken::deselect);
}

void BoardToken::followBoard()
{
    const std::shared_ptr<const MapGrid> grid = source_.grid();
    const BoardPointer board = grid ? grid->board() : nullptr;
    const bool isAfterPass = board_ && board && board == board_->rules().withoutPass;
    if (isAfterPass || std::exchange(board_, board) == board) return emit changed();
    const std::optional<BoardCell> selected = std::exchange(isPlaying_, false) ? start_ : cell_;
    setPassed(false);
    place(board && selected && board->knows(*selected) ? selected : std::nullopt);
}

/// The source is told later, since it may be the one that is calling.
void BoardToken::setPassed(bool hasPassed)
{
    if (std::exchange(hasPassed_, hasPassed) == hasPassed) return;
    QMetaObject::invokeMethod(this, [this] { source_.setPassUsed(hasPassed_); }, Qt::QueuedConnection);
}

void BoardToken::place(std::optional<BoardCell> cell)
{
    cell_ = aim_ = cell;
    judged_.reset();
    computerPause_.stop();
    job_.abandon();
    if (cell)
        job_.start(
            [board = hasPassed_ ? board_->rules().withoutPass : board_, at = *cell](const Progress& progress) {
                Judged judged{adviseOn(*board, at, progress), {}};
                judged.explanation = explainCell(*board, judged.advice);
                return judged;
            },
            [this](Judged judged) {
                judged_ = std::move(judged);
                awaitComputer();
                emit changed();
            });
    emit changed();
}

void BoardToken::choose(BoardCell cell)
{
    if (!board_ || !board_->knows(cell)) return;
    if (!isPlaying_) return place(cell);
    if (!awaitsPerson()) return;
    if (std::ranges::binary_search(judged_->advice.options, cell)) return move(cell);
    lastMove_ = tr("No move leads to %1.").arg(QString::fromStdString(nameOf(cell)));
    emit changed();
}

void BoardToken::aimAt(BoardCell cell)
{
    if (!isPlaying_) return choose(cell);
    aim_ = cell;
    emit changed();
}

void BoardToken::deselect()
{
    isPlaying_ = false;
    setPassed(false);
    place(std::nullopt);
}

void BoardToken::setPlaying(bool isPlaying)
{
    if (isPlaying == isPlaying_ || (isPlaying && !canPlay())) return emit changed();
    constexpr BoardCell usual{10, 15};
    const BoardCell corner = board_->corner();
    if (isPlaying) start_ = cell_.value_or(BoardCell{std::min(usual.x, corner.x), std::min(usual.y, corner.y)});
    isPlaying_ = isPlaying;
    setPassed(false);
    moves_ = 0;
    lastMove_.clear();
    place(start_);
    if (isPlaying) emit playBegan(start_);
}

void BoardToken::pass()
{
    if (mayPass()) move(std::nullopt);
}

void BoardToken::move(std::optional<BoardCell> toOrPass)
{
    lastMove_ = toOrPass ? tr("%1 moved to %2.").arg(nameOfMover(moves_), QString::fromStdString(nameOf(*toOrPass)))
                         : tr("%1 passed.").arg(nameOfMover(moves_));
    ++moves_;
    setPassed(hasPassed_ || !toOrPass);
    place(toOrPass ? toOrPass : cell_);
}

void BoardToken::awaitComputer()
{
    isUnderWay() && isComputers(moves_) ? computerPause_.start() : computerPause_.stop();
}

void BoardToken::moveForComputer()
{
    move(computerMove(judged_->advice, document_.inputs().position.opponent, random_));
}

QString BoardToken::nameOfMover(int move) const
{
    if (!hasComputer()) return tr("Player %1").arg(move % 2 + 1);
    return isComputers(move) ? tr("The computer") : tr("You");
}

QString BoardToken::stateOfPlay() const
{
    QString turn;
    if (isUnderWay()) {
        turn = isComputers(moves_) ? tr("The computer's move.")
               : hasComputer()     ? tr("Your move: click a shaded cell.")
                                   : tr("%1 to move.").arg(nameOfMover(moves_));
    } else if (judged_) {
        const int winner = judged_->advice.value != 0 ? moves_ : moves_ + 1;
        turn = hasComputer() && !isComputers(winner) ? tr("No move is left. You win!")
                                                     : tr("No move is left. %1 wins.").arg(nameOfMover(winner));
    }
    return (lastMove_ + " " + turn +
            (hasPassed_ && isUnderWay() ? tr(" The pass is used, so the board shows the values without it.")
                                        : QString()))
        .trimmed();
}

} // namespace grundyscope
