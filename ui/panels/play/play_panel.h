#pragma once

#include <QWidget>

class QActionGroup;

namespace grundyscope {

class Document;
class Match;

/// The Play tab: set up several heaps, play them out, and see why a position is won or lost.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offer(const QList<QAction*>& actions);

    Match* match_;
    QActionGroup* offered_; ///< Disabled while the tab is out of sight.
};

} // namespace grundyscope
