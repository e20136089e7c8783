#pragma once

#include "ui/panels/play/heap_board.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/short_column.h"

#include <QListWidget>

namespace grundyscope {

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
    const HeapBoard& board_;
    QLabel* verdict_ = new QLabel;
    QLabel* reason_ = new QLabel;
    ShortColumn* reasonRoom_ = new ShortColumn(9);
    QListWidget* winningMoves_ = named(new QListWidget, "winningMoves", tr("Winning moves"));
    NoteLabel* glossary_ = new NoteLabel({}, this);
};

} // namespace grundyscope
