#include "ui/panels/plots/view_actions.h"

#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace grundyscope {

void giveTwoIcons(QAction* action, const QString& unchecked, const QString& checked)
{
    action->setCheckable(true);
    action->setIcon(themedIcon(unchecked));
    action->setToolTip(tipWithShortcut(*action));
    QObject::connect(action, &QAction::toggled, action,
                     [=](bool isOn) { action->setIcon(themedIcon(isOn ? checked : unchecked)); });
}

ViewActions::ViewActions(Document& document, PlotArea& area, QWidget& parent)
    : QObject(&parent), document_(document), colorings_(new QMenu(tr("&Color"), &parent))
{
    addMoves(area);
    all_ += {makeSeparator(this), colorings_->menuAction()};
    addColorings();
    addShadows(area);
    addSwitches(area);
}

template <class Act>
QAction* ViewActions::add(const char* name, const QString& text, const QString& tip, const QKeySequence& key, Act act)
{
    all_ += makeAction(this, name, text, tip, key);
    connect(all_.back(), &QAction::triggered, this, std::move(act));
    return all_.back();
}

void ViewActions::follow(const std::function<void()>& refresh)
{
    for (const auto change : {&Document::viewChanged, &Document::wasReset}) connect(&document_, change, this, refresh);
    refresh();
}

void ViewActions::addMoves(PlotArea& area)
{
    QAction* zoomIn = add("zoomIn", tr("Zoom &In"), tr("Show half as many heaps; the wheel zooms too"), {},
                          [&area] { area.navigator().zoom(0.5); });
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoomOut", tr("&Zoom Out"), tr("Show twice as many heaps"), Qt::CTRL | Qt::Key_Minus,
        [&area] { area.navigator().zoom(2); });
    add("zoomValuesIn", tr("Zoom In on the &Values"),
        tr("Show the lower half of the values; Ctrl and the wheel zoom too"), {},
        [&area] { area.valueAxes().zoom(0, 0.5); });
    add("zoomValuesOut", tr("Zoom Out on the Values"), tr("Show twice as many values"), {},
        [&area] { area.valueAxes().zoom(0, 2); });
    QAction* lock =
        add("lockValues", tr("Lock the Value Axes"), tr("Keep the value axes as they are, whatever the rule does"),
            Qt::CTRL | Qt::Key_U, [&area](bool isOn) { area.valueAxes().setLocked(isOn); });
    giveTwoIcons(lock, "unlock", "lock");
    QAction* showAll = add("showAll", tr("Show &All"), tr("Zoom out to every heap and value; so does a double click"),
                           Qt::CTRL | Qt::Key_0, [&area] { area.showAll(); });
    QAction* back = add("viewBack", tr("&Back"), tr("Go back to the range before"), Qt::ALT | Qt::Key_Left,
                        [&area] { area.navigator().goBack(); });
    QAction* forward = add("viewForward", tr("&Forward"), tr("Go forward to the range after"), Qt::ALT | Qt::Key_Right,
                           [&area] { area.navigator().goForward(); });
    add("typeRange", tr("Go to a &Range"), tr("Type the heaps to show"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [this] { emit document_.messages().tabWanted(Tab::Plots); });

    const auto refresh = [=, &area, &view = document_.view()] {
        lock->setChecked(view.locksValues());
        showAll->setEnabled(view.range || view.locksValues() || area.valueAxes().isHeld());
        back->setEnabled(area.navigator().canGoBack());
        forward->setEnabled(area.navigator().canGoForward());
    };
    follow(refresh);
    connect(&area.valueAxes(), &ValueAxes::heldChanged, this, refresh);
}

void ViewActions::addColorings()
{
    auto* group = new QActionGroup(this);
    const auto addColoring = [&](const char* name, const QString& text, const QString& tip) {
        const auto coloring = static_cast<Coloring>(group->actions().size());
        const auto choose = [this, coloring] { document_.changeView([&](View& view) { view.coloring = coloring; }); };
        QAction* action = group->addAction(makeAction(this, name, text, tip, {}, choose));
        action->setCheckable(true);
    };
    addColoring("colorGeneration", tr("Color by &Generation"),
                tr("A heap's generation is how many earlier heaps have its value"));
    addColoring("colorZeros", tr("Color the L&osing Heaps"), tr("From a heap with g = 0, the player to move loses"));
    addColoring("colorNone", tr("No &Coloring"), tr("All dots in one color"));
    addColoring("colorRamp", tr("Color All Generations on a Ra&mp"),
                tr("One ramp of color from the first generation to the latest, where eight do not reach"));
    addColoring("colorRarity", tr("Color the &Rare Heaps"),
                tr("In a game that splits, few heaps lie in the sparse space"));
    addColoring("colorAutomatic", tr("Color to &Suit the Rule"),
                tr("Choose among the others, by what the terms are like"));
    colorings_->addActions(QList{group->actions().back()} + group->actions().first(group->actions().size() - 1));

    const auto refresh = [this, actions = group->actions()] {
        actions[static_cast<int>(document_.view().coloring)]->setChecked(true);
        const ResultsPointer& results = document_.results();
        QAction* rarity = actions[static_cast<int>(Coloring::Rarity)];
        rarity->setVisible(rarity->isChecked() || (results && results->game()->offers().splitting));
    };
    follow(refresh);
    connect(&document_, &Document::resultsChanged, this, refresh);
}

/// Checked while they are drawn. Switched back, they come and go by themselves again.
void ViewActions::addShadows(PlotArea& area)
{
    QAction* shadows =
        add("showShadows", tr("Sha&dows"), tr("In the column of each heap, shade the values that its moves reach"),
            Qt::CTRL | Qt::Key_H, [this](bool isOn) {
                document_.changeView([&](View& view) {
                    const bool isUndone = view.showsShadows == !isOn && view.showsShadows != automatic_;
                    view.showsShadows = isUndone ? std::nullopt : std::optional(isOn);
                });
            });
    shadows->setCheckable(true);
    const auto refresh = [this, shadows, &area, &view = document_.view()] {
        const std::vector<Plot>& plots = area.figure().scene.plots;
        const bool areDrawn = !plots.empty() && plots[0].shadows;
        if (!area.spec().view.showsShadows && !area.isDrawing()) automatic_ = areDrawn;
        shadows->setChecked(view.showsShadows.value_or(areDrawn));
    };
    follow(refresh);
    connect(&area, &PlotArea::drawn, this, refresh);
}

void ViewActions::addSwitches(PlotArea& area)
{
    const auto addSwitch = [this](const char* name, const std::vector<bool View::*>& members, const QString& text,
                                  const QString& tip, const QKeySequence& key = {}) {
        QAction* action = add(name, text, tip, key, [this, members](bool isOn) {
            document_.changeView([&](View& view) {
                for (const auto member : members) view.*member = isOn;
            });
        });
        action->setCheckable(true);
        follow([action, members, &view = document_.view()] {
            action->setChecked(std::ranges::all_of(members, [&](const auto member) { return view.*member; }));
        });
    };
    addSwitch("logAxes", {&View::logHeaps, &View::logValues}, tr("&Log Axes"),
              tr("On logarithmic axes, self-similarity shows as repetition"), Qt::Key_F6);
    addSwitch("logHeaps", {&View::logHeaps}, tr("Log n Axis"), tr("Make the n axis logarithmic"));
    addSwitch("logValues", {&View::logValues}, tr("Log Value Axis"), tr("Make the value axis logarithmic"));

    // Checked while n − g(n) is plotted. To check it asks for that plot even where it is only a diagonal.
    QAction* difference =
        add("showDifference", tr("Plot &n − g(n)"),
            tr("Show the second plot, even if it is only a diagonal, or fold it away"), Qt::Key_F7, [this](bool isOn) {
                document_.changeView([&](View& view) { view.showsDifference = view.keepsDiagonal = isOn; });
            });
    difference->setCheckable(true);
    const auto refresh = [difference, &area, &view = document_.view()] {
        difference->setChecked(view.showsDifference && (view.keepsDiagonal || !area.figure().scene.hidesDiagonal));
    };
    follow(refresh);
    connect(&area, &PlotArea::drawn, this, refresh);

    addSwitch("showScale", {&View::showsScale}, tr("Mark the &Scale"),
              tr("Frame the copies of the picture, and lay one over the next"), Qt::CTRL | Qt::Key_M);
    addSwitch("joinGenerations", {&View::joinsGenerations}, tr("&Join Each Generation"),
              tr("Draw a thin line along each generation, where single heaps show"));
    addSwitch("showBounds", {&View::showsBounds}, tr("Draw min(n) and ma&x(n)"),
              tr("Draw the bounds over g(n), also in exported figures"), Qt::CTRL | Qt::Key_B);
    addSwitch("showLane", {&View::showsLane}, tr("The Rule as a Ribbon"),
              tr("Show the lane in which the rule is drawn"));
    addSwitch("labelLosingHeaps", {&View::labelsLosingHeaps}, tr("Label the Losing Heaps"),
              tr("Write each losing heap under its dot, where there is room"));
    addSwitch("markChanges", {&View::marksChanges}, tr("Mark What the Edits C&hanged"),
              tr("Mark the heaps whose value differs from the unedited rule's"));
}

} // namespace grundyscope
