#pragma once

#include "ui/panels/play/board_painter.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"

#include <QAbstractScrollArea>
#include <QToolBar>

namespace grundyscope {

/// The move under the pointer. It may be illegal, and it changes nothing where the pointer is beside the counters.
struct PointedMove : Move {
    bool takesFromLeft = false;

    bool operator==(const PointedMove&) const = default;
};

/// The heaps on the table. A move is aimed with the pointer or the keys, and only a legal one can be.
class HeapBoard : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HeapBoard(Match& match);

    void setExplains(bool explains);
    bool explains() const { return explains_; }
    void setPresenting(bool isPresenting);
    bool isPresenting() const { return isPresenting_; }

    /// Buttons that stand on the chosen heap until a person has moved; they are its context menu too.
    void setHeapActions(const QList<QAction*>& actions);

    /// The chosen heap, and the move aimed on it, if any.
    const Move& choice() const { return choice_; }

    /// A move that is not legal only chooses its heap.
    void choose(Move move);

    /// For a heap that the match has yet to show.
    void chooseOnceShown(std::size_t heap) { heapToChoose_ = heap; }

    /// Plays the move, or says why not with refused().
    void play(const Move& move);

    /// See BoardLayout::comfortableHeight().
    int comfortableHeight() const;

    /// Whether the line under the headline has room for all of a problem.
    bool hasRoomFor(const QString& problem) const;

    /// Where to click for a move, in the viewport.
    QPointF pointOf(const Move& move) const;

signals:
    void resized();
    void choiceChanged();
    void digitTyped(const QString& digit);
    void refused(const QString& why);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override {} // Its first click has played. The second must not.
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QFont unscaledFont() const { return scaledFont(font(), 1 / textScale()); }
    void showState();
    void layOut();
    void refresh();
    bool isLegal(const Move& move) const { return state_->awaitsPerson() && state_->advice->allows(move); }
    std::optional<Move> aim() const;
    std::optional<PointedMove> moveAt(QPointF point) const;
    void stepHeap(int rows);
    void stepMove(int direction, bool toEnd);

    Match& match_;
    MatchStatePointer state_;
    BoardLayout layout_;
    bool explains_ = false;
    bool isPresenting_ = false;
    Move choice_;
    std::optional<std::size_t> heapToChoose_;
    std::optional<QPointF> pressedAt_;     ///< On a heap that splits, where a drag chooses the counters.
    std::optional<PointedMove> pointedAt_; ///< While there is one it is shown instead of the choice. It may be illegal.
    std::optional<std::pair<std::size_t, Nimber>> preview_; ///< A heap, and the value that the aim on it leaves.
    QToolBar* heapButtons_ = named(new QToolBar(viewport()), "heapButtons");
};

} // namespace grundyscope
