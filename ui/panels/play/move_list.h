#pragma once

#include <QTreeWidget>

namespace grundyscope {

class Match;

/// The moves played so far.
class MoveList : public QTreeWidget {
    Q_OBJECT

public:
    explicit MoveList(Match& match);

private:
    void showState();

    Match& match_;
};

} // namespace grundyscope
