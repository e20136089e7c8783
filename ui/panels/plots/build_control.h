#pragma once

#include "ui/document/document.h"
#include "ui/figure/scene/figure_spec.h"
#include "ui/panels/plots/playing.h"

#include <QWidget>

namespace grundyscope {

/// Build's clock, and the buttons that step it. Build is no part of the view: any other move ends it.
class BuildControl : public QWidget {
    Q_OBJECT

public:
    explicit BuildControl(Document& document);

    /// Checked while it plays.
    QAction* playAction() const { return play_; }
    /// None unless it plays or is paused.
    std::optional<BuildMoment> moment() const;

    /// Pauses with the next dot down, or the one before.
    void step(int direction);
    void stop();

signals:
    void momentChanged();

private:
    void play(bool plays);
    bool begin();
    void advance(double seconds);

    Document& document_;
    QAction* play_;
    std::optional<double> place_;
    std::optional<double> pausesAt_;
    FrameClock frames_{[this](double seconds) { advance(seconds); }};
};

/// Has the plots point to Build, if no start of the program has done so before.
void offerBuildOnce(Document& document);

} // namespace grundyscope
