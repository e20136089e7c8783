#pragma once

#include "ui/figure/paint/layout.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

namespace grundyscope {

/// That of a widget, for a picture of `size` units at the text's size.
Medium mediumOf(const QWidget& widget, QSize size);

/// A figure of any kind on the screen. While it is visible, it is drawn anew for each size, palette and size of text.
class PictureView : public QWidget {
    Q_OBJECT

public:
    bool isDrawing() const { return job_.isBusy(); }

    /// Why the picture lags behind, if drawing failed or was cancelled.
    const QString& fault() const { return fault_; }

    QSize minimumSizeHint() const override { return leastFigureSize; }

signals:
    /// A worker's picture has arrived, or a fault.
    void drawn();

protected:
    PictureView(JobMonitor& jobs, const QString& label, JobRunner::Turn turn = JobRunner::Turn::Any);

    /// Calls draw() as soon as it can, or release() if there is nothing to show.
    void redraw();
    virtual bool hasContent() const = 0;
    virtual void draw(const Medium& medium) = 0;
    virtual void release() = 0;

    /// For draw(): as JobRunner::start(), but `show` also hears whether a newer picture is on its way. A short job is
    /// left to finish when a newer is due: stopping each for the next would show nothing at all during a drag.
    template <class Work, class Show> void startJob(bool isShort, Work work, const Show& show)
    {
        jobIsShort_ = isShort;
        job_.start(std::move(work), [this, show](auto picture) {
            const bool lags = isOutdated_;
            if (lags) redraw();
            fault_.clear();
            show(std::move(picture), lags);
            emit drawn();
        });
    }

    /// In the figure's units, on its ground.
    virtual void paintPicture(QPainter&) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString fault_;
    bool isOutdated_ = true; ///< No drawing has started on the present content and medium.
    bool jobIsShort_ = false;
    JobRunner job_;
};

} // namespace grundyscope
