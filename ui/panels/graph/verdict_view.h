#pragma once

#include "ui/panels/graph/graph_scene.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace grundyscope {

class Document;
class GraphSession;

/// The verdict in words. Each mark in the picture stands beside the sentence that explains it.
class VerdictView : public QScrollArea {
    Q_OBJECT

public:
    /// Plain text. An empty part takes no room.
    struct Text {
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

    /// For the user's graph. `scene` is its picture, or empty if it has none.
    static Text textOnDrawing(const GraphSession& session, const GraphScene& scene);

    /// For the rule's own graph, of which `scene` shows a part.
    static Text textOnRule(const Document& document, const GraphScene& scene);

    VerdictView();

    void setActions(QAction* previous, QAction* next, QAction* searchAgain);
    void setText(const Text& text);

private:
    class Entry;

    /// A label for one part of the text.
    template <class Label> Label* addPart(const char* name, QString Text::* part);

    std::vector<std::pair<QLabel*, QString Text::*>> parts_;
    Entry* kernel_ = nullptr;
    Entry* witness_ = nullptr;
    QWidget* stepper_ = new QWidget;
    QToolButton* previous_ = new QToolButton;
    QToolButton* next_ = new QToolButton;
    QToolButton* searchAgain_ = new QToolButton;
};

} // namespace grundyscope
