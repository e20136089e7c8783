#pragma once

#include "ui/panels/plots/playing.h"
#include "ui/widgets/delay.h"
#include "ui/widgets/plots_figure_source.h"

#include <QAction>

namespace grundyscope {

/// The action that plays the endless zoom, and its clock. The zoom is no part of the view: any other move ends it.
class ZoomControl : public QObject {
    Q_OBJECT

public:
    ZoomControl(Document& document, const PlotsFigureSource& source);

    /// None unless the zoom is playing and has its scale.
    const std::optional<ZoomMoment>& moment() const { return moment_; }

    QAction* playAction() const { return play_; }
    void stop() { play_->setChecked(false); }

signals:
    void momentChanged();

private:
    void play(bool plays);
    void followView();
    void followScale();
    void advance(double seconds);
    void setMoment(std::optional<ZoomMoment> moment);

    Document& document_;
    const PlotsFigureSource& source_;
    QAction* play_;
    /// The search for a scale is usually over by then, and the button has not flickered.
    Delay unknownScale_{1000, [this] { followScale(); }};
    View playedView_;
    bool borrowsScale_ = false; ///< The scale was not marked before the zoom, and will not be after it.
    std::optional<ZoomMoment> moment_;
    double loops_ = 0; ///< Played since the scale was known.
    FrameClock frames_{[this](double seconds) { advance(seconds); }};
};

} // namespace grundyscope
