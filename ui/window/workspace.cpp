#include "ui/window/workspace.h"

#include "ui/document/document.h"
#include "ui/panels/export/export_actions.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"

#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QSettings>
#include <QStyleOptionTab>
#include <QTabBar>

namespace grundyscope {
namespace {

QString foldKey(const QAction& fold)
{
    return "window/" + fold.objectName();
}

/// The title of a side panel. It is as high as a row of tabs and ruled like one, so that they line up.
class SideHeading final : public QLabel {
public:
    explicit SideHeading(const QString& title) : QLabel(title)
    {
        setRelativeFont(*this, 1, QFont::DemiBold);
        setIndent(10);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        QStyleOptionTab tab;
        tab.initFrom(this);
        const int padding = style()->pixelMetric(QStyle::PM_TabBarTabVSpace, &tab, this);
        return {QLabel::sizeHint().width(), fontMetrics().height() + padding};
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLabel::paintEvent(event);
        QPainter(this).fillRect(0, height() - 1, width(), 1, palette().mid());
    }
};

} // namespace

Workspace::Workspace(Document& document) : document_(document)
{
    setObjectName("workspace");
    tabMenu_->setToolTipsVisible(true);
    addAction(tabMenu_->menuAction());

    QLayout* inputs = makeColumn({enrol(tr("Rule"), rule_), {enrol(tr("Table"), table_), 1}}, 0);
    left_ = makeSide("input", 290, inputs, "showInputs", tr("&Rule and Table"), Qt::Key_F9);

    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setExpanding(false);
    addTab("showPlots", tr("Plots"), tr("g(n) and n − g(n) as dots"), plots_);
    addTab("showTerms", tr("Terms"), tr("The values as text, to read and copy"), terms_);
    addTab("showPlay", tr("Play"), tr("Play and solve the game on several heaps"), play_);
    addTab("showGraph", tr("Game graph"), tr("Heaps as vertices and moves as arcs"), graph_);
    addTab("showMap", tr("Map"), tr("A whole family of rules in one picture"), map_);
    tabMenu_->addSeparator();
    tabMenu_->addAction(
        makeAction(this, "showArray", tr("Terms as an Array"), tr("Row v holds the heaps with value v"), {}, [this] {
            showTab(Tab::Array);
            focusCurrentTab();
        }));

    QLayout* findings = makeColumn({new SideHeading(tr("Structure")), {enrol(tr("Structure"), structure_), 1}}, 0);
    right_ = makeSide("structure", 270, findings, "showStructure", tr("&Structure"), Qt::Key_F10);

    for (QWidget* part :
         QWidgetList{left_.widget, makeHolder(makeColumn({{tabs_, 1}, enrol(tr("Lines"), lines_)}, 0)), right_.widget})
        addWidget(part);
    setStretchFactor(1, 1);
    connect(this, &QSplitter::splitterMoved, this, [this] {
        for (Side* side : {&left_, &right_})
            if (!side->widget->isHidden()) side->width = qRound(side->widget->width() / textScale());
    });
    setChildrenCollapsible(false);
    showSides();

    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::showSides);
    connect(terms_, &TermsPanel::displayChanged, this, &Workspace::noteTabInView);
    connect(map_, &MapPanel::formChanged, this, &Workspace::aimExport);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        noteTabInView();
        if (!tabs_->tabBar()->hasFocus()) focusCurrentTab(); // Or the arrow keys could not go on to the next.
    });
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index >= 0) openTab(tabs_->widget(index));
    });
    revealPanelsOnDemand();
    followTextSize(*this, [this] { sizeSides(); });
}

void Workspace::sizeSides()
{
    const auto widthOf = [](const Side& side) { return side.widget->isHidden() ? 0 : scaledWithText(side.width); };
    setSizes({widthOf(left_), std::max(1, width() - widthOf(left_) - widthOf(right_)), widthOf(right_)});
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    sizeSides();
}

void Workspace::setPresenting(bool isPresenting)
{
    for (Side* side : {&left_, &right_}) {
        if (isPresenting) side->showedBefore = side->shows->isChecked();
        side->shows->setChecked(!isPresenting && side->showedBefore);
    }
    tabs_->tabBar()->setHidden(isPresenting);
    showSides();
    play_->setPresenting(isPresenting);
    focusCurrentTab();
}

void Workspace::openTab(QWidget* panel)
{
    tabs_->setCurrentWidget(panel);
    focusCurrentTab();
}

QWidget* Workspace::panelOf(Tab tab) const
{
    switch (tab) {
    case Tab::Plots: return plots_;
    case Tab::Terms:
    case Tab::Array: return terms_;
    case Tab::Play: return play_;
    case Tab::Graph: return graph_;
    case Tab::Map: return map_;
    }
    return plots_;
}

void Workspace::showTab(Tab tab)
{
    tabs_->setCurrentWidget(panelOf(tab));
    if (panelOf(tab) == terms_) terms_->setShowsArray(tab == Tab::Array);
}

void Workspace::noteTabInView()
{
    aimExport();
    for (const Tab tab : {Tab::Plots, terms_->showsArray() ? Tab::Array : Tab::Terms, Tab::Play, Tab::Graph, Tab::Map})
        if (panelOf(tab) == tabs_->currentWidget()) return document_.noteTab(tab);
}

void Workspace::revealPanelsOnDemand()
{
    const auto revealInputs = [this] { left_.shows->setChecked(true); };
    connect(rule_, &RulePanel::wanted, this, revealInputs);
    connect(table_, &TablePanel::wanted, this, revealInputs);

    connect(&document_.messages(), &Messages::tabWanted, this, &Workspace::showTab);
    const auto followTab = [this] { showTab(document_.view().tab); };
    connect(&document_, &Document::tabChanged, this, followTab);
    followTab();
    connect(&document_, &Document::presetChosen, this, [this] {
        // The other tabs show any rule.
        if (tabs_->currentWidget() == map_ && document_.view().map.swept.empty()) showTab(Tab::Plots);
    });
    connect(&document_, &Document::highlightChanged, this, [this] {
        const std::optional<Highlight>& shown = document_.highlight();
        if (shown && !(terms_->isVisible() && terms_->demonstrates(*shown))) tabs_->setCurrentWidget(plots_);
    });
    for (const QAction* action : play_->actions())
        connect(action, &QAction::triggered, this, [this] { tabs_->setCurrentWidget(play_); });

    connect(lines_, &LinesPanel::wanted, this, [this] {
        if (!right_.shows->isEnabled()) tabs_->setCurrentWidget(plots_);
        lines_->show();
    });
    connect(structure_, &StructurePanel::wanted, this, [this] {
        if (!right_.shows->isEnabled()) tabs_->setCurrentWidget(plots_);
        right_.shows->setChecked(true);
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
    for (const Side* side : {&left_, &right_}) {
        settings.setValue(side->widthKey, side->width);
        settings.setValue(foldKey(*side->shows), side->shows->isChecked());
    }
}

QWidget* Workspace::enrol(const QString& title, QWidget* panel)
{
    panels_ << panel;
    panel->setAccessibleName(title);
    return panel;
}

void Workspace::addTab(const QString& name, const QString& title, const QString& tip, QWidget* panel)
{
    const int index = tabs_->addTab(enrol(title, panel), title);
    QAction* show =
        makeAction(this, name, title, tip, QString("Ctrl+%1").arg(index + 1), [this, panel] { openTab(panel); });
    tabs_->setTabToolTip(index, tipWithShortcut(*show));
    tabMenu_->addAction(show);
}

Workspace::Side Workspace::makeSide(const QString& name, int usualWidth, QLayout* content, const QString& actionName,
                                    const QString& title, const QKeySequence& shortcut)
{
    QAction* fold = makeAction(this, actionName, title, tr("Show this side of the window, or fold it away"), shortcut);
    fold->setIconVisibleInMenu(false);
    fold->setCheckable(true);
    fold->setChecked(QSettings().value(foldKey(*fold), true).toBool());
    addAction(fold);
    connect(fold, &QAction::toggled, this, &Workspace::showSides);
    const QString widthKey = "window/" + name + "Width";
    return {named(makeHolder(content), name + "Side"), fold, widthKey, QSettings().value(widthKey, usualWidth).toInt()};
}

void Workspace::aimExport()
{
    const QWidget* tab = tabs_->currentWidget();
    ExportActions& exports = plots_->exportActions();
    if (tab == map_)
        exports.actOn(map_->tabExport());
    else if (tab == terms_)
        exports.actOn({.instead = [&exports, series = terms_->showsArray() ? TermSeries::Array : TermSeries::G] {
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
    right_.shows->setEnabled(structureApplies);
    // Or the widest tab would set the least width of all.
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto policy = index == tabs_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        tabs_->widget(index)->setSizePolicy(policy, policy);
    }
    left_.widget->setHidden(!left_.shows->isChecked());
    plots_->setNamesRule(left_.widget->isHidden());
    terms_->setNamesRule(left_.widget->isHidden());
    right_.widget->setHidden(!structureApplies || !right_.shows->isChecked());
    lines_->setHidden(!structureApplies || tabs_->tabBar()->isHidden());
    tabs_->updateGeometry();
    sizeSides();
}

} // namespace grundyscope
