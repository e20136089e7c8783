#include "ui/window/workspace.h"

#include "ui/document/document.h"
#include "ui/panels/array/array_panel.h"
#include "ui/panels/export/export_actions.h"
#include "ui/panels/graph/graph_panel.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/play/play_panel.h"
#include "ui/panels/plots/plots_panel.h"
#include "ui/panels/rule/rule_panel.h"
#include "ui/panels/structure/structure_panel.h"
#include "ui/panels/table/table_panel.h"
#include "ui/panels/terms/terms_panel.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/heading.h"
#include "ui/widgets/rule_title.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace grundyscope {
namespace {

constexpr auto inputWidthKey = "window/inputWidth";
constexpr auto structureWidthKey = "window/structureWidth";

QString foldKey(const QAction& fold)
{
    return "window/" + fold.objectName();
}

QVBoxLayout* tightColumnIn(QWidget* side)
{
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace

Workspace::Workspace(Document& document)
    : document_(document),
      rule_(new RulePanel(document)),
      table_(new TablePanel(document)),
      plots_(new PlotsPanel(document)),
      terms_(new TermsPanel(document)),
      array_(new ArrayPanel(document)),
      play_(new PlayPanel(document)),
      graph_(new GraphPanel(document)),
      map_(new MapPanel(document)),
      structure_(new StructurePanel(document)),
      inputSide_(new QWidget),
      tabs_(new QTabWidget),
      structureSide_(new QWidget),
      tabMenu_(new QMenu(tr("&Tab"), tabs_))
{
    setObjectName("workspace");
    tabMenu_->setToolTipsVisible(true);
    inputSide_->setObjectName("inputSide");
    structureSide_->setObjectName("structureSide");

    QVBoxLayout* inputs = tightColumnIn(inputSide_);
    inputs->addWidget(enrol(tr("Rule"), rule_));
    inputs->addWidget(enrol(tr("Table"), table_), 1);

    const auto showTable = [this, &document] { table_->setHidden(!hasTableToShow(document.inputs().rule)); };
    connect(&document, &Document::inputsChanged, this, showTable);
    showTable();

    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setExpanding(false);
    addTab("showPlots", tr("Plots"), tr("g(n) and n − g(n) as dots"), plots_);
    addTab("showTerms", tr("Terms"), tr("The values as text, to read and copy"), terms_);
    addTab("showArray", tr("Array"), tr("Row v holds the heaps with value v"), array_);
    addTab("showPlay", tr("Play"), tr("Play and solve the game on several heaps"), play_);
    addTab("showGraph", tr("Game graph"), tr("Heaps as vertices and moves as arcs"), graph_);
    addTab("showMap", tr("Map"), tr("A whole family of rules in one picture"), map_);

    QVBoxLayout* structure = tightColumnIn(structureSide_);
    structure->addWidget(new Heading(tr("Structure")));
    structure->addWidget(enrol(tr("Structure"), structure_), 1);

    addAction(tabMenu_->menuAction());
    showsInputs_ = addFold("showInputs", tr("&Rule and Table"), "layout-sidebar", Qt::Key_F9);
    showsStructure_ = addFold("showStructure", tr("&Structure"), "layout-sidebar-reverse", Qt::Key_F10);
    placeOnToolBar(ToolSlot::ShowInputs, showsInputs_);
    placeOnToolBar(ToolSlot::ShowStructure, showsStructure_);

    for (QWidget* part : {inputSide_, static_cast<QWidget*>(tabs_), structureSide_}) addWidget(part);
    setStretchFactor(1, 1);
    sideWidths_ = {QSettings().value(inputWidthKey, 290).toInt(), QSettings().value(structureWidthKey, 270).toInt()};
    connect(this, &QSplitter::splitterMoved, this, &Workspace::noteSideWidths);
    setChildrenCollapsible(false);
    showSides();

    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::showSides);
    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::aimExport);
    connect(map_, &MapPanel::formChanged, this, &Workspace::aimExport);
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int index) {
        document_.noteTab(static_cast<Tab>(index));
        if (!tabs_->tabBar()->hasFocus()) focusCurrentTab(); // Or the arrow keys could not go on to the next.
    });
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index >= 0) openTab(tabs_->widget(index));
    });
    revealPanelsOnDemand();
    followTextSize(*this, [this] { sizeSides(); });
}

void Workspace::noteSideWidths()
{
    if (!inputSide_->isHidden()) sideWidths_[0] = qRound(inputSide_->width() / textScale());
    if (!structureSide_->isHidden()) sideWidths_[1] = qRound(structureSide_->width() / textScale());
}

void Workspace::sizeSides()
{
    const auto widthOf = [](const QWidget* side, int wanted) { return side->isHidden() ? 0 : scaledWithText(wanted); };
    const int left = widthOf(inputSide_, sideWidths_[0]), right = widthOf(structureSide_, sideWidths_[1]);
    setSizes({left, std::max(1, width() - left - right), right});
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    sizeSides();
}

void Workspace::setPresenting(bool isPresenting)
{
    if (isPresenting) sidesBefore_ = {showsInputs_->isChecked(), showsStructure_->isChecked()};
    showsInputs_->setChecked(!isPresenting && sidesBefore_[0]);
    showsStructure_->setChecked(!isPresenting && sidesBefore_[1]);
    play_->setPresenting(isPresenting);
    focusCurrentTab();
}

void Workspace::openTab(QWidget* panel)
{
    tabs_->setCurrentWidget(panel);
    focusCurrentTab();
}

void Workspace::revealPanelsOnDemand()
{
    const auto revealInputs = [this] { showsInputs_->setChecked(true); };
    connect(rule_, &RulePanel::wanted, this, revealInputs);
    connect(table_, &TablePanel::wanted, this, revealInputs);

    connect(&document_.messages(), &Messages::tabWanted, this,
            [this](Tab tab) { tabs_->setCurrentIndex(static_cast<int>(tab)); });
    const auto followTab = [this] { tabs_->setCurrentIndex(static_cast<int>(document_.view().tab)); };
    connect(&document_, &Document::tabChanged, this, followTab);
    followTab();
    connect(&document_, &Document::highlightChanged, this, [this] {
        const std::optional<Highlight>& shown = document_.highlight();
        if (shown && !(terms_->isVisible() && terms_->demonstrates(*shown))) tabs_->setCurrentWidget(plots_);
    });
    connect(graph_, &GraphPanel::wanted, this, [this] { tabs_->setCurrentWidget(graph_); });
    for (const QAction* action : play_->actions())
        connect(action, &QAction::triggered, this, [this] { tabs_->setCurrentWidget(play_); });

    connect(structure_, &StructurePanel::wanted, this, [this] {
        if (!showsStructure_->isEnabled()) tabs_->setCurrentWidget(plots_);
        showsStructure_->setChecked(true);
    });
}

bool Workspace::importFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "csv" || ending == "tsv" || ending == "txt")
        table_->importTable(path);
    else if (ending == "dot" || ending == "gv")
        graph_->openFile(path);
    else if (ending == "js")
        rule_->loadScript(path);
    else
        return false;
    return true;
}

void Workspace::focusCurrentTab()
{
    QWidget* panel = tabs_->currentWidget();
    (panel->focusProxy() ? panel : tabs_)->setFocus();
}

void Workspace::rememberLayout() const
{
    QSettings settings;
    settings.setValue(inputWidthKey, sideWidths_[0]);
    settings.setValue(structureWidthKey, sideWidths_[1]);
    for (const QAction* fold : {showsInputs_, showsStructure_}) settings.setValue(foldKey(*fold), fold->isChecked());
}

QWidget* Workspace::enrol(const QString& title, QWidget* panel)
{
    panels_.push_back({title, panel});
    panel->setAccessibleName(title);
    return panel;
}

void Workspace::addTab(const QString& name, const QString& title, const QString& tip, QWidget* panel)
{
    const int index = tabs_->addTab(enrol(title, panel), title);
    QAction* show = makeAction(this, name, title, tip, QKeySequence(QString("Ctrl+%1").arg(index + 1)));
    tabs_->setTabToolTip(index, tipWithShortcut(*show));
    tabMenu_->addAction(show);

    connect(show, &QAction::triggered, this, [this, panel] { openTab(panel); });
}

QAction* Workspace::addFold(const QString& name, const QString& title, const QString& icon,
                            const QKeySequence& shortcut)
{
    QAction* fold = makeAction(this, name, title, tr("Show this side of the window, or fold it away"), shortcut);
    fold->setIcon(themedIcon(icon));
    fold->setIconVisibleInMenu(false);
    fold->setCheckable(true);
    fold->setChecked(QSettings().value(foldKey(*fold), true).toBool());
    addAction(fold);
    connect(fold, &QAction::toggled, this, &Workspace::showSides);
    return fold;
}

void Workspace::aimExport()
{
    const QWidget* tab = tabs_->currentWidget();
    ExportActions& exports = plots_->exportActions();
    if (tab == map_)
        exports.actOn(map_->tabExport());
    else if (tab == terms_ || tab == array_)
        exports.actOn({.instead = [&exports, series = tab == array_ ? TermSeries::Array : TermSeries::G] {
            exports.openTermsDialog(series);
        }});
    else if (tab == graph_)
        exports.actOn({.instead = [this] { graph_->exportPicture(); }});
    else
        exports.actOn({});
}

void Workspace::showSides()
{
    const bool structureApplies = tabs_->currentWidget() != play_ && tabs_->currentWidget() != graph_;
    showsStructure_->setEnabled(structureApplies);
    // Or the widest tab would set the least width of all.
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto policy = index == tabs_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        tabs_->widget(index)->setSizePolicy(policy, policy);
    }
    inputSide_->setHidden(!showsInputs_->isChecked());
    plots_->setNamesRule(inputSide_->isHidden());
    for (RuleTitle* title : tabs_->findChildren<RuleTitle*>()) title->setVisible(inputSide_->isHidden());
    structureSide_->setHidden(!structureApplies || !showsStructure_->isChecked());
    tabs_->updateGeometry();
    sizeSides();
}

} // namespace grundyscope
