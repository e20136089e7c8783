#include "ui/figure/paint/figure_view.h"

#include "core/display/view/view_range.h"
#include "ui/theme/text_size.h"

namespace grundyscope {

FigureView::FigureView(JobMonitor& jobs, Paint overlay)
    : PictureView(jobs, tr("Drawing"), JobRunner::Turn::ForPlot),
      axes_(*this, [this](QPainter& painter) { paintFigure(painter, figure_, true); }, std::move(overlay))
{}

void FigureView::setSpec(FigureSpec spec)
{
    const bool movesRange = spec.view.range != spec_.view.range && spec.results == drawnResults_;
    spec_ = std::move(spec);
    redraw();
    if (movesRange) showMoved();
}

void FigureView::clear()
{
    spec_.results.reset();
    figure_ = {};
    redraw();
    showMoved();
}

void FigureView::release()
{
    drawnResults_.reset();
    figure_.scene.peel.reset();
    figure_.scene.alone.reset();
    for (Plot& plot : figure_.scene.plots) plot = {.name = plot.name, .panes = plot.panes};
}

void FigureView::draw(const Medium& medium)
{
    constexpr Heap shortJobHeaps = 20'000'000;
    startJob(
        spec_.results->lastHeap() <= shortJobHeaps && !spec_.view.showsBounds,
        [spec = spec_, medium](const Progress& progress) {
            return drawFigure(composeScene(spec, *medium.colors, progress.part(0, 0.5)), medium, progress.part(0.5, 1));
        },
        [this, results = spec_.results](Figure figure, bool lags) {
            figure_ = std::move(figure);
            drawnResults_ = results;
            if (lags) return showMoved();
            axes_.show(figure_.layout, *figure_.colors, textScale());
            emit laidOut();
        });
}

void FigureView::showMoved()
{
    Scene& scene = figure_.scene;
    if (drawnResults_ && drawnResults_ == spec_.results && !spec_.plannedLastHeap && !spec_.build && !scene.falling)
        scene.range = rangeWithin(spec_.view.range, drawnResults_->lastHeap(), scene.wholeRange);
    figure_.layout = scene.plots.empty() ? FigureLayout{unitsIn(*this)} : layOutFigure(scene, unitsIn(*this));
    axes_.show(figure_.layout, Colors::of(palette()), textScale());
    emit laidOut();
}

} // namespace grundyscope
