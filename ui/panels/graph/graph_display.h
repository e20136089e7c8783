#pragma once

#include "ui/panels/graph/graph_editor.h"
#include "ui/panels/graph/verdict_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/delay.h"

#include <QScrollBar>
#include <QStackedWidget>

namespace grundyscope {

/// The body of the tab: the user's graph or a stretch of the rule's, as a picture or a table, beside the verdict.
class GraphDisplay : public QWidget {
    Q_OBJECT

public:
    explicit GraphDisplay(GraphSession& session);

    GraphEditor& editor() const { return *editor_; }
    VerdictView& verdictView() const { return *verdict_; }

    /// Of the rule's own graph. Empty while the user's is shown.
    HeapRange heaps() const { return heaps_; }

    /// A graph too large to draw is a table in any case.
    void setPrefersTable(bool prefersTable);

signals:
    /// What is in view has changed, and with it what can be done.
    void refreshed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { emit refreshed(); }

private:
    void connectDocument();
    void connectEditor();
    void showDrawingChange(bool anew);
    void refresh();
    void refreshRule();
    void refreshFooter();
    void centreOnSelection();
    QString explainVertex(Vertex vertex) const;
    QString explainHeap(Heap heap) const;

    GraphSession& session_;
    Document& document_;
    GraphEditor* editor_ = new GraphEditor(session_);
    QScrollBar* heapScroll_ = named(new QScrollBar(Qt::Horizontal), "graphHeapScroll", tr("Heaps in view"));
    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* footer_ = named(new QLabel, "graphFooter");
    VerdictView* verdict_ = new VerdictView;

    HeapRange heaps_;
    bool prefersTable_ = false;
    bool refreshing_ = false;
    Delay paintingHold_{40, [this] { setUpdatesEnabled(true); }};
};

} // namespace grundyscope
