#pragma once

#include "ui/widgets/plots_figure_source.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QToolButton>

namespace grundyscope {

/// The button that plays the endless zoom, and its clock. The zoom is no part of the view: any other move ends it.
class ZoomControl : public QToolButton {
    Q_OBJECT

public:
    ZoomControl(Document& document, const PlotsFigureSource& source);

    /// None unless the zoom is playing and has its scale.
    const std::optional<ZoomMoment>& moment() const { return moment_; }

    void stop() { defaultAction()->setChecked(false); }

signals:
    void momentChanged();

protected:
    void hideEvent(QHideEvent*) override { stop(); }

private:
    void play(bool plays);
    void followView();
    void advance();
    void setMoment(std::optional<ZoomMoment> moment);

    Document& document_;
    const PlotsFigureSource& source_;
    View playedView_;
    bool borrowsScale_ = false; ///< The scale was not marked before the zoom, and will not be after it.
    std::optional<ZoomMoment> moment_;
    QTimer frames_;
    QElapsedTimer sinceStart_;
};

} // namespace grundyscope
