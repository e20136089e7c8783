#pragma once

#include "ui/panels/play/heap_board.h"

#include <QActionGroup>

namespace grundyscope {

/// The Play tab: set up several heaps, play them out, and see why a position is won or lost.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayPanel(Document& document);

    /// Gives the board the room of the moves so far and of the lesson, whose verdict stays.
    void setPresenting(bool isPresenting);

protected:
    void resizeEvent(QResizeEvent*) override { shareHeight(); }
    void showEvent(QShowEvent*) override { setActive(true); }
    void hideEvent(QHideEvent*) override { setActive(false); }

private:
    void shareHeight();
    void setActive(bool active);

    Match* match_;
    QActionGroup* offered_ = new QActionGroup(this); ///< Disabled while the tab is out of sight.
    HeapBoard* board_ = new HeapBoard(*match_);
    QWidget* moveList_;
    QWidget* below_ = new QWidget; ///< The lesson and the moves.
};

} // namespace grundyscope
