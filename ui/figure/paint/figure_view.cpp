#include "ui/figure/paint/figure_view.h"

#include "core/display/view/view_range.h"
#include "ui/theme/text_size.h"

#include <QEvent>

namespace grundyscope {
namespace {

/// A job on no more heaps is left to finish when a newer is due: stopping each for the next would show
/// nothing at all while a slider is dragged.
constexpr Heap shortJobHeaps = 20'000'000;

} // namespace

FigureView::FigureView(JobMonitor& jobs, Paint overlay)
    : axes_(
          *this, [this](QPainter& painter) { paintFigure(painter, figure_, true); }, std::move(overlay)),
      job_(jobs, tr("Drawing"), JobRunner::Turn::ForPlot)
{
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { setFault(error.what()); });
    connect(&job_, &JobRunner::cancelled, this, [this] {
        isOutdated_ = false;
        setFault(tr("cancelled"));
    });
}

void FigureView::setSpec(FigureSpec spec)
{
    const bool movesRange = spec.view.range != spec_.view.range && spec.results == drawnResults_;
    spec_ = std::move(spec);
    redraw();
    if (movesRange) showMoved();
}

void FigureView::clear()
{
    releaseTerms();
    figure_ = {};
    showMoved();
}

void FigureView::releaseTerms()
{
    job_.abandon();
    drawnResults_.reset();
    figure_.scene.peel.reset();
    for (Plot& plot : figure_.scene.plots) plot = {.name = plot.name, .panes = plot.panes};
}

void FigureView::redraw()
{
    isOutdated_ = true;
    if (!spec_.results || !isVisible())
        releaseTerms(); // Or a hidden tab would keep old terms alive.
    else if (!job_.isBusy() || !jobIsShort_)
        startJob();
}

void FigureView::startJob()
{
    isOutdated_ = false;
    jobIsShort_ = spec_.results->lastHeap() <= shortJobHeaps && !spec_.view.showsBounds;
    job_.start(
        [spec = spec_, size = unitsIn(*this), ratio = devicePixelRatioF() * textScale(),
         colors = &Colors::of(palette())](const Progress& progress) {
            return drawFigure(composeScene(spec, *colors, progress.part(0, 0.5)), size, {ratio}, *colors,
                              progress.part(0.5, 1));
        },
        [this, results = spec_.results](Figure figure) {
            figure_ = std::move(figure);
            drawnResults_ = results;
            fault_.clear();
            if (isOutdated_) {
                startJob();
                showMoved();
            } else {
                axes_.show(figure_.layout, *figure_.colors, textScale());
            }
            emit drawn();
        });
}

void FigureView::setFault(const QString& fault)
{
    fault_ = fault;
    if (isOutdated_) redraw();
    emit drawn();
}

void FigureView::showMoved()
{
    Scene& scene = figure_.scene;
    if (drawnResults_ && drawnResults_ == spec_.results && !spec_.plannedLastHeap)
        scene.range = rangeWithin(spec_.view.range, drawnResults_->lastHeap(), scene.wholeRange);
    figure_.layout = scene.plots.empty() ? FigureLayout{unitsIn(*this)} : layOutFigure(scene, unitsIn(*this));
    axes_.show(figure_.layout, Colors::of(palette()), textScale());
}

void FigureView::resizeEvent(QResizeEvent*)
{
    redraw();
    showMoved();
}

void FigureView::showEvent(QShowEvent*)
{
    if (isOutdated_) redraw();
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) redraw();
}

} // namespace grundyscope
