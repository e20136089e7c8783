#include "ui/figure/paint/figure.h"

#include "ui/figure/paint/canvas.h"

#include <QFontMetricsF>
#include <QObject>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <map>
#include <ranges>

// An SVG cannot clip, so what is painted in a pane besides its dots stays within it by itself.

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
    if (swatch.mark == Mark::Bar)
        return painter.fillRect(QRectF(swatch.centre - QPointF(5, 3.5), QSizeF(10, 7)), swatch.color);
    if (swatch.mark == Mark::Dash) {
        QPainterPath wave(swatch.centre + QPointF(-4.5, 3.5)); // A level dash would read as a minus.
        wave.cubicTo(swatch.centre + QPointF(-2, -7), swatch.centre + QPointF(2, 7),
                     swatch.centre + QPointF(4.5, -3.5));
        return painter.strokePath(wave, QPen(swatch.color, 1.4, Qt::SolidLine, Qt::RoundCap));
    }
    if (!swatch.fadesFrom.isValid()) {
        paintMarks(painter, {{swatch.centre}, swatch.color, swatch.mark, 7.5, 1.2});
        return;
    }
    const QRectF piece(swatch.centre - QPointF(9.5, 3), QSizeF(rampPieceUnits, 6));
    QLinearGradient ramp(piece.topLeft(), piece.topRight());
    ramp.setStops({{0, swatch.fadesFrom}, {1, swatch.color}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(ramp);
    painter.drawRoundedRect(piece, 3, 3);
}

/// A line at its place, and a ring both where the dot landed and where it should have.
void paintMismatch(QPainter& painter, const Mismatch& mismatch, const PaneLayout& pane, const Colors& colors)
{
    const auto pointOf = [&](Term value) { return pane.pointOf({static_cast<double>(mismatch.place), value}); };
    const QPointF found = pointOf(mismatch.found);
    painter.setPen(QPen(colors.warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(found.x(), pane.rect.top(), found.x(), pane.rect.bottom()));
    paintMarks(painter, {{found, pointOf(mismatch.expected)}, colors.warning, Mark::Ring, pane.dotDiameter + 8, 1.6});
}

QRectF boxAround(const Frame& frame, const PaneLayout& pane)
{
    const Extent& heights = frame.heights.of(pane.quantity);
    const double room = pane.dotDiameter / 2 + 2.5;
    return QRectF(pane.pointOf(0, heights.most), pane.pointOf(frame.lastPlace, heights.least))
        .adjusted(-room, -room, room, room);
}

/// Only the sides that lie in `view`.
void paintSides(QPainter& painter, QRectF box, QRectF view)
{
    const QRectF shown = box & view;
    if (box.top() >= view.top()) painter.drawLine(shown.topLeft(), shown.topRight());
    if (box.bottom() <= view.bottom()) painter.drawLine(shown.bottomLeft(), shown.bottomRight());
    if (box.left() >= view.left()) painter.drawLine(shown.topLeft(), shown.bottomLeft());
    if (box.right() <= view.right()) painter.drawLine(shown.topRight(), shown.bottomRight());
}

QPointF directionOf(QPointF from, QPointF to)
{
    return (to - from) / std::max(QLineF(from, to).length(), 1e-9);
}

/// Bowed upward, but not out of `room`. It stops `gap` short of both ends.
void paintArrow(QPainter& painter, QPointF from, QPointF to, double gap, const QRectF& room, const QColor& color)
{
    const double length = QLineF(from, to).length();
    const QPointF along = directionOf(from, to);
    // A level arrow must clear the dots between its ends; a slanted one would run into them if it bowed much.
    const bool isLevel = std::abs(to.y() - from.y()) < 2 * gap;
    const double bulge = isLevel ? std::clamp(length * 0.2, 16.0, 40.0) : std::min(length * 0.06, 14.0);
    QPointF bow = (from + to) / 2 + QPointF(along.y(), -along.x()) * bulge;
    bow = {std::max(bow.x(), room.left()), std::max(bow.y(), room.top() - figureTextUnits)};

    constexpr double headLength = 7, headWidth = 2.8;
    const QPointF heading = directionOf(bow, to), across(-heading.y(), heading.x());
    const QPointF tip = to - heading * gap, neck = tip - heading * headLength;
    QPainterPath shaft(from + directionOf(from, bow) * gap);
    shaft.quadTo(bow, neck);
    painter.strokePath(shaft, QPen(color, 1.3, Qt::SolidLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, neck + across * headWidth, neck - across * headWidth}));
}

/// Writes each text beside its dot, and leaves out one that would cover another.
void paintDotLabels(QPainter& painter, const std::map<Heap, std::pair<QPointF, QString>>& labels, const QRectF& room,
                    double gap, const Colors& colors)
{
    painter.setFont(figureFont(figureTextUnits - 2));
    painter.setPen(blend(colors.text, colors.ground, 0.85));
    std::vector<QRectF> taken;
    for (const auto& [heap, label] : labels) {
        const QSizeF size(QFontMetricsF(painter.font()).horizontalAdvance(label.second) + 2, figureTextUnits);
        const QPointF below(-size.width() / 2, gap), right(gap, 2 - size.height() / 2);
        for (const QPointF offset : {below, right, below - QPointF(size.width() / 2, 0)}) {
            const QRectF box(label.first + offset, size);
            if (!room.contains(box) || std::ranges::any_of(taken, std::bind_front(&QRectF::intersects, box))) continue;
            painter.fillRect(box.adjusted(0, 1, 0, -1), translucent(colors.ground, 0.85));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label.second);
            taken.push_back(box);
            break;
        }
    }
}

/// On a logarithmic axis 0 stands apart, behind a dashed line on each side that has numbers.
void paintZeroFences(QPainter& painter, const PaneLayout& pane, const Colors& colors)
{
    const QRectF rect = pane.rect;
    const double x = pane.xOf(0.5);
    painter.setPen(QPen(blend(colors.faintText, colors.ground, 0.5), 0.8, Qt::DashLine));
    if (pane.heaps.logarithmic && pane.heaps.positionOf(0) > 0 && x < rect.right())
        painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()));
    for (const double fence : {0.5, -0.5}) {
        const double y = pane.yOf(fence);
        if (pane.heights.logarithmic && pane.heights.positionOf(fence - 0.5) > 0 && y > rect.top())
            painter.drawLine(QLineF(rect.left(), y, rect.right(), y));
    }
}

/// The frames round the copies, largest first, each a shade darker than the one round it. They go beneath the dots.
void paintFrames(QPainter& painter, std::span<const Frame> frames, const PaneLayout& pane, const Colors& colors)
{
    const QRectF view = pane.rect;
    const double tint = 0.2 / static_cast<double>(std::max<std::size_t>(frames.size(), 5));
    double labelsEnd = view.right(), outerTop = view.top();
    for (const Frame& frame : frames) {
        const QRectF box = boxAround(frame, pane);
        if (!box.intersects(view)) continue;

        // Small frames fade away, so that none pops up during a zoom.
        const double strength = frame.opacity * std::clamp((box.width() - 16) / 24, 0.0, 1.0);
        if (strength == 0) continue;
        painter.fillRect(box & view, translucent(colors.accent, tint * strength));
        painter.setPen(QPen(translucent(colors.faintText, 0.8 * strength), 1));
        paintSides(painter, box, view);

        QRectF label(0, 0, textWidth(frame.label, Caption::Style::Small), figureTextUnits + 2);
        label.moveBottomRight(box.topRight() - QPointF(2, 0));
        const bool crossesOuter = outerTop > label.top() && outerTop < label.bottom() - 1;
        outerTop = box.top();
        if (pane.quantity != Quantity::Value || crossesOuter || label.right() > labelsEnd || !view.contains(label))
            continue;
        paintCaption(painter, {label, frame.label, Caption::Style::Small, colors.faintText}, colors);
        labelsEnd = label.left() - 4;
    }
}

void paintCurves(QPainter& painter, std::span<const Curve> curves, const PaneLayout& pane)
{
    const QRectF rect = pane.rect;
    const auto isInside = [&](QPointF point) { return point.y() >= rect.top() && point.y() <= rect.bottom(); };
    // A line that leaves the pane is cut at its edge.
    const auto cutOff = [&](QPointF point, QPointF other) {
        const double y = std::clamp(point.y(), rect.top(), rect.bottom());
        return isInside(point)
                   ? point
                   : QPointF(other.x() + (point.x() - other.x()) * (y - other.y()) / (point.y() - other.y()), y);
    };
    for (const Curve& curve : curves) {
        QPainterPath path;
        std::optional<QPointF> before;
        for (const QPointF& place : curve.points) {
            const QPointF point = std::isfinite(place.y()) ? pane.pointOf(place.x(), place.y()) : QPointF();
            const bool exists = std::isfinite(place.y()) && std::isfinite(point.y());
            if (exists && before && (isInside(point) || isInside(*before))) {
                if (path.isEmpty() || path.currentPosition() != *before) path.moveTo(cutOff(*before, point));
                path.lineTo(cutOff(point, *before));
            }
            before = exists ? std::optional(point) : std::nullopt;
        }
        painter.strokePath(path, QPen(curve.color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

/// As arrows with their heaps at both ends. An arc from beyond the pane is drawn as a stub.
void paintArcs(QPainter& painter, std::span<const ValueArc> arcs, const PaneLayout& pane, const Colors& colors)
{
    if (pane.quantity != Quantity::Value) return;
    const QRectF room = pane.rect;
    const double diameter = std::max(pane.dotDiameter, 5.0), gap = diameter / 2 + 1;

    std::map<Heap, std::pair<QPointF, QString>> labels;
    for (const ValueArc& arc : arcs) {
        const QPointF from = pane.pointOf(arc.source), to = pane.pointOf(arc.target);
        if (!room.contains(to)) continue;
        const auto source = static_cast<Heap>(arc.source.place), target = static_cast<Heap>(arc.target.place);
        if (room.contains(from)) {
            paintArrow(painter, from, to, gap, room, arc.color);
            paintMarks(painter, {{from}, arc.sourceColor, Mark::Disc, diameter});
            paintMarks(painter, {{to}, arc.color, Mark::Disc, diameter});
            labels.try_emplace(source, from, textOf(source));
            labels[target] = {to, textOf(target)};
        } else {
            constexpr double stubLength = 44;
            paintArrow(painter, {std::max(room.left(), to.x() - stubLength), to.y()}, to, gap, room, arc.color);
            labels[target] = {to, QObject::tr("from %1").arg(textOf(source))};
        }
    }
    paintDotLabels(painter, labels, room.adjusted(0, 0, figureTextUnits, 0), gap, colors);
}

/// From the largest down, as many as have room.
void paintHeapLabels(QPainter& painter, std::span<const Heap> heaps, const PaneLayout& pane, const Colors& colors)
{
    double free = pane.rect.right() + figureTextUnits;
    for (const Heap heap : std::views::reverse(heaps)) {
        const QPointF dot = pane.pointOf(static_cast<double>(heap), 0);
        if (dot.x() > free - figureTextUnits / 2.0 || !pane.holds(dot)) continue;
        const QString text = textOf(heap);
        const double width = textWidth(text, Caption::Style::Small);
        const QRectF box(dot.x() - width / 2, dot.y() + pane.dotDiameter / 2 + 2, width, figureTextUnits + 2);
        if (box.right() > free || box.left() < pane.rect.left()) continue;
        paintCaption(painter, {box, text, Caption::Style::Small, colors.losing}, colors);
        free = box.left() - 4;
    }
}

/// Its column, the heaps that it can move to, and the gap that waits for it.
void paintFallingDot(QPainter& painter, const FallingDot& falling, const PaneLayout& pane, const Colors& colors)
{
    for (const HeapRange options : falling.options)
        painter.fillRect(pane.columnsOf(options.first, options.last), translucent(colors.accent, 0.07));
    painter.fillRect(pane.columnsOf(falling.dot.place, falling.dot.place), translucent(colors.text, 0.07));

    const QPointF gap = pane.pointOf(falling.dot);
    const QPointF dot(gap.x(), std::lerp(pane.rect.top() + 6.0, gap.y(), falling.fallen));
    paintMarks(painter, {{gap}, colors.text, Mark::Ring, pane.dotDiameter + 8, 1.4});
    paintMarks(painter, {{dot}, falling.color, Mark::Disc, pane.dotDiameter + 3 * (1 - falling.fallen)});
}

} // namespace

Figure drawFigure(Scene scene, const Medium& medium, const Progress& progress)
{
    Figure figure{.scene = std::move(scene), .colors = medium.colors};
    figure.layout = layOutFigure(figure.scene, medium.size);
    const double share = 1.0 / static_cast<double>(figure.layout.panes.size());
    // Panes that stand over one another are inked in one pass.
    const std::size_t count = figure.scene.isSideBySide ? 1 : figure.scene.plots[0].panes.size();
    for (std::size_t first = 0; first < figure.layout.panes.size(); first += count) {
        const auto panes = std::span(figure.layout.panes).subspan(first, count);
        const Progress part = progress.part(first * share, (first + count) * share);
        std::ranges::move(inkPlot(figure.plotOf(first), figure.scene.range, panes, medium, part),
                          std::back_inserter(figure.inks));
    }
    return figure;
}

QImage drawThumbnail(const Results& results, const View& view, const Medium& medium, const Progress& progress)
{
    const ResultsPointer borrowed(ResultsPointer(), &results);
    FigureSpec spec{.results = borrowed, .view = view, .quantities = {Quantity::Value}, .showsLegend = false};
    spec.view.showsShadows = spec.view.showsBounds = false; // At this size they would only blur the dots.
    const Scene scene = composeScene(spec, *medium.colors, progress);
    const PaneLayout pane = layOutPane(scene, scene.plots[0].panes[0], {{}, medium.size});

    QImage image = inkPlot(scene.plots[0], scene.range, {&pane, 1}, medium, progress)[0].image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), medium.colors->ground);
    painter.end();
    image.setDevicePixelRatio(medium.pixelRatio);
    return image;
}

void paintFigure(QPainter& painter, const Figure& figure, bool clipsInk)
{
    const Scene& scene = figure.scene;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < figure.inks.size(); ++index) {
        const PaneLayout& pane = figure.layout.panes[index];
        paintZeroFences(painter, pane, *figure.colors);
        paintFrames(painter, figure.plotOf(index).frames, pane, *figure.colors);

        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, figure.inks[index].image.isNull());
        if (clipsInk) painter.setClipRect(pane.rect);
        paintInk(painter, figure.inks[index], pane);
        painter.setRenderHint(QPainter::Antialiasing);
        if (index == 0) paintCurves(painter, scene.curves, pane);
        painter.restore();
        if (pane.quantity == Quantity::Value) {
            paintHeapLabels(painter, figure.plotOf(index).labelledHeaps, pane, *figure.colors);
            if (scene.falling) paintFallingDot(painter, *scene.falling, pane, *figure.colors);
        }
        if (!scene.arcs.empty()) paintArcs(painter, scene.arcs, pane, *figure.colors);
        if (scene.mismatch && scene.range.contains(scene.mismatch->place))
            paintMismatch(painter, *scene.mismatch, pane, *figure.colors);
    }
    for (const Caption& caption : figure.layout.captions) paintCaption(painter, caption, *figure.colors);
    for (const Swatch& swatch : figure.layout.swatches) paintSwatch(painter, swatch);
}

} // namespace grundyscope
