#pragma once

#include "ui/widgets/actions.h"

#include <QAction>

class QToolBar;

namespace grundyscope {

class GraphDisplay;
class GraphSession;
class GraphTransfers;

/// The commands of the tab, for its toolbar and the window's menus.
class GraphActions : public QObject {
    Q_OBJECT

public:
    /// They become `panel`'s actions().
    GraphActions(QWidget& panel, GraphSession& session, GraphDisplay& display, GraphTransfers& transfers);

    QToolBar* makeToolBar() const;

    /// Asks for a file, or says that there is no picture.
    void exportPicture();

signals:
    /// Comes before each command, which needs the tab in view.
    void starting();

private:
    QAction* add(Menu menu, const char* name, const QString& text, const QString& tip, std::function<void()> act,
                 const QKeySequence& shortcut = {});
    QMenu* addMenu(const char* name, const QString& title, const QString& tip);

    void addFileActions();
    void addGraphActions();
    void addViewActions();
    void enable();

    QString askForGraphFile(const QString& title) const;

    QWidget& panel_;
    GraphSession& session_;
    GraphDisplay& display_;
    GraphTransfers& transfers_;

    QAction* previousFunction_ = nullptr;
    QAction* nextFunction_ = nullptr;
    QAction* searchGraphAgain_ = nullptr;
    QAction* showGraphTable_ = nullptr;
    QAction* copyRuleGraph_ = nullptr;
    QAction* showRuleGraph_ = nullptr;
    QAction* exportGraphPicture_ = nullptr;
    QAction* exportGraphDot_ = nullptr;
    QAction* newGraph_ = nullptr;
    QAction* graphExamples_ = nullptr;
    QAction* openGraph_ = nullptr;
    QAction* graphSums_ = nullptr;
    QAction* layOutGraph_ = nullptr;
    QAction* fitGraph_ = nullptr;
    QAction* zoomGraphIn_ = nullptr;
    QAction* zoomGraphOut_ = nullptr;
};

} // namespace grundyscope
