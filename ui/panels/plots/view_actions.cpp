#include "ui/panels/plots/view_actions.h"

#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace grundyscope {

ViewActions::ViewActions(Document& document, PlotArea& area, QWidget& parent)
    : QObject(&parent), document_(document), area_(area), colorings_(new QMenu(tr("&Color"), &parent))
{
    addMoves();
    all_ += {makeSeparator(this), colorings_->menuAction()};
    addColorings();
    addShadows();
    addSwitches();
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

void ViewActions::addMoves()
{
    QAction* zoomIn = add("zoomIn", tr("Zoom &In"), tr("Show half as many heaps; the wheel zooms too"), {},
                          [this] { area_.navigator().zoom(0.5); });
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoomOut", tr("&Zoom Out"), tr("Show twice as many heaps"), Qt::CTRL | Qt::Key_Minus,
        [this] { area_.navigator().zoom(2); });
    add("zoomValuesIn", tr("Zoom In on the &Values"),
        tr("Show the lower half of the values; Ctrl and the wheel zoom too"), {},
        [this] { area_.valueAxes().zoom(0, 0.5); });
    add("zoomValuesOut", tr("Zoom Out on the Values"), tr("Show twice as many values"), {},
        [this] { area_.valueAxes().zoom(0, 2); });
    QAction* lock =
        add("lockValues", tr("Lock the Value Axes"), tr("Keep the value axes as they are, whatever the rule does"),
            Qt::CTRL | Qt::Key_U, [this](bool isOn) { area_.valueAxes().setLocked(isOn); });
    giveTwoIcons(lock, "unlock", "lock");
    QAction* showAll = add("showAll", tr("Show &All"), tr("Zoom out to every heap and value; so does a double click"),
                           Qt::CTRL | Qt::Key_0, [this] { area_.showAll(); });
    QAction* back = add("viewBack", tr("&Back"), tr("Go back to the range before"), Qt::ALT | Qt::Key_Left,
                        [this] { area_.navigator().goBack(); });
    QAction* forward = add("viewForward", tr("&Forward"), tr("Go forward to the range after"), Qt::ALT | Qt::Key_Right,
                           [this] { area_.navigator().goForward(); });
    add("typeRange", tr("Go to a &Range"), tr("Type the heaps to show"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [this] { emit document_.messages().tabWanted(Tab::Plots); });

    const auto refresh = [=, this, &view = document_.view()] {
        lock->setChecked(view.locksValues());
        showAll->setEnabled(view.range || view.locksValues() || area_.valueAxes().isHeld());
        back->setEnabled(area_.navigator().canGoBack());
        forward->setEnabled(area_.navigator().canGoForward());
    };
    follow(refresh);
    connect(&area_.valueAxes(), &ValueAxes::heldChanged, this, refresh);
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

void ViewActions::addSwitch(const char* name, const QString& text, const QString& tip, const QKeySequence& key,
                            const std::function<bool(const View&)>& isOn, const std::function<void(View&, bool)>& turn)
{
    QAction* action =
        add(name, text, tip, key, [this, turn](bool on) { document_.changeView([&](View& view) { turn(view, on); }); });
    action->setCheckable(true);
    const auto refresh = [this, action, isOn] { action->setChecked(isOn(document_.view())); };
    follow(refresh);
    connect(&area_, &PlotArea::drawn, this, refresh);
}

void ViewActions::addSwitch(const char* name, bool View::* member, const QString& text, const QString& tip,
                            const QKeySequence& key)
{
    addSwitch(name, text, tip, key, member, [member](View& view, bool on) { view.*member = on; });
}

/// Checked while they are drawn. Switched back, they come and go by themselves again.
void ViewActions::addShadows()
{
    const auto isOn = [this](const View& view) {
        const std::vector<Plot>& plots = area_.figure().scene.plots;
        const bool areDrawn = !plots.empty() && plots[0].shadows;
        if (!area_.spec().view.showsShadows && !area_.isDrawing()) automatic_ = areDrawn;
        return view.showsShadows.value_or(areDrawn);
    };
    const auto turn = [this](View& view, bool on) {
        const bool isUndone = view.showsShadows == !on && view.showsShadows != automatic_;
        view.showsShadows = isUndone ? std::nullopt : std::optional(on);
    };
    addSwitch("showShadows", tr("Sha&dows"), tr("In the column of each heap, shade the values that its moves reach"),
              Qt::CTRL | Qt::Key_H, isOn, turn);
}

void ViewActions::addSwitches()
{
    addSwitch(
        "logAxes", tr("&Log Axes"), tr("On logarithmic axes, self-similarity shows as repetition"), Qt::Key_F6,
        [](const View& view) { return view.logHeaps && view.logValues; },
        [](View& view, bool on) { view.logHeaps = view.logValues = on; });
    addSwitch("logHeaps", &View::logHeaps, tr("Log n Axis"), tr("Make the n axis logarithmic"));
    addSwitch("logValues", &View::logValues, tr("Log Value Axis"), tr("Make the value axis logarithmic"));

    // Checked while n − g(n) is plotted. To check it asks for that plot even where it is only a diagonal.
    addSwitch(
        "showDifference", tr("Plot &n − g(n)"),
        tr("Show the second plot, even if it is only a diagonal, or fold it away"), Qt::Key_F7,
        [this](const View& view) {
            return view.showsDifference && (view.keepsDiagonal || !area_.figure().scene.hidesDiagonal);
        },
        [](View& view, bool on) { view.showsDifference = view.keepsDiagonal = on; });
    addSwitch("showScale", &View::showsScale, tr("Mark the &Scale"),
              tr("Frame the copies of the picture, and lay one over the next"), Qt::CTRL | Qt::Key_M);
    addSwitch("joinGenerations", &View::joinsGenerations, tr("&Join Each Generation"),
              tr("Draw a thin line along each generation, where single heaps show"));
    addSwitch("showBounds", &View::showsBounds, tr("Draw min(n) and ma&x(n)"),
              tr("Draw the bounds over g(n), also in exported figures"), Qt::CTRL | Qt::Key_B);
    addSwitch("showLane", &View::showsLane, tr("The Rule as a Ribbon"), tr("Show the lane in which the rule is drawn"));
    addSwitch("labelLosingHeaps", &View::labelsLosingHeaps, tr("Label the Losing Heaps"),
              tr("Write each losing heap under its dot, where there is room"));
    addSwitch("markChanges", &View::marksChanges, tr("Mark What the Edits C&hanged"),
              tr("Mark the heaps whose value differs from the unedited rule's"));
}

} // namespace grundyscope
