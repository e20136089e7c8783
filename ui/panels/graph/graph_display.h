#pragma once

#include "core/base/heap.h"
#include "ui/panels/graph/graph_scene.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollBar;
class QStackedWidget;
class QTableView;

namespace grundyscope {

class Document;
class GraphEditor;
class GraphSession;
class VerdictView;
class VertexModel;

/// The body of the tab: the user's graph or a stretch of the rule's, as a picture or a table, beside the verdict.
class GraphDisplay : public QWidget {
    Q_OBJECT

public:
    explicit GraphDisplay(GraphSession& session);

    GraphEditor& editor() const { return *editor_; }
    VerdictView& verdict() const { return *verdict_; }

    /// Of the rule's own graph. Empty while the user's is shown.
    HeapRange heaps() const { return heaps_; }

    /// A graph too large to draw is a table in any case.
    void setPrefersTable(bool prefersTable);

signals:
    /// What is in view has changed, and with it what can be done.
    void refreshed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void connectDocument();
    void connectEditor();
    void showDrawingChange(bool anew);
    void refresh();
    void refreshRule();
    void refreshDrawing();
    void refreshFooter();
    void centreOnSelection();
    void holdPainting(bool holds);

    GraphSession& session_;
    Document& document_;
    GraphEditor* editor_;
    QScrollBar* heapScroll_;
    VertexModel* vertices_;
    QTableView* table_;
    QStackedWidget* pages_;
    QLabel* footer_;
    VerdictView* verdict_;

    HeapRange heaps_;
    bool prefersTable_ = false;
    bool refreshing_ = false;
    QTimer paintingHold_;
};

} // namespace grundyscope
