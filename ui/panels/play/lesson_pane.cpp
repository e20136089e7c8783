#include "ui/panels/play/lesson_pane.h"

#include "core/display/words/advice_words.h"
#include "ui/figure/scene/scene.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"

namespace grundyscope {

LessonPane::LessonPane(Match& match, HeapBoard& board) : match_(match), board_(board)
{
    setObjectName("lesson");
    setFrameShape(QFrame::StyledPanel);
    fillBackground(*this, QPalette::Base);
    for (QLabel* label : {asProseLabel(verdict_, "verdict"), asProseLabel(reason_, "reason")}) {
        label->setFocusPolicy(Qt::NoFocus);
        label->setIndent(3);
    }
    setRelativeFont(*verdict_, 1.12, QFont::DemiBold);
    winningMoves_->setToolTip(tr("Click a move to see it on the board. Enter or a double click plays it"));
    winningMoves_->setFrameShape(QFrame::NoFrame);
    winningMoves_->setWordWrap(true);
    winningMoves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    winningMoves_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    winningMoves_->setResizeMode(QListView::Adjust);
    winningMoves_->setLayoutMode(QListView::Batched);
    winningMoves_->setMinimumHeight(20);

    glossary_->setNote(tr("Value: the least number that is the value of no heap one move away. "
                          "Nim-sum, xor: binary addition with no carry."));
    glossary_->setContentsMargins(3, 0, 0, 0);
    // In a low window it scrolls, rather than stop in the middle of a sentence.
    reasonRoom_->column().addWidget(reason_);
    reasonRoom_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    reasonRoom_->setMinimumHeight(1);

    setLayout(makeColumn({verdict_, reasonRoom_, {winningMoves_, 1}, glossary_}, 4, {14, 8, 6, 6}));

    const auto moveOf = [this](const QListWidgetItem* item) -> Move {
        return match_.state()->advice->winningMoves[static_cast<std::size_t>(winningMoves_->row(item))];
    };
    const auto aim = [&board, moveOf](const QListWidgetItem* item) {
        if (item) board.choose(moveOf(item));
    };
    connect(winningMoves_, &QListWidget::currentItemChanged, this, aim);
    connect(winningMoves_, &QListWidget::itemClicked, this, aim);
    connect(winningMoves_, &QListWidget::itemActivated, this, [&board, moveOf](const QListWidgetItem* item) {
        board.setFocus();
        board.play(moveOf(item));
    });
    connect(&board, &HeapBoard::resized, this, [this] {
        if (!match_.state()->advice) showState();
    });
    connect(&match, &Match::changed, this, &LessonPane::showState);
    showState();
}

void LessonPane::resizeEvent(QResizeEvent*)
{
    const int lines = height() / fontMetrics().height();
    reasonRoom_->setVisible(lines >= 3);
    winningMoves_->setVisible(lines >= 6);
    glossary_->setVisible(lines >= 9);
}

void LessonPane::showState()
{
    const QSignalBlocker whileRefilling(winningMoves_);
    winningMoves_->clear();
    const std::shared_ptr<const Advice>& advice = match_.state()->advice;
    if (!advice) {
        verdict_->clear();
        const QString& problem = match_.state()->problem;
        reason_->setText(board_.hasRoomFor(problem) ? QString() : problem);
        return;
    }

    verdict_->setText(QString::fromStdString(verdictOf(*advice)));
    QString reason = QString::fromStdString(nimSumOf(*advice) + ". " + reasonOf(*advice));
    if (advice->hasMoreMoves && !advice->winningMoves.empty())
        reason += tr(" The first %1 winning moves:").arg(textOf(mostWinningMoves));
    reason_->setText(reason);

    QStringList lines;
    for (const WinningMove& move : advice->winningMoves)
        lines << QString::fromStdString("▲  " + describeMove(move, *advice, lettersOfHeap(move.heap)) + ": " +
                                        whyItWins(move, *advice) + ".");
    winningMoves_->addItems(lines);
}

} // namespace grundyscope
