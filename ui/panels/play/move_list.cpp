#include "ui/panels/play/move_list.h"

#include "core/games/option_words.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/play/match.h"
#include "ui/theme/text_size.h"

#include <QHeaderView>

namespace grundyscope {

MoveList::MoveList(Match& match) : match_(match)
{
    setObjectName("moveList");
    setAccessibleName(tr("Moves played"));
    setHeaderLabels({tr("Move"), tr("Heap"), tr("Take"), tr("Left")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(QAbstractItemView::NoSelection);
    setFocusPolicy(Qt::TabFocus);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Fixed);
    followTextSize(
        *this, [this] { header()->resizeSection(0, fontMetrics().horizontalAdvance("00.  " + tr("Computer")) + 14); });
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);

    connect(&match, &Match::changed, this, &MoveList::showState);
    showState();
}

void MoveList::showState()
{
    const MatchState& state = *match_.state();
    QList<QTreeWidgetItem*> rows;
    for (std::size_t number = 0; number < state.moves.size(); ++number) {
        const PlayedMove& move = state.moves[number];
        rows << new QTreeWidgetItem({QString("%1.  %2").arg(number + 1).arg(state.nameOfMover(number)),
                                     QString::number(move.heap + 1), textOf(move.take),
                                     QString::fromStdString(describeLeft(move, move.sizeBefore))});
    }
    clear();
    addTopLevelItems(rows);
    scrollToBottom();
}

} // namespace grundyscope
