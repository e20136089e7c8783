#include "ui/panels/graph/graph_panel.h"

#include "core/graph/graph_examples.h"
#include "core/graph/rule_graph.h"
#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace grundyscope {
namespace {

/// Empty for other files, which are the window's to open.
QString graphFileIn(const QMimeData& dropped)
{
    const QString path = dropped.urls().value(0).toLocalFile();
    const QStringList endings{"dot", "gv", "txt", "csv", "tsv", "edges"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? path : QString();
}

QString askForGraphFile(QWidget* parent, const QString& title)
{
    return askFileToOpen(parent, title, GraphPanel::tr("Graphs (*.dot *.gv *.txt *.csv *.tsv *.edges)"));
}

std::function<Drawing(const Progress&)> graphReaderFor(const QString& path)
{
    return [path](const Progress& progress) {
        return parseFile(path, [&](const std::string& text) { return parseGraph(text, progress); });
    };
}

} // namespace

GraphPanel::GraphPanel(Document& document) : document_(document)
{
    setObjectName("graphPanel");
    setAcceptDrops(true);
    setFocusProxy(&display_);
    exportJob_.markAsExport();

    addFileCommands();
    addGraphCommands();
    addViewCommands();
    connect(&display_, &GraphDisplay::refreshed, this, &GraphPanel::enableCommands);
    connect(&document, &Document::inputsChanged, &display_, [this] { enableCommands(); });
    enableCommands();

    auto* complaint = named(new NoteLabel, "graphComplaint");
    complaint->setContentsMargins(12, 2, 12, 6);
    connect(&session_, &GraphSession::complaint, complaint, &NoteLabel::warn);
    connect(&session_, &GraphSession::drawingChanged, complaint, [complaint] { complaint->warn({}); });
    connect(&exportJob_, &JobRunner::failed, this, [=](const InputError& error) { complaint->warn(error.what()); });

    setLayout(makeColumn({makeControls(), complaint, makeDivider(Qt::Horizontal), {&display_, 1}}, 0));
}

/// With a menu it is one of the tab's actions(). Each command first brings the tab into view.
QAction* GraphPanel::addCommand(Menu menu, const char* name, const QString& text, const QString& tip,
                                std::function<void()> act)
{
    QAction* action = makeAction(this, name, text, tip, {}, [this, act = std::move(act)] {
        emit session_.complaint({});
        if (!isVisible()) emit document_.messages().tabWanted(Tab::Graph);
        if (!isAncestorOf(QApplication::focusWidget())) setFocus();
        act();
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (menu != Menu::None) offer(*this, menu, {action});
    return action;
}

void GraphPanel::addFileCommands()
{
    addCommand(Menu::File, "importGraph", tr("Import &Graph…"), tr("Open a graph from a DOT file or an edge list"),
               [this] {
                   if (const QString path = askForGraphFile(this, tr("Open a graph")); !path.isEmpty()) openFile(path);
               });
    addCommand(Menu::File, "exportGraphPicture", tr("Export Grap&h as Picture…"),
               tr("Save the picture of the game graph as PNG, PDF or SVG"), [this] {
                   const QString kinds = tr("PNG, PDF or SVG (*.png *.pdf *.svg)");
                   const QString path = askFileToWrite(this, tr("Export the graph"), kinds, "graph.png");
                   if (!path.isEmpty()) writePictureFile(path);
               });
    addCommand(Menu::File, "exportGraphDot", tr("Export Graph as &DOT…"),
               tr("Save the game graph with its values for Graphviz"), [this] {
                   const QString path =
                       askFileToWrite(this, tr("Export the graph"), tr("DOT (*.dot *.gv)"), "graph.dot");
                   if (!path.isEmpty()) writeDotFile(path);
               });
}

void GraphPanel::addGraphCommands()
{
    addCommand(Menu::Edit, "copyRuleGraph", tr("Edit a &Copy"), tr("Draw on a copy of the rule's own graph"),
               [this] { session_.replace(tr("copy the rule's graph"), wholeGraph()); });
    addCommand(Menu::Edit, "showRuleGraph", tr("&Back to the Rule"),
               tr("Show the rule's own graph; Undo brings yours back"),
               [this] { session_.replace(tr("go back to the rule's graph"), nullptr); });
    addCommand(Menu::Edit, "newGraph", tr("Start E&mpty"), tr("Draw a graph of your own"),
               [this] { session_.replace(tr("start an empty graph"), std::make_shared<const Drawing>()); });

    const auto addMenu = [this](const char* name, const QString& title, const QString& tip) {
        auto* menu = new QMenu(this);
        menu->setToolTipsVisible(true);
        addCommand(Menu::Edit, name, title, tip, [] {})->setMenu(menu);
        return menu;
    };
    QMenu* examples = addMenu("graphExamples", tr("Small &Graphs"), tr("A small graph for each case of the theory"));
    QMenu* sums = addMenu("graphSums", tr("&Sum With"),
                          tr("The Cartesian sum: two graphs side by side, with each move made in one of them"));
    sums->addAction(addCommand(Menu::None, "sumWithItself", tr("&Itself"), tr("Two copies of this graph"),
                               [this] { sumWith([other = wholeGraph()](const Progress&) { return *other; }); }));
    sums->addAction(
        addCommand(Menu::None, "sumWithFile", tr("A &File…"), tr("A graph from a DOT file or an edge list"), [this] {
            const QString path = askForGraphFile(this, tr("Sum with a graph"));
            if (!path.isEmpty()) sumWith(graphReaderFor(path));
        }));
    sums->addSeparator();
    for (const GraphExample& example : graphExamples()) {
        const QString title = QString::fromStdString(example.title);
        const QString tip = QString::fromStdString(example.sentence);
        sums->addAction(addCommand(Menu::None, "sumWithExample", title, tip, [this, &example] {
            sumWith([&example](const Progress&) { return example.drawing; });
        }));
        examples->addAction(addCommand(Menu::None, "graphExample", title, tip, [this, &example] {
            session_.replace(tr("choose an example graph"), std::make_shared<const Drawing>(example.drawing));
        }));
    }

    addCommand(Menu::Edit, "layOutGraph", tr("&Lay Out Again"), tr("Place the vertices automatically"), [this] {
        session_.bringIn(tr("lay out the graph"),
                         [graph = wholeGraph()](const Progress&) { return Drawing{graph->names, graph->arcs}; });
    });
    offer(*this, Menu::Edit, QList{makeSeparator(this)} + display_.editor().actions());
}

void GraphPanel::addViewCommands()
{
    const auto add = [this](const char* name, const QString& text, const QString& tip, const QKeySequence& key,
                            auto act) {
        QAction* action = addCommand(Menu::View, name, text, tip, act);
        action->setShortcut(key);
        return action;
    };
    constexpr double zoomStep = 1.25;
    GraphEditor& editor = display_.editor();
    add("zoomGraphIn", tr("Zoom &In"), tr("Enlarge the graph; or turn the wheel"), Qt::Key_Plus,
        [&] { editor.zoomBy(zoomStep); });
    add("zoomGraphOut", tr("Zoom &Out"), tr("Shrink the graph; or turn the wheel"), Qt::Key_Minus,
        [&] { editor.zoomBy(1 / zoomStep); });
    add("fitGraph", tr("&Fit"), tr("Bring the whole graph into view"), Qt::Key_0, [&] { editor.fit(); });
    add("showGraphTable", tr("As a &Table"), tr("List the vertices with their values and moves"), {}, [this] {
        display_.setPrefersTable(command("showGraphTable")->isChecked());
    })->setCheckable(true);

    QAction* previous =
        add("previousFunction", tr("&Previous Grundy Function"), tr("Show the previous Grundy function"),
            Qt::SHIFT | Qt::Key_N, [this] { session_.stepFunction(-1); });
    QAction* next = add("nextFunction", tr("&Next Grundy Function"), tr("Show the next Grundy function"), Qt::Key_N,
                        [this] { session_.stepFunction(1); });
    QAction* again = add("searchGraphAgain", tr("&Search Again"), tr("Start the stopped search again"), {},
                         [this] { session_.searchAgain(); });
    previous->setIcon(themedIcon("arrow-left"));
    next->setIcon(themedIcon("arrow-right"));
    display_.verdictView().setActions(previous, next, again);
}

void GraphPanel::enableCommands()
{
    const bool isOwn = document_.inputs().graph != nullptr;
    const GraphVerdict* verdict = session_.verdict().get();
    const bool hasValues = verdict || (!isOwn && document_.results());
    const bool isInView = display_.isVisible();
    const bool hasPicture = isInView && display_.editor().scene().ownVertices > 0;

    command("copyRuleGraph")->setEnabled(!isOwn);
    command("showRuleGraph")->setEnabled(isOwn);
    command("exportGraphPicture")->setEnabled(hasPicture && hasValues);
    command("exportGraphDot")->setEnabled(isInView && hasValues);
    command("showGraphTable")->setEnabled(isInView && session_.isEditable());
    command("searchGraphAgain")->setEnabled(isOwn && session_.isStopped());
    for (const char* name : {"layOutGraph", "zoomGraphIn", "zoomGraphOut", "fitGraph"})
        command(name)->setEnabled(hasPicture && isOwn);
    for (const char* name : {"previousFunction", "nextFunction"})
        command(name)->setEnabled(verdict && verdict->analysis.count() == GrundyCount::Several);
    display_.editor().enableActions();
}

QLayout* GraphPanel::makeControls() const
{
    const auto button = [this](const char* name, const char* icon, const QString& label = {}) {
        QAction* action = command(name);
        giveButtonIcon(action, icon);
        if (!label.isEmpty()) action->setIconText(label);
        QToolButton* made = label.isEmpty() ? makeFlatButton(action) : makeButtonFor(action);
        made->setPopupMode(QToolButton::InstantPopup);
        made->setFocusPolicy(Qt::TabFocus);
        made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        return made;
    };
    QToolButton* copy = button("copyRuleGraph", "", tr("Edit a copy"));
    QToolButton* back = button("showRuleGraph", "", tr("Rule's graph"));
    for (QToolButton* either : {copy, back}) {
        if (!either->isEnabled()) either->hide();
        connect(either->defaultAction(), &QAction::enabledChanged, either, &QWidget::setVisible);
    }
    return makeRow({copy, back, button("newGraph", "", tr("New")), button("importGraph", "", tr("Open…")),
                    button("graphExamples", "", tr("Small graphs")), button("graphSums", "", tr("Sum with")), spareRoom,
                    button("layOutGraph", "magic"), button("fitGraph", "arrows-fullscreen"),
                    button("showGraphTable", "table")},
                   6, {10, 8, 10, 8});
}

void GraphPanel::openFile(const QString& path)
{
    emit document_.messages().tabWanted(Tab::Graph);
    session_.bringIn(tr("open a graph"), graphReaderFor(path));
}

void GraphPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!graphFileIn(*event->mimeData()).isEmpty());
}

void GraphPanel::dropEvent(QDropEvent* event)
{
    openFile(graphFileIn(*event->mimeData()));
}

std::shared_ptr<const Drawing> GraphPanel::wholeGraph()
{
    if (session_.drawing()) return session_.drawing();

    // Values rest on all smaller heaps, so a copy starts at heap 0.
    constexpr Heap largestCopied = 50;
    const HeapRange shown = display_.heaps();
    const Heap last = shown.last <= largestCopied ? shown.last : shown.size();
    if (shown.first > 0) emit document_.messages().status(tr("The copy holds the heaps 0 to %1").arg(last));

    const ResultsPointer& results = document_.results();
    try {
        return std::make_shared<const Drawing>(results ? ruleGraph(*results->game(), {0, last}) : Drawing());
    } catch (const InputError& noGraph) {
        emit document_.messages().status(noGraph.what());
        return std::make_shared<const Drawing>();
    }
}

void GraphPanel::sumWith(std::function<Drawing(const Progress&)> makeOther)
{
    session_.bringIn(tr("form a sum"),
                     [first = wholeGraph(), makeOther = std::move(makeOther)](const Progress& progress) {
                         return cartesianSum(*first, makeOther(progress), progress);
                     });
}

void GraphPanel::exportPicture()
{
    if (QAction* action = command("exportGraphPicture"); action->isEnabled()) return action->trigger();
    emit document_.messages().status(tr("Nothing was exported: this graph has no picture."));
}

void GraphPanel::startExport(const QString& path, std::function<void(const Progress&)> write)
{
    if (exportJob_.isBusy()) {
        emit session_.complaint(tr("Nothing was exported: another export is still being written."));
        return;
    }
    exportJob_.start(
        [path, write = std::move(write)](const Progress& progress) {
            write(progress);
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) { emit document_.messages().status(tr("Exported %1").arg(name)); });
}

void GraphPanel::writePictureFile(const QString& path)
{
    document_.typing().flush();
    startExport(path, [path, scene = display_.editor().scene(), study = document_.study()](const Progress&) {
        const QMap<QString, QString> texts = studyImageTexts(study);
        writeFile(path, pictureOfGraph(scene, figureFormatOf(path), texts));
    });
}

void GraphPanel::writeDotFile(const QString& path)
{
    const GraphScene& scene = display_.editor().scene();
    const auto drawing = session_.drawing() ? session_.drawing() : std::make_shared<const Drawing>(scene.drawing);
    startExport(path, [path, drawing, verdict = session_.verdict(), function = session_.function(),
                       ruleValues = session_.drawing() ? Labelling() : scene.values](const Progress& progress) {
        const Labelling& values = verdict ? verdict->analysis.values(function) : ruleValues;
        const std::vector<Vertex> kernel = verdict ? verdict->analysis.kernelOf(function) : zerosOf(values);
        writeFile(path, [&](std::ostream& out) { writeDot(out, *drawing, values, kernel, progress); });
    });
}

} // namespace grundyscope
