#include "ui/figure/paint/axes.h"

#include <qcustomplot.h>

namespace grundyscope {
namespace {

class PaintedLayerable final : public QCPLayerable {
public:
    PaintedLayerable(QCustomPlot* plot, const QString& layer, Paint paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint))
    {}

private:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override
    {
        if (paint_) paint_(*painter);
    }

    Paint paint_;
};

} // namespace

/// Draws in the layout's units into buffers of the screen's own resolution, and shows them `magnification` times as
/// large.
class MagnifiedPlot final : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

    double magnification = 1;

private:
    void resizeEvent(QResizeEvent*) override {}

    void paintEvent(QPaintEvent*) override
    {
        QCPPainter painter(this);
        painter.fillRect(rect(), mBackgroundBrush);
        painter.scale(magnification, magnification);
        for (const QSharedPointer<QCPAbstractPaintBuffer>& buffer : mPaintBuffers) buffer->draw(&painter);
    }
};

namespace {

void setUp(QCPAxis& axis, const AxisScale& scale, const std::vector<Tick>& ticks, const Colors& colors)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks)
        ticker->addTick(scale.coordinateOf(static_cast<double>(tick.number)), QString::fromStdString(tick.label));
    axis.setTicker(ticker);
    axis.setRange(scale.lower, scale.upper);

    constexpr int tickLength = 3;
    const QPen line(blend(colors.faintText, colors.ground, 0.75), 1);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setTickLength(0, tickLength);
    axis.setSubTicks(false);
    axis.setTickLabelPadding(tickLabelGap - tickLength - (axis.orientation() == Qt::Horizontal ? 2 : 0));
    axis.setTickLabelFont(figureFont(figureTextUnits));
    axis.setTickLabelColor(blend(colors.text, colors.ground, 0.8));
    axis.setLayer("axes");
    axis.grid()->setLayer("grid");
    axis.grid()->setPen(QPen(colors.grid, 1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

Axes::Axes(QWidget& parent, Paint content, Paint overlay) : plot_(std::make_unique<MagnifiedPlot>(&parent))
{
    plot_->plotLayout()->clear(); // The panes stand where the FigureLayout says.
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setAttribute(Qt::WA_OpaquePaintEvent); // Nothing beneath it need be painted.
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setPlottingHint(QCP::phCacheLabels, false);
    new PaintedLayerable(plot_.get(), "main", std::move(content));
    new PaintedLayerable(plot_.get(), "overlay", std::move(overlay));
}

Axes::~Axes() = default;

void Axes::arrange(const FigureLayout& layout, const Colors& colors, double shift)
{
    rects_.resize(layout.panes.size());
    for (std::size_t index = 0; index < rects_.size(); ++index) {
        if (!rects_[index]) rects_[index] = std::make_unique<QCPAxisRect>(plot_.get());
        QCPAxisRect& rect = *rects_[index];
        const PaneLayout& pane = layout.panes[index];
        const AxisScale& heaps = pane.heaps;
        const AxisScale& heights = pane.heights;

        // QCustomPlot measures heights from the last row of a rectangle, not from its edge.
        rect.setOuterRect(pane.rect.translated(0, 1));
        QCPAxis& bottom = *rect.axis(QCPAxis::atBottom);
        setUp(bottom, heaps.between(shift, heaps.length + shift, heaps.length), pane.heapTicks, colors);
        setUp(*rect.axis(QCPAxis::atLeft), heights.between(-shift, heights.length - shift, heights.length),
              pane.heightTicks, colors);
        bottom.setTickLabels(pane.labelsHeaps);
        rect.update(QCPLayoutElement::upPreparation);
    }
}

void Axes::show(const FigureLayout& layout, const Colors& colors, double magnification)
{
    // A line one pixel wide is drawn in the pixel that starts at its coordinate, so half a pixel late.
    const double ratio = plot_->devicePixelRatioF() * magnification;
    arrange(layout, colors, ratio == 1 ? 0.5 : 0);
    plot_->setBufferDevicePixelRatio(ratio);
    plot_->setBackground(colors.ground);
    hasShown_ = true;
    plot_->magnification = magnification;
    plot_->resize(plot_->parentWidget()->size());
    plot_->setViewport(QRect({}, layout.size));
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void Axes::repaintOverlay()
{
    if (hasShown_) plot_->layer("overlay")->replot();
}

QPicture Axes::record(const FigureLayout& layout, const Colors& colors)
{
    QWidget hidden;
    Axes axes(hidden, {}, {});
    axes.arrange(layout, colors, 0);
    axes.plot_->setBackground(QBrush());

    QPicture recording;
    QCPPainter painter(&recording);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    axes.plot_->toPainter(&painter, layout.size.width(), layout.size.height());
    painter.end();
    return recording;
}

void Axes::paintRecording(QPainter& painter, const QPicture& recording)
{
    // A picture scales itself to the device's dpi, which the painter's own scale already covers.
    painter.save();
    painter.scale(1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * recording.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, recording);
    painter.restore();
}

} // namespace grundyscope
