#pragma once

#include <QFrame>

class QLabel;
class QListWidget;

namespace grundyscope {

class HeapBoard;
class Match;
class ShortColumn;

/// The explanation in words: P- or N-position, the reason, and every winning move with why it wins.
class LessonPane : public QFrame {
    Q_OBJECT

public:
    LessonPane(Match& match, HeapBoard& board);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showState();

    Match& match_;
    QLabel* verdict_;
    QLabel* reason_;
    ShortColumn* reasonRoom_;
    QListWidget* winningMoves_;
    QLabel* glossary_;
};

} // namespace grundyscope
