#pragma once

#include "ui/panels/play/heap_board.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace grundyscope {

/// Under the board: the take as a number, a line for messages, and hint, take back and restart.
class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(Match& match, HeapBoard& board, QAction* explain);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent*) override { placeNote(); }

private:
    void placeNote();
    void showState();
    void showChoice();
    Move typedMove() const;
    void aimTyped();
    void playTyped();
    void giveHint();

    Match& match_;
    HeapBoard& board_;
    QLineEdit* take_ = named(new QLineEdit, "take", tr("Counters to take"));
    QLabel* fromHeap_ = new QLabel;
    QPushButton* play_ = makeQuietButton("playMove", tr("Take"), tr("Make this move (Enter)"), [this] { playTyped(); });
    QPushButton* pass_ = makeQuietButton("pass", tr("Pass"), tr("Use the one pass of this game"),
                                         [this] { match_.play({.isPass = true}); });
    NoteLabel* note_ = named(new NoteLabel, "moveNote");
    QGridLayout* grid_ = new QGridLayout(this);
    QAction* hint_ = nullptr;
    QAction* takeBack_ = nullptr;
    bool isTyping_ = false;
};

} // namespace grundyscope
