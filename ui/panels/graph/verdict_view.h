#pragma once

#include <QScrollArea>

class QLabel;
class QToolButton;

namespace grundyscope {

/// What the side of the tab says, as plain text. An empty part takes no room.
struct VerdictText {
    QString subject{}; ///< "3-circuit · 3 vertices, 3 arcs"
    QString headline{};
    QString step{}; ///< "1 of 2", where there are functions to step through.
    QString reason{};
    QString sum{};
    QString kernel{};
    bool hasKernel = false;
    QString witness{};
    bool witnessIsCircuit = false;
    QString example{};
};

/// The findings in words. Each mark in the picture stands beside the sentence that explains it.
class VerdictView : public QScrollArea {
    Q_OBJECT

public:
    VerdictView();

    void setActions(QAction* previous, QAction* next, QAction* searchAgain);
    void setText(const VerdictText& text);

private:
    class Entry;

    QLabel* subject_;
    QLabel* headline_;
    QWidget* stepper_;
    QToolButton* previous_;
    QLabel* step_;
    QToolButton* next_;
    QLabel* reason_;
    QToolButton* searchAgain_;
    QLabel* sum_;
    Entry* kernel_;
    Entry* witness_;
    QLabel* example_;
};

} // namespace grundyscope
