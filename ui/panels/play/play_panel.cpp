#include "ui/panels/play/play_panel.h"

#include "ui/document/document.h"
#include "ui/panels/play/heap_actions.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/play/lesson_pane.h"
#include "ui/panels/play/match.h"
#include "ui/panels/play/move_bar.h"
#include "ui/panels/play/move_list.h"
#include "ui/panels/play/play_actions.h"
#include "ui/panels/play/setup_bar.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace grundyscope {

PlayPanel::PlayPanel(Document& document)
    : match_(new Match(document)),
      offered_(new QActionGroup(this)),
      board_(new HeapBoard(*match_)),
      moveList_(new MoveList(*match_)),
      below_(new QWidget)
{
    setObjectName("playPanel");
    match_->setParent(this);
    offered_->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    offered_->setEnabled(false);

    QAction* explain =
        makePlayAction(this, "explain", tr("&Explain the Position"),
                       tr("Show or hide the values, the nim-sum and the winning moves"), {Qt::Key_E}, "eye");
    placeIn(Menu::View, explain);
    explain->setIconText(tr("Explain"));
    explain->setCheckable(true);
    explain->setChecked(true);

    auto* setupBar = new SetupBar(document);
    auto* moveBar = new MoveBar(*match_, *board_, explain);
    auto* lesson = new LessonPane(*match_, *board_);
    const QList<QAction*> heapActions = makeHeapActions(document, *board_);
    board_->setHeapActions(heapActions);
    setFocusProxy(board_);

    auto* belowRow = new QHBoxLayout(below_);
    belowRow->setContentsMargins({});
    belowRow->addWidget(lesson, 5);
    belowRow->addWidget(moveList_, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(8);
    column->addWidget(setupBar);
    column->addWidget(board_, 1);
    column->addWidget(moveBar);
    column->addWidget(below_, 100);

    offer(moveBar->actions());
    offer(setupBar->actions());
    offer(heapActions);
    offer({explain});

    connect(explain, &QAction::toggled, board_, &HeapBoard::setExplains);
    connect(explain, &QAction::toggled, lesson, &QWidget::setVisible);
    connect(setupBar, &SetupBar::finished, board_, qOverload<>(&QWidget::setFocus));
    connect(match_, &Match::changed, this, [this, belowRow] {
        const bool needsRoom =
            std::ranges::any_of(match_->state()->setUp.heaps, BoardLayout::hasLongNumbers, &HeapSetup::size);
        belowRow->setStretchFactor(moveList_, needsRoom ? 4 : 2);
        shareHeight();
    });
    connect(match_, &Match::restarted, &document.messages(), &Messages::status);
    connect(explain, &QAction::toggled, this, &PlayPanel::shareHeight);
    followTextSize(*this, [this] { shareHeight(); });
}

void PlayPanel::setPresenting(bool isPresenting)
{
    board_->setPresenting(isPresenting);
    shareHeight();
}

/// The heaps come first, and the lesson takes what they leave.
void PlayPanel::shareHeight()
{
    const int line = fontMetrics().height();
    const bool isPresenting = board_->isPresenting();
    const int least = (isPresenting ? 1 : 4) * line + 20;
    const int spare = board_->height() + below_->height() - board_->comfortableHeight();
    below_->setMinimumHeight(least);
    below_->setMaximumHeight(isPresenting ? least : std::clamp(spare, least, 10 * line + 6));
    below_->setHidden(isPresenting && !board_->explains());
    moveList_->setHidden(isPresenting || match_->state()->moves.empty());
}

void PlayPanel::resizeEvent(QResizeEvent*)
{
    shareHeight();
}

void PlayPanel::offer(const QList<QAction*>& actions)
{
    QAction* separator = makeSeparator(this);
    placeIn(menuOf(actions.front()), separator);
    addAction(separator);
    addActions(actions);
    for (QAction* action : actions) offered_->addAction(action);
}

void PlayPanel::showEvent(QShowEvent*)
{
    offered_->setEnabled(true);
    match_->setActive(true);
}

void PlayPanel::hideEvent(QHideEvent*)
{
    offered_->setEnabled(false);
    match_->setActive(false);
}

} // namespace grundyscope
