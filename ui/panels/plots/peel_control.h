#pragma once

#include "ui/document/document.h"
#include "ui/panels/plots/playing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/delay.h"

#include <QLabel>
#include <QSlider>
#include <QWidget>

namespace grundyscope {

/// The Peel slider, and the action that plays it. The view holds whole peels; this holds how far the picture has come.
class PeelControl : public QWidget {
    Q_OBJECT

public:
    explicit PeelControl(Document& document);

    QAction* playAction() const { return play_; }
    bool isInUse() const { return depth_ > 0 || slider_->isSliderDown() || play_->isChecked(); }

    /// 1.5 is half way through the second peel.
    double shownPeels() const { return depth_; }

    /// Says that peeling on would show nothing, which ends the playing.
    void setExhausted(bool exhausted) { isExhausted_ = exhausted; }

    /// Plays the first peel from its start.
    void playOnce();

signals:
    void depthChanged();

private:
    void addActions();
    bool canAnimate() const;
    void peelTo(int peels); ///< In motion where N allows.
    void followView();
    void play(bool plays);
    void advance(double seconds);
    void setDepth(double depth);

    Document& document_;
    QSlider* slider_ = named(new QSlider(Qt::Horizontal), "peelSlider", tr("Peels"));
    QLabel* count_ = new QLabel;
    QAction* play_ = nullptr;
    double depth_ = 0;
    int target_ = 0;
    bool isExhausted_ = false;
    FrameClock frames_{[this](double seconds) { advance(seconds); }};
    Delay rest_{1100, [this] { peelTo(target_ + 1); }}; ///< Between two peels that are played.
};

} // namespace grundyscope
