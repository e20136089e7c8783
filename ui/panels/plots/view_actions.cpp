#include "ui/panels/plots/view_actions.h"

#include "ui/figure/paint/figure_view.h"
#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>

namespace grundyscope {
namespace {

/// Calls `refresh` now, and whenever the view changes.
void followView(Document& document, QAction* action, const std::function<void()>& refresh)
{
    QObject::connect(&document, &Document::viewChanged, action, refresh);
    QObject::connect(&document, &Document::wasReset, action, refresh);
    refresh();
}

QAction* makeLogAxesSwitch(Document& document, QObject& parent)
{
    QAction* action = makeAction(&parent, "logAxes", QObject::tr("&Log Axes"),
                                 QObject::tr("On logarithmic axes, self-similarity shows as repetition"), Qt::Key_F6);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &document, [&document](bool isOn) {
        document.changeView([&](View& view) { view.logHeaps = view.logValues = isOn; });
    });
    followView(document, action,
               [&document, action] { action->setChecked(document.view().logHeaps && document.view().logValues); });
    return action;
}

} // namespace

ViewSwitches makeViewSwitches(Document& document, QObject& parent)
{
    const auto makeSwitch = [&](bool View::* member, const char* name, const QString& text, const QString& tip,
                                const QKeySequence& shortcut) {
        QAction* action = makeAction(&parent, name, text, tip, shortcut);
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &document, [&document, member](bool isOn) {
            document.changeView([&](View& view) { view.*member = isOn; });
        });
        followView(document, action, [&document, action, member] { action->setChecked(document.view().*member); });
        return action;
    };
    return {makeLogAxesSwitch(document, parent),
            makeSwitch(&View::logHeaps, "logHeaps", QObject::tr("Log n Axis"),
                       QObject::tr("Make the n axis logarithmic"), {}),
            makeSwitch(&View::logValues, "logValues", QObject::tr("Log Value Axis"),
                       QObject::tr("Make the value axis logarithmic"), {}),
            makeSwitch(&View::showsScale, "showScale", QObject::tr("Mark the &Scale"),
                       QObject::tr("Frame the copies of the picture, and lay one over the next"), Qt::CTRL | Qt::Key_M),
            makeSwitch(&View::joinsGenerations, "joinGenerations", QObject::tr("&Join Each Generation"),
                       QObject::tr("Draw a thin line along each generation, where single heaps show"), {}),
            makeSwitch(&View::showsBounds, "showBounds", QObject::tr("Draw min(n) and ma&x(n)"),
                       QObject::tr("Draw the bounds over g(n). Where single heaps show, they have handles to drag"),
                       Qt::CTRL | Qt::Key_B),
            makeSwitch(&View::marksChanges, "markChanges", QObject::tr("Mark What the Edits C&hanged"),
                       QObject::tr("Ring the heaps whose value differs from the unedited rule's"), {})};
}

QAction* makeDifferenceSwitch(Document& document, FigureView& plots)
{
    QAction* action =
        makeAction(&plots, "showDifference", QObject::tr("Plot &n − g(n)"),
                   QObject::tr("Show the second plot, even if it is only a diagonal, or fold it away"), Qt::Key_F7);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &document, [&document](bool isOn) {
        document.changeView([&](View& view) { view.showsDifference = view.keepsDiagonal = isOn; });
    });
    const auto refresh = [&document, &plots, action] {
        const View& view = document.view();
        action->setChecked(view.showsDifference && (view.keepsDiagonal || !plots.figure().scene.hidesDiagonal));
    };
    QObject::connect(&plots, &FigureView::drawn, action, refresh);
    followView(document, action, refresh);
    return action;
}

QList<QAction*> makeColoringActions(Document& document, QObject& parent)
{
    auto* group = new QActionGroup(&parent);
    const auto addColoring = [&](Coloring coloring, const char* name, const QString& text, const QString& shortText,
                                 const QString& tip) {
        QAction* action = group->addAction(makeAction(&parent, name, text, tip));
        action->setIconText(shortText);
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, coloring] { document.changeView([&](View& view) { view.coloring = coloring; }); });
        followView(document, action,
                   [&document, action, coloring] { action->setChecked(document.view().coloring == coloring); });
    };
    addColoring(Coloring::Generation, "colorGeneration", QObject::tr("Color by &Generation"), QObject::tr("generation"),
                QObject::tr("A heap's generation is how many earlier heaps have its value"));
    addColoring(Coloring::Zeros, "colorZeros", QObject::tr("Color the L&osing Heaps"), QObject::tr("losing heaps"),
                QObject::tr("From a heap with g = 0, the player to move loses"));
    addColoring(Coloring::None, "colorNone", QObject::tr("No &Coloring"), QObject::tr("none"),
                QObject::tr("All dots in one color"));
    addColoring(Coloring::Ramp, "colorRamp", QObject::tr("Color All Generations on a Ra&mp"), QObject::tr("ramp"),
                QObject::tr("One ramp of color from the first generation to the latest, where eight do not reach"));
    addColoring(Coloring::Rarity, "colorRarity", QObject::tr("Color the &Rare Heaps"), QObject::tr("rare heaps"),
                QObject::tr("In a game that splits, few heaps lie in the sparse space"));
    const auto offerRarity = [&document, rarity = group->actions().back()] {
        rarity->setVisible(rarity->isChecked() ||
                           (document.results() && document.results()->game()->offers().splitting));
    };
    QObject::connect(&document, &Document::resultsChanged, group, offerRarity);
    followView(document, group->actions().back(), offerRarity);
    return group->actions();
}

ZoomActions makeZoomActions(Document& document, Navigator& navigator, ValueAxes& valueAxes)
{
    const auto make = [&](const char* name, const QString& text, const QString& tip, const QKeySequence& shortcut,
                          const auto& act) {
        QAction* action = makeAction(&navigator, name, text, tip, shortcut);
        QObject::connect(action, &QAction::triggered, &navigator, act);
        return action;
    };
    const ZoomActions actions{make("zoomIn", QObject::tr("Zoom &In"),
                                   QObject::tr("Show half as many heaps; the wheel zooms too"), Qt::CTRL | Qt::Key_Plus,
                                   [&] { navigator.zoom(0.5); }),
                              make("zoomOut", QObject::tr("&Zoom Out"), QObject::tr("Show twice as many heaps"),
                                   Qt::CTRL | Qt::Key_Minus, [&] { navigator.zoom(2); }),
                              make("zoomValuesIn", QObject::tr("Zoom In on the &Values"),
                                   QObject::tr("Show the lower half of the values; Ctrl and the wheel zoom too"), {},
                                   [&] { valueAxes.zoom(0, 0.5); }),
                              make("zoomValuesOut", QObject::tr("Zoom Out on the Values"),
                                   QObject::tr("Show twice as many values"), {}, [&] { valueAxes.zoom(0, 2); }),
                              make("lockValues", QObject::tr("Lock the Value Axes"),
                                   QObject::tr("Keep the value axes as they are, whatever the rule does"),
                                   Qt::CTRL | Qt::Key_U, [&](bool isOn) { valueAxes.setLocked(isOn); }),
                              make("showAll", QObject::tr("Show &All"),
                                   QObject::tr("Zoom out to every heap and value; so does a double click"),
                                   Qt::CTRL | Qt::Key_0, [&] { navigator.showAll(); }),
                              make("viewBack", QObject::tr("&Back"), QObject::tr("Go back to the range before"),
                                   Qt::ALT | Qt::Key_Left, [&] { navigator.goBack(); }),
                              make("viewForward", QObject::tr("&Forward"), QObject::tr("Go forward to the range after"),
                                   Qt::ALT | Qt::Key_Right, [&] { navigator.goForward(); })};
    actions.zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    actions.lockValues->setCheckable(true);
    const auto refresh = [&document, &navigator, &valueAxes, actions] {
        const View& view = document.view();
        actions.lockValues->setChecked(view.locksValues());
        actions.lockValues->setIcon(themedIcon(view.locksValues() ? "lock" : "unlock"));
        actions.showAll->setEnabled(view.range || view.locksValues() || valueAxes.isHeld());
        actions.back->setEnabled(navigator.canGoBack());
        actions.forward->setEnabled(navigator.canGoForward());
    };
    followView(document, actions.showAll, refresh);
    QObject::connect(&valueAxes, &ValueAxes::heldChanged, actions.showAll, refresh);
    return actions;
}

} // namespace grundyscope
