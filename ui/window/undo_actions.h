#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace grundyscope {

class Document;

/// Undo and Redo for a window. A text field keeps their keys only while it has typing of its own to take back.
class UndoActions : public QObject {
    Q_OBJECT

public:
    UndoActions(Document& document, QWidget& window);

    QList<QAction*> actions() const { return {undo_, redo_}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSteps();

    Document& document_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace grundyscope
