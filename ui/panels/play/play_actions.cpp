#include "ui/panels/play/play_actions.h"

#include "ui/figure/scene/scene.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/play/own_rule_dialog.h"
#include "ui/widgets/actions.h"

#include <limits>

namespace grundyscope {

QAction* addPlayAction(QWidget& owner, const QString& name, const QString& text, const QString& tip,
                       const QList<QKeySequence>& keys, const QString& icon, const std::function<void()>& perform)
{
    QAction* action = addMenuEntry(owner, Menu::Edit, name, text, tip, {}, perform);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    giveButtonIcon(action, icon);
    return action;
}

void addHeapActions(HeapBoard& board, Document& document)
{
    const auto resize = [&](Heap step, Heap limit) {
        document.edit(QObject::tr("resize a heap"), [&](Inputs& inputs) {
            std::vector<HeapSetup>& heaps = inputs.position.heaps;
            const std::size_t heap = board.choice().heap;
            if (heap < heaps.size() && heaps[heap].size != limit) heaps[heap].size += step;
        });
    };
    addPlayAction(board, "shrinkHeap", QObject::tr("Small&er Heap"),
                  QObject::tr("Start this heap with one counter fewer"), {Qt::Key_Minus}, "dash-lg",
                  [resize] { resize(-1, 0); });
    addPlayAction(board, "growHeap", QObject::tr("&Larger Heap"), QObject::tr("Start this heap with one counter more"),
                  {Qt::Key_Plus, Qt::Key_Equal}, "plus-lg", [resize] { resize(1, std::numeric_limits<Heap>::max()); });
    addPlayAction(board, "heapRule", QObject::tr("R&ule of the Heap…"), QObject::tr("Give this heap a rule of its own"),
                  {Qt::Key_F2}, "pencil", [&] { askForOwnRule(document, board.choice().heap, &board); });

    const auto removeHeap = [&] {
        document.edit(QObject::tr("remove a heap"), [&](Inputs& inputs) {
            std::vector<HeapSetup>& heaps = inputs.position.heaps;
            const auto heap = static_cast<std::ptrdiff_t>(board.choice().heap);
            if (heaps.size() > 1 && heap < std::ssize(heaps)) heaps.erase(heaps.begin() + heap);
        });
    };
    addPlayAction(board, "removeHeap", QObject::tr("Remo&ve Heap"),
                  QObject::tr("Take this heap off the table, unless it is the last"), {Qt::Key_Delete}, "trash3",
                  removeHeap);

    const auto addHeap = [&] {
        if (document.inputs().position.heaps.size() >= mostHeapsInStudy) {
            emit board.refused(QObject::tr("The table holds at most %1 heaps.").arg(textOf(mostHeapsInStudy)));
            return;
        }
        document.edit(QObject::tr("add a heap"), [](Inputs& inputs) { inputs.position.heaps.push_back({3}); });
        board.chooseOnceShown(document.inputs().position.heaps.size() - 1);
    };
    addPlayAction(board, "addHeap", QObject::tr("&Add Heap"), QObject::tr("Put another heap on the table"),
                  {Qt::Key_A, Qt::Key_Insert}, "plus-square-dotted", addHeap);
}

} // namespace grundyscope
