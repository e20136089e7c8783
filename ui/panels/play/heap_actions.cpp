#include "ui/panels/play/heap_actions.h"

#include "ui/document/document.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/play/own_rule_dialog.h"
#include "ui/panels/play/play_actions.h"

#include <limits>

namespace grundyscope {
namespace {

void changeChosenHeap(Document& document, const HeapBoard& board, const QString& label,
                      const std::function<void(HeapSetup&)>& change)
{
    const std::size_t heap = board.choice().heap;
    if (heap >= document.inputs().position.heaps.size()) return;
    document.edit(label, [&](Inputs& inputs) { change(inputs.position.heaps[heap]); });
}

void askForOwnRule(Document& document, HeapBoard& board)
{
    const Inputs& inputs = document.inputs();
    const std::size_t heap = board.choice().heap;
    if (heap >= inputs.position.heaps.size()) return;

    auto* dialog = new OwnRuleDialog(heap, inputs.position.heaps[heap].rule, inputs.rule, &board);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &board, [&document, dialog, heap] {
        document.edit(HeapBoard::tr("set a heap's rule"), [&](Inputs& changed) {
            if (heap < changed.position.heaps.size()) changed.position.heaps[heap].rule = dialog->rule();
        });
    });
    dialog->open();
}

void addHeapAtEnd(Document& document, HeapBoard& board)
{
    if (document.inputs().position.heaps.size() >= mostHeapsInStudy) {
        emit board.refused(HeapBoard::tr("The table holds at most %1 heaps.").arg(textOf(mostHeapsInStudy)));
        return;
    }
    document.edit(HeapBoard::tr("add a heap"), [](Inputs& inputs) { inputs.position.heaps.push_back({3}); });
    board.chooseOnceShown(document.inputs().position.heaps.size() - 1);
}

void removeChosenHeap(Document& document, const HeapBoard& board)
{
    const auto heap = static_cast<std::ptrdiff_t>(board.choice().heap);
    document.edit(HeapBoard::tr("remove a heap"), [&](Inputs& inputs) {
        std::vector<HeapSetup>& heaps = inputs.position.heaps;
        if (heaps.size() > 1 && heap < std::ssize(heaps)) heaps.erase(heaps.begin() + heap);
    });
}

} // namespace

QList<QAction*> makeHeapActions(Document& document, HeapBoard& board)
{
    QList<QAction*> actions;
    const auto add = [&](const char* name, const QString& text, const QString& tip, const QList<QKeySequence>& keys,
                         const char* icon, auto perform) {
        actions << makePlayAction(&board, name, text, tip, keys, icon);
        QObject::connect(actions.back(), &QAction::triggered, &board, perform);
    };

    add("shrinkHeap", HeapBoard::tr("Small&er Heap"), HeapBoard::tr("Start this heap with one counter fewer"),
        {Qt::Key_Minus}, "dash-lg", [&] {
            changeChosenHeap(document, board, HeapBoard::tr("resize a heap"),
                             [](HeapSetup& heap) { heap.size -= heap.size > 0 ? 1 : 0; });
        });
    add("growHeap", HeapBoard::tr("&Larger Heap"), HeapBoard::tr("Start this heap with one counter more"),
        {Qt::Key_Plus, Qt::Key_Equal}, "plus-lg", [&] {
            changeChosenHeap(document, board, HeapBoard::tr("resize a heap"), [](HeapSetup& heap) {
                heap.size += heap.size < std::numeric_limits<Heap>::max() ? 1 : 0;
            });
        });
    add("heapRule", HeapBoard::tr("R&ule of the Heap…"), HeapBoard::tr("Give this heap a rule of its own"),
        {Qt::Key_F2}, "pencil", [&] { askForOwnRule(document, board); });
    add("removeHeap", HeapBoard::tr("Remo&ve Heap"),
        HeapBoard::tr("Take this heap off the table, unless it is the last"), {Qt::Key_Delete}, "trash3",
        [&] { removeChosenHeap(document, board); });
    add("addHeap", HeapBoard::tr("&Add Heap"), HeapBoard::tr("Put another heap on the table"),
        {Qt::Key_A, Qt::Key_Insert}, "plus-square-dotted", [&] { addHeapAtEnd(document, board); });
    return actions;
}

QList<QAction*> makeReadyPositionActions(Document& document, QObject* parent)
{
    struct Ready {
        QString title;
        QString tip;
        std::vector<HeapSetup> heaps;
        std::string max;
    };
    const std::vector<Ready> positions{
        {HeapBoard::tr("Nim on &3, 4, 5"), HeapBoard::tr("The classic first lesson"), {{3}, {4}, {5}}, "n"},
        {HeapBoard::tr("Nim on &1, 3, 5, 7"), HeapBoard::tr("The Marienbad game"), {{1}, {3}, {5}, {7}}, "n"},
        {HeapBoard::tr("&21 Counters, Take 1 to 3"), HeapBoard::tr("The value is n mod 4"), {{21}}, "3"},
        {HeapBoard::tr("At Most Half, on &6, 10, 13"),
         HeapBoard::tr("Values are no longer sizes"),
         {{6}, {10}, {13}},
         "floor(n/2)"}};

    QList<QAction*> actions;
    for (const Ready& ready : positions) {
        const QString number = QString::number(actions.size() + 1);
        const QString tip = HeapBoard::tr("%1. Sets the study's rule to max = %2");
        actions << makePlayAction(parent, "readyPosition" + number, ready.title,
                                  tip.arg(ready.tip, QString::fromStdString(ready.max)), {"Alt+" + number});
        QObject::connect(actions.back(), &QAction::triggered, &document, [&document, ready] {
            document.typing().flush();
            document.edit(HeapBoard::tr("choose a ready position"), [&](Inputs& inputs) {
                inputs.rule = {};
                inputs.rule.setFormula(Bound::Max, ready.max);
                inputs.position.heaps = ready.heaps;
            });
        });
    }
    return actions;
}

} // namespace grundyscope
