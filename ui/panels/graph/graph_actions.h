#pragma once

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

signals:
    /// Comes before each command, which needs the tab in view.
    void starting();

private:
    /// `menu` names the window's menu that holds it, if any.
    QAction* add(const char* menu, const char* name, const QString& text, const QString& tip, std::function<void()> act,
                 const QKeySequence& shortcut = {});
    QMenu* addMenu(const char* name, const QString& title, const QString& tip);

    void addFileActions();
    void addGraphActions();
    void addViewActions();
    void enable();

    QString askForGraphFile(const QString& title) const;
    QAction* named(const char* name) const;

    QWidget& panel_;
    GraphSession& session_;
    GraphDisplay& display_;
    GraphTransfers& transfers_;
};

} // namespace grundyscope
