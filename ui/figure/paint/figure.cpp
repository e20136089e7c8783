#include "ui/figure/paint/figure.h"

#include "ui/figure/paint/frame_painter.h"
#include "ui/figure/paint/math_text.h"
#include "ui/figure/scene/curves.h"

#include <QPainter>

namespace grundyscope {
namespace {

void paintSwatch(QPainter& painter, const Swatch& swatch)
{
    if (swatch.mark == Mark::Frame) {
        painter.setPen(QPen(swatch.color, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(swatch.centre - QPointF(4, 3.5), QSizeF(8, 7)));
        return;
    }
    if (!swatch.fadesFrom.isValid()) {
        paintMarks(painter, {{swatch.centre}, swatch.color, swatch.mark, swatch.mark == Mark::Dash ? 5.0 : 7.5, 1.2});
        return;
    }
    const QRectF piece(swatch.centre - QPointF(9.5, 3), QSizeF(rampPieceUnits, 6));
    QLinearGradient ramp(piece.topLeft(), piece.topRight());
    ramp.setStops({{0, swatch.fadesFrom}, {1, swatch.color}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(ramp);
    painter.drawRoundedRect(piece, 3, 3);
}

void paintCaptions(QPainter& painter, const FigureLayout& layout, const Colors& colors)
{
    for (const Caption& caption : layout.captions) {
        painter.setFont(fontOf(caption.style));
        const QColor& usual = caption.style == Caption::Style::Faint ? colors.faintText : colors.text;
        painter.setPen(caption.color.isValid() ? caption.color : usual);
        paintLabel(painter, caption.rect, caption.text);
    }
    for (const Swatch& swatch : layout.swatches) paintSwatch(painter, swatch);
}

/// On a logarithmic axis 0 stands apart, behind a dashed line on each side that has numbers.
void paintZeroFences(QPainter& painter, const PaneLayout& pane, const Colors& colors)
{
    const QRectF rect = pane.rect;
    const double x = pane.pointOf(0.5, 0).x();
    painter.setPen(QPen(blend(colors.faintText, colors.ground, 0.5), 0.8, Qt::DashLine));
    if (pane.heaps.logarithmic && pane.heaps.positionOf(0) > 0 && x < rect.right())
        painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()));
    for (const double fence : {0.5, -0.5}) {
        const double y = pane.pointOf(0, fence).y();
        if (pane.heights.logarithmic && pane.heights.positionOf(fence - 0.5) > 0 && y > rect.top())
            painter.drawLine(QLineF(rect.left(), y, rect.right(), y));
    }
}

/// A line at its place, and a ring both where the dot landed and where it should have.
void paintMismatch(QPainter& painter, const Mismatch& mismatch, const PaneLayout& pane, const Colors& colors)
{
    const auto pointOf = [&](Term value) {
        const Dot dot{static_cast<double>(mismatch.place), value};
        return pane.pointOf(dot.place, dot.height(pane.quantity));
    };
    const QPointF found = pointOf(mismatch.found);
    painter.setPen(QPen(colors.warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(found.x(), pane.rect.top(), found.x(), pane.rect.bottom()));
    paintMarks(painter, {{found, pointOf(mismatch.expected)}, colors.warning, Mark::Ring, pane.dotDiameter + 8, 1.6});
}

} // namespace

Figure drawFigure(Scene scene, QSize size, Medium medium, const Colors& colors, const Progress& progress)
{
    Figure figure{.scene = std::move(scene), .colors = &colors};
    figure.layout = layOutFigure(figure.scene, size);
    const double share = 1.0 / static_cast<double>(figure.layout.panes.size());
    for (const Plot& plot : figure.scene.plots) {
        const std::size_t first = figure.inks.size(), count = plot.panes.size();
        const auto panes = std::span(figure.layout.panes).subspan(first, count);
        for (Ink& ink :
             inkPlot(plot, figure.scene.range, panes, medium, progress.part(first * share, (first + count) * share)))
            figure.inks.push_back(std::move(ink));
    }
    return figure;
}

void paintFigure(QPainter& painter, const Figure& figure, bool clipsInk)
{
    const Scene& scene = figure.scene;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < figure.inks.size(); ++index) {
        const PaneLayout& pane = figure.layout.panes[index];
        paintZeroFences(painter, pane, *figure.colors);
        paintFrames(painter, scene.plots[index / scene.plots[0].panes.size()].frames, pane, *figure.colors);

        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, figure.inks[index].image.isNull());
        if (clipsInk) painter.setClipRect(pane.rect);
        paintInk(painter, figure.inks[index], pane);
        painter.restore();

        painter.save();
        if (clipsInk) painter.setClipRect(pane.rect);
        if (index == 0) paintCurves(painter, scene.curves, pane);
        painter.restore();
        if (!scene.arcs.empty()) paintArcs(painter, scene.arcs, pane, *figure.colors);
        if (scene.mismatch && scene.range.contains(scene.mismatch->place))
            paintMismatch(painter, *scene.mismatch, pane, *figure.colors);
    }
    paintCaptions(painter, figure.layout, *figure.colors);
}

} // namespace grundyscope
