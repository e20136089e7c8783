#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace grundyscope {

class Document;

/// Undo and Redo for a window. Typing that still waits for its pause is handed over first.
class UndoActions : public QObject {
    Q_OBJECT

public:
    UndoActions(Document& document, QWidget& window);

    QList<QAction*> actions() const { return {undo_, redo_}; }

private:
    void showSteps();

    Document& document_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace grundyscope
