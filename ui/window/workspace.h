#pragma once

#include "ui/panels/graph/graph_panel.h"
#include "ui/panels/lines/lines_panel.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/play/play_panel.h"
#include "ui/panels/plots/plots_panel.h"
#include "ui/panels/rule/rule_panel.h"
#include "ui/panels/structure/structure_panel.h"
#include "ui/panels/table/table_panel.h"
#include "ui/panels/terms/terms_panel.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace grundyscope {

/// Arranges the panels: rule and table on the left, tabs in the middle, structure on the right.
/// Its actions() choose a tab and fold the sides away.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    /// The accessible name of each is its title.
    const QWidgetList& panels() const { return panels_; }

    void focusCurrentTab();

    /// Folds both sides and the row of tabs away, or puts them back as they were.
    void setPresenting(bool isPresenting);

    /// Hands a table, a graph or a script to its panel, going by the file's ending. False for any other file.
    /// Throws InputError for a script that cannot be read.
    bool importFile(const QString& path);

    /// For the next window: the widths of the sides, and whether they are folded.
    void rememberLayout() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A side of the window, which can be folded away.
    struct Side {
        QWidget* widget = nullptr;
        QAction* shows = nullptr;
        QString widthKey;
        int width = 0;             ///< As the user dragged it, at the usual size of text.
        bool showedBefore = false; ///< Before a presentation.
    };

    QWidget* enrol(const QString& title, QWidget* panel);
    void addTab(const QString& name, const QString& title, const QString& tip, QWidget* panel);
    Side makeSide(const QString& name, int usualWidth, QLayout* content, const QString& actionName,
                  const QString& title, const QKeySequence& shortcut);
    void openTab(QWidget* panel);
    QWidget* panelOf(Tab tab) const;
    void showTab(Tab tab);
    void noteTabInView();
    void revealPanelsOnDemand();
    void sizeSides();
    void showSides();
    void aimExport();

    Document& document_;
    QWidgetList panels_;
    RulePanel* rule_ = new RulePanel(document_);
    TablePanel* table_ = new TablePanel(document_);
    PlotsPanel* plots_ = new PlotsPanel(document_);
    TermsPanel* terms_ = new TermsPanel(document_);
    PlayPanel* play_ = new PlayPanel(document_);
    GraphPanel* graph_ = new GraphPanel(document_);
    MapPanel* map_ = new MapPanel(document_);
    StructurePanel* structure_ = new StructurePanel(document_);
    LinesPanel* lines_ = new LinesPanel(document_);
    QTabWidget* tabs_ = named(new QTabWidget, "tabs", tr("Views"));
    QMenu* tabMenu_ = new QMenu(tr("&Tab"), tabs_);
    Side left_;
    Side right_;
};

} // namespace grundyscope
