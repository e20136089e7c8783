#include "ui/panels/play/play_panel.h"

#include "core/games/option_words.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/play/lesson_pane.h"
#include "ui/panels/play/move_bar.h"
#include "ui/panels/play/play_actions.h"
#include "ui/panels/play/setup_bar.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace grundyscope {
namespace {

/// The moves played so far.
QWidget* makeMoveList(const Match& match)
{
    auto* list = named(new QTreeWidget, "moveList", QObject::tr("Moves played"));
    list->setHeaderLabels({QObject::tr("Move"), QObject::tr("Heap"), QObject::tr("Take"), QObject::tr("Left")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    followTextSize(*list, [list] {
        list->header()->resizeSection(0, list->fontMetrics().horizontalAdvance("00.  " + QObject::tr("Computer")) + 14);
    });
    list->header()->setStretchLastSection(false);
    list->header()->setSectionsMovable(false);

    QObject::connect(&match, &Match::changed, list, [list, &match] {
        const MatchState& state = *match.state();
        QList<QTreeWidgetItem*> rows;
        for (std::size_t number = 0; number < state.moves.size(); ++number) {
            const PlayedMove& move = state.moves[number];
            const QString mover = QString("%1.  %2").arg(number + 1).arg(state.nameOfMover(number));
            if (move.isPass)
                rows << new QTreeWidgetItem({mover, QObject::tr("pass")});
            else
                rows << new QTreeWidgetItem({mover, nameOfHeap(move.heap), textOf(move.take),
                                             QString::fromStdString(describeLeft(move, move.sizeBefore))});
        }
        list->clear();
        list->addTopLevelItems(rows);
        list->scrollToBottom();
    });
    return list;
}

} // namespace

PlayPanel::PlayPanel(Document& document) : match_(new Match(document)), moveList_(makeMoveList(*match_))
{
    setObjectName("playPanel");
    match_->setParent(this);
    offered_->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    offered_->setEnabled(false);

    QAction* explain = addPlayAction(*this, "explain", tr("&Explain the Position"),
                                     tr("Show or hide the values, the nim-sum and the winning moves"), {Qt::Key_E},
                                     "eye", [this] { shareHeight(); });
    explain->setIconText(tr("Explain"));
    explain->setCheckable(true);

    auto* setupBar = new SetupBar(document);
    auto* moveBar = new MoveBar(*match_, *board_, explain);
    auto* lesson = new LessonPane(*match_, *board_);
    lesson->hide(); // It would give the game away.
    addHeapActions(*board_, document);
    board_->setHeapActions(board_->actions());
    setFocusProxy(board_);

    QBoxLayout* belowRow = makeRow({{lesson, 5}, {moveList_, 2}});
    below_->setLayout(belowRow);
    setLayout(makeColumn({setupBar, {board_, 1}, moveBar, {below_, 100}}, 8, {10, 8, 10, 8}));

    for (const QList<QAction*>& group : {moveBar->actions(), setupBar->actions(), board_->actions(), {explain}}) {
        offer(*this, group.front() == explain ? Menu::View : Menu::Edit, QList{makeSeparator(this)} + group);
        for (QAction* action : group) offered_->addAction(action);
    }

    connect(explain, &QAction::toggled, board_, &HeapBoard::setExplains);
    connect(explain, &QAction::toggled, lesson, &QWidget::setVisible);
    connect(setupBar, &SetupBar::finished, board_, qOverload<>(&QWidget::setFocus));
    connect(match_, &Match::changed, this, [this, belowRow] {
        const bool needsRoom =
            std::ranges::any_of(match_->state()->setUp.heaps, BoardLayout::hasLongNumbers, &HeapSetup::size);
        belowRow->setStretchFactor(moveList_, needsRoom ? 4 : 2);
        shareHeight();
    });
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
    const int most = std::max(least, qRound(10 * line / textScale()) + 6);
    below_->setMinimumHeight(least);
    below_->setMaximumHeight(isPresenting || !board_->explains() ? least : std::clamp(spare, least, most));
    below_->setHidden(isPresenting && !board_->explains());
    moveList_->setHidden(isPresenting || (board_->explains() && match_->state()->moves.empty()));
}

void PlayPanel::setActive(bool active)
{
    offered_->setEnabled(active);
    match_->setActive(active);
}

} // namespace grundyscope
