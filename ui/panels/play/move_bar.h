#pragma once

#include "core/games/move.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace grundyscope {

class HeapBoard;
class Match;
class NoteLabel;

/// Under the board: the take as a number, a line for messages, and hint, take back and restart.
class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(Match& match, HeapBoard& board, QAction* explain);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void placeNote();
    void showState();
    void showChoice();
    Move typedMove() const;
    void aimTyped();
    void playTyped();
    void giveHint();
    void warn(const QString& text);

    Match& match_;
    HeapBoard& board_;
    QLineEdit* take_;
    QLabel* fromHeap_;
    QPushButton* play_;
    NoteLabel* note_;
    QGridLayout* grid_;
    QAction* hint_ = nullptr;
    QAction* takeBack_ = nullptr;
    bool isTyping_ = false;
    QString restartNote_; ///< Stands until a person moves.
};

} // namespace grundyscope
