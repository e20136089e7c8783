#pragma once

#include "ui/figure/paint/axes.h"
#include "ui/figure/paint/figure.h"
#include "ui/figure/paint/picture_view.h"

namespace grundyscope {

/// Shows plots. A new range or size shows at once as the last image, moved; the exact one follows from a worker.
class FigureView : public PictureView {
    Q_OBJECT

public:
    /// `overlay` paints over the figure, in the figure's units.
    explicit FigureView(JobMonitor& jobs, Paint overlay = {});

    /// With no results the last image stays, but lets go of its terms.
    void setSpec(FigureSpec spec);
    const FigureSpec& spec() const { return spec_; }

    /// What is on the screen, which may lag behind spec(). It has no panes until the first is drawn.
    const Figure& figure() const { return figure_; }
    const ResultsPointer& drawnResults() const { return drawnResults_; }

    /// Forgets the last image, which belongs to another study.
    void clear();

    void repaintOverlay() { axes_.repaintOverlay(); }

    QSize sizeHint() const override { return {700, 560}; }

signals:
    /// The axes may stand elsewhere.
    void laidOut();

private:
    bool hasContent() const override { return spec_.results != nullptr; }
    void draw(const Medium& medium) override;
    void release() override;
    void resizeEvent(QResizeEvent*) override { showMoved(); }
    void showMoved();

    FigureSpec spec_;
    Figure figure_;
    ResultsPointer drawnResults_;
    Axes axes_;
};

} // namespace grundyscope
