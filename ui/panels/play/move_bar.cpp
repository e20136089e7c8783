#include "ui/panels/play/move_bar.h"

#include "core/base/whole_number.h"
#include "core/games/play/computer_player.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/play/play_actions.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QToolButton>

#include <limits>

namespace grundyscope {

MoveBar::MoveBar(Match& match, HeapBoard& board, QAction* explain) : match_(match), board_(board)
{
    take_->setToolTip(tr("How many counters to take from the chosen heap. Enter takes them"));
    take_->setAlignment(Qt::AlignCenter);
    take_->installEventFilter(this);

    hint_ = addPlayAction(*this, "hint", tr("&Hint"), tr("Aim a good move"), {Qt::Key_H}, "lightbulb",
                          [this] { giveHint(); });
    takeBack_ = addPlayAction(*this, "takeBack", tr("Take &Back"), tr("Return to before your last move"),
                              {Qt::Key_Backspace}, "arrow-90deg-left", [&match] { match.takeBack(); });
    addPlayAction(*this, "restart", tr("&Restart"), tr("Start this game again from its set-up"), {Qt::Key_R},
                  "skip-start", [&match] { match.restart(); });

    QLayout* buttons = makeRow({});
    for (QAction* action : actions() + QList{explain}) {
        QToolButton* button = makeButtonFor(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the focus on the board.
        buttons->addWidget(button);
    }
    grid_->setContentsMargins({});
    grid_->addLayout(makeRow({play_, take_, fromHeap_, pass_, gapOf(8)}), 1, 0);
    grid_->addLayout(buttons, 1, 2);
    grid_->setColumnStretch(1, 1);

    connect(take_, &QLineEdit::textEdited, this, &MoveBar::aimTyped);
    connect(take_, &QLineEdit::returnPressed, this, &MoveBar::playTyped);
    connect(&board, &HeapBoard::choiceChanged, this, &MoveBar::showChoice);
    connect(&board, &HeapBoard::refused, note_, &NoteLabel::warn);
    connect(&board, &HeapBoard::digitTyped, this, [this](const QString& digit) {
        take_->setFocus();
        take_->setText(digit);
        aimTyped();
    });
    connect(&match, &Match::changed, this, &MoveBar::showState);
    followTextSize(*this, [this] {
        placeNote();
        showState();
    });
}

bool MoveBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) return QWidget::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_Escape) return false;
    board_.setFocus();
    QCoreApplication::sendEvent(&board_, event);
    event->accept();
    return true;
}

/// Between the buttons, or above them where it would be squeezed into a column of single words.
void MoveBar::placeNote()
{
    grid_->removeWidget(note_);
    if (width() < scaledWithText(820))
        grid_->addWidget(note_, 0, 0, 1, 3);
    else
        grid_->addWidget(note_, 1, 1);
}

void MoveBar::showState()
{
    const MatchState& state = *match_.state();
    if (take_->hasFocus() || play_->hasFocus() || pass_->hasFocus()) board_.setFocus();
    for (QWidget* part : QWidgetList{play_, take_, fromHeap_}) part->setEnabled(state.awaitsPerson());
    pass_->setVisible(state.hasPass);
    pass_->setEnabled(state.awaitsPerson() && state.advice->mayPass);
    hint_->setEnabled(state.awaitsPerson());
    takeBack_->setEnabled(state.hasPersonMoved());

    Heap largest = 0;
    for (const HeapSetup& heap : state.setUp.heaps) largest = std::max(largest, heap.size);
    take_->setFixedWidth(std::max(scaledWithText(56), fontMetrics().horizontalAdvance(textOf(largest)) + 24));

    showChoice();
    if (state.advice && state.advice->winner == Winner::Unknown && state.setUp.opponent != Opponent::Person)
        note_->setNote(tr("Unsolved: the computer may err."));
    if (!state.restartNote.isEmpty()) note_->warn(state.restartNote);
}

void MoveBar::showChoice()
{
    const Move& choice = board_.choice();
    fromHeap_->setText(tr("from heap %1").arg(nameOfHeap(choice.heap)));
    note_->setNote({});
    if (!isTyping_) take_->setText(choice.changesHeap() ? textOf(choice.take) : QString());
}

/// Where the take may split the heap in several ways, the aimed one counts, or else the first.
Move MoveBar::typedMove() const
{
    const Heap take = parseWholeNumber(take_->text().toStdString(), "The take", 0, std::numeric_limits<Heap>::max());
    const Move typed{board_.choice().heap, take};
    if (board_.choice().take == typed.take && board_.choice().changesHeap()) return board_.choice();
    if (!match_.state()->advice || match_.state()->isOver()) return typed;

    const AdvisedHeap& heap = match_.state()->advice->heaps[typed.heap];
    const Move nearest = heap.hasMove() ? moveNearest(typed.take, typed.heap, heap.options, heap.size) : typed;
    return nearest.take == typed.take ? nearest : typed;
}

void MoveBar::aimTyped()
{
    const QScopedValueRollback typing(isTyping_, true);
    try {
        board_.choose(typedMove());
    } catch (const InputError&) {
        board_.choose({board_.choice().heap}); // It may be half typed. Enter will name the fault.
    }
}

void MoveBar::playTyped()
{
    if (take_->text().isEmpty()) return note_->warn(tr("Click a counter, or type how many to take."));
    try {
        take_->selectAll();
        board_.play(typedMove());
    } catch (const InputError& error) {
        note_->warn(error.what());
    }
}

void MoveBar::giveHint()
{
    const Advice& advice = *match_.state()->advice;
    const Move move = bestMove(advice);
    board_.setFocus();
    if (move.isPass) return note_->setNote(tr("Passing wins."));
    board_.choose(move);
    if (advice.winner == Winner::First)
        note_->setNote(tr("This move wins. Enter plays it."));
    else if (advice.winner == Winner::Second)
        note_->setNote(tr("No move wins against best play. Take little, and hope for a slip."));
    else
        note_->setNote(tr("The winner is unknown here. This move is only a legal one."));
}

} // namespace grundyscope
