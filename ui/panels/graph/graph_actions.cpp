#include "ui/panels/graph/graph_actions.h"

#include "core/graph/graph_examples.h"
#include "ui/document/document.h"
#include "ui/panels/graph/graph_display.h"
#include "ui/panels/graph/graph_editor.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/panels/graph/graph_transfers.h"
#include "ui/panels/graph/verdict_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace grundyscope {

GraphActions::GraphActions(QWidget& panel, GraphSession& session, GraphDisplay& display, GraphTransfers& transfers)
    : QObject(&panel), panel_(panel), session_(session), display_(display), transfers_(transfers)
{
    addFileActions();
    addGraphActions();
    addViewActions();
    display.verdict().setActions(previousFunction_, nextFunction_, searchGraphAgain_);
    connect(&display, &GraphDisplay::refreshed, this, &GraphActions::enable);
    connect(&session.document(), &Document::inputsChanged, this, &GraphActions::enable);
    enable();
}

QAction* GraphActions::add(Menu menu, const char* name, const QString& text, const QString& tip,
                           std::function<void()> act, const QKeySequence& shortcut)
{
    QAction* action = makeAction(this, name, text, tip, shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
        emit starting();
        act();
    });
    if (menu == Menu::None) return action;

    placeIn(menu, action);
    panel_.addAction(action);
    return action;
}

QMenu* GraphActions::addMenu(const char* name, const QString& title, const QString& tip)
{
    auto* menu = new QMenu(&panel_);
    menu->setToolTipsVisible(true);
    add(Menu::Edit, name, title, tip, [] {})->setMenu(menu);
    return menu;
}

void GraphActions::addFileActions()
{
    openGraph_ =
        add(Menu::File, "openGraph", tr("Open &Graph…"), tr("Open a graph from a DOT file or an edge list"), [this] {
            if (const QString path = askForGraphFile(tr("Open a graph")); !path.isEmpty()) transfers_.open(path);
        });
    exportGraphPicture_ = add(Menu::File, "exportGraphPicture", tr("Export Grap&h as Picture…"),
                              tr("Save the picture of the game graph as PNG, PDF or SVG"), [this] {
                                  const QString path =
                                      askFileToWrite(&panel_, tr("Export the graph"),
                                                     tr("PNG, PDF or SVG (*.png *.pdf *.svg)"), "graph.png");
                                  if (!path.isEmpty()) transfers_.exportPicture(path);
                              });
    exportGraphDot_ = add(Menu::File, "exportGraphDot", tr("Export Graph as &DOT…"),
                          tr("Save the game graph with its values for Graphviz"), [this] {
                              const QString path =
                                  askFileToWrite(&panel_, tr("Export the graph"), tr("DOT (*.dot *.gv)"), "graph.dot");
                              if (!path.isEmpty()) transfers_.exportDot(path);
                          });
}

void GraphActions::addGraphActions()
{
    copyRuleGraph_ = add(Menu::Edit, "copyRuleGraph", tr("Edit a &Copy"), tr("Draw on a copy of the rule's own graph"),
                         [this] { transfers_.copyRule(); });
    showRuleGraph_ = add(Menu::Edit, "showRuleGraph", tr("&Back to the Rule"),
                         tr("Show the rule's own graph; Undo brings yours back"),
                         [this] { session_.replace(tr("go back to the rule's graph"), nullptr); });
    newGraph_ = add(Menu::Edit, "newGraph", tr("Start E&mpty"), tr("Draw a graph of your own"),
                    [this] { session_.replace(tr("start an empty graph"), std::make_shared<const Drawing>()); });

    QMenu* examples = addMenu("graphExamples", tr("&Examples"), tr("A small graph for each case of the theory"));
    QMenu* sums = addMenu("graphSums", tr("&Sum With"),
                          tr("The Cartesian sum: two graphs side by side, with each move made in one of them"));
    graphExamples_ = examples->menuAction();
    graphSums_ = sums->menuAction();
    sums->addAction(add(Menu::None, "sumWithItself", tr("&Itself"), tr("Two copies of this graph"),
                        [this] { transfers_.addItself(); }));
    sums->addAction(
        add(Menu::None, "sumWithFile", tr("A &File…"), tr("A graph from a DOT file or an edge list"), [this] {
            if (const QString path = askForGraphFile(tr("Sum with a graph")); !path.isEmpty()) transfers_.addFile(path);
        }));
    sums->addSeparator();
    for (const GraphExample& example : graphExamples()) {
        const QString title = QString::fromStdString(example.title);
        const QString tip = QString::fromStdString(example.sentence);
        sums->addAction(
            add(Menu::None, "sumWithExample", title, tip, [this, &example] { transfers_.add(example.drawing); }));
        examples->addAction(add(Menu::None, "graphExample", title, tip, [this, &example] {
            session_.replace(tr("choose an example graph"), std::make_shared<const Drawing>(example.drawing));
        }));
    }

    layOutGraph_ = add(Menu::Edit, "layOutGraph", tr("&Lay Out Again"), tr("Place the vertices automatically"),
                       [this] { transfers_.layOutAgain(); });
    for (QAction* action : QList{makeSeparator(this)} + display_.editor().actions()) {
        placeIn(Menu::Edit, action);
        panel_.addAction(action);
    }
}

void GraphActions::addViewActions()
{
    constexpr double zoomStep = 1.25;
    GraphEditor& editor = display_.editor();
    zoomGraphIn_ = add(
        Menu::View, "zoomGraphIn", tr("Zoom &In"), tr("Enlarge the graph; or turn the wheel"),
        [&editor] { editor.zoomBy(zoomStep); }, Qt::Key_Plus);
    zoomGraphOut_ = add(
        Menu::View, "zoomGraphOut", tr("Zoom &Out"), tr("Shrink the graph; or turn the wheel"),
        [&editor] { editor.zoomBy(1 / zoomStep); }, Qt::Key_Minus);
    fitGraph_ = add(
        Menu::View, "fitGraph", tr("&Fit"), tr("Bring the whole graph into view"), [&editor] { editor.fit(); },
        Qt::Key_0);
    showGraphTable_ =
        add(Menu::View, "showGraphTable", tr("As a &Table"), tr("List the vertices with their values and moves"),
            [this] { display_.setPrefersTable(showGraphTable_->isChecked()); });
    showGraphTable_->setCheckable(true);

    previousFunction_ = add(
        Menu::View, "previousFunction", tr("&Previous Grundy Function"), tr("Show the previous Grundy function"),
        [this] { session_.showPreviousFunction(); }, Qt::SHIFT | Qt::Key_N);
    previousFunction_->setIcon(themedIcon("arrow-left"));
    nextFunction_ = add(
        Menu::View, "nextFunction", tr("&Next Grundy Function"), tr("Show the next Grundy function"),
        [this] { session_.showNextFunction(); }, Qt::Key_N);
    nextFunction_->setIcon(themedIcon("arrow-right"));
    searchGraphAgain_ = add(Menu::View, "searchGraphAgain", tr("&Search Again"), tr("Start the stopped search again"),
                            [this] { session_.searchAgain(); });
}

void GraphActions::enable()
{
    const bool isOwn = session_.document().inputs().graph != nullptr;
    const bool hasRule = !isOwn && session_.document().results();
    const bool isInView = display_.isVisible();
    const bool hasPicture = isInView && display_.editor().scene().ownVertices > 0;
    const GraphFindingsPointer& findings = session_.findings();

    copyRuleGraph_->setEnabled(!isOwn);
    showRuleGraph_->setEnabled(isOwn);
    exportGraphPicture_->setEnabled(hasPicture && (hasRule || findings));
    exportGraphDot_->setEnabled(isInView && (hasRule || findings));
    showGraphTable_->setEnabled(isInView && session_.isEditable());
    searchGraphAgain_->setEnabled(isOwn && session_.isStopped());
    for (QAction* action : {layOutGraph_, zoomGraphIn_, zoomGraphOut_, fitGraph_})
        action->setEnabled(hasPicture && isOwn);
    for (QAction* action : {previousFunction_, nextFunction_})
        action->setEnabled(findings && findings->analysis.count() == GrundyCount::Several);
    display_.editor().enableActions();
}

QToolBar* GraphActions::makeToolBar() const
{
    auto* bar = new QToolBar;
    bar->setObjectName("graphToolBar");
    followTextSize(*bar, [bar] { bar->setIconSize(scaledWithText({16, 16})); });
    const auto addButton = [&](QAction* action, const char* icon, const QString& label) {
        action->setIcon(themedIcon(icon));
        action->setIconVisibleInMenu(false);
        action->setToolTip(tipWithShortcut(*action));
        if (!label.isEmpty()) action->setIconText(label);
        bar->addAction(action);

        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        button->setObjectName(action->objectName() + "Button");
        button->setAccessibleName(action->iconText());
        button->setToolButtonStyle(label.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setFocusPolicy(Qt::TabFocus);
    };

    addButton(copyRuleGraph_, "pencil", tr("Edit a copy"));
    addButton(showRuleGraph_, "arrow-return-left", tr("Rule's graph"));
    bar->addSeparator();
    addButton(newGraph_, "file-earmark", tr("New"));
    addButton(graphExamples_, "diagram-3", tr("Examples"));
    addButton(openGraph_, "folder2-open", tr("Open"));
    addButton(graphSums_, "plus-circle", tr("Sum with"));

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addButton(layOutGraph_, "magic", {});
    addButton(fitGraph_, "arrows-fullscreen", {});
    addButton(showGraphTable_, "table", {});
    bar->addSeparator();
    addButton(exportGraphPicture_, "image", tr("Picture"));
    addButton(exportGraphDot_, "file-earmark-code", tr("DOT"));
    return bar;
}

QString GraphActions::askForGraphFile(const QString& title) const
{
    return askFileToOpen(&panel_, title, tr("Graphs (*.dot *.gv *.txt *.csv *.tsv *.edges)"));
}

void GraphActions::exportPicture()
{
    if (exportGraphPicture_->isEnabled()) return exportGraphPicture_->trigger();
    emit session_.document().messages().status(tr("Nothing was exported: this graph has no picture."));
}

} // namespace grundyscope
