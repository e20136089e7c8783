#pragma once

#include "ui/figure/paint/axes.h"
#include "ui/figure/paint/figure.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

namespace grundyscope {

/// Shows a FigureSpec on the screen. A new range or size shows at once as the last image, moved;
/// the exact one follows from a worker.
class FigureView : public QWidget {
    Q_OBJECT

public:
    /// `overlay` paints over the figure, in the figure's units.
    FigureView(JobMonitor& jobs, Paint overlay);

    /// With no results the last image stays, but lets go of its terms.
    void setSpec(FigureSpec spec);
    const FigureSpec& spec() const { return spec_; }

    /// What is on the screen, which may lag behind spec(). It has no panes until the first is drawn.
    const Figure& figure() const { return figure_; }
    const ResultsPointer& drawnResults() const { return drawnResults_; }

    /// Forgets the last image, which belongs to another study.
    void clear();

    bool isDrawing() const { return job_.isBusy(); }

    /// Why the figure on the screen is not that of spec(), if drawing failed or was cancelled.
    const QString& fault() const { return fault_; }

    void repaintOverlay() { axes_.repaintOverlay(); }

    QSize sizeHint() const override { return {700, 560}; }
    QSize minimumSizeHint() const override { return {260, 200}; }

signals:
    /// A worker's figure has arrived, or a fault.
    void drawn();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    void releaseTerms();
    void startJob();
    void setFault(const QString& fault);
    void showMoved();

    FigureSpec spec_;
    Figure figure_;
    ResultsPointer drawnResults_;
    QString fault_;
    bool isOutdated_ = false; ///< No job has started on the present spec and size.
    bool jobIsShort_ = false;
    Axes axes_;
    JobRunner job_;
};

} // namespace grundyscope
