#include "ui/panels/lane/lane_picture.h"

#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

constexpr int laneTop = 4;
constexpr int laneFoot = 9;

double fittingTop(std::span<const RibbonColumn> columns, HeapRange range)
{
    Heap largest = 0;
    for (const RibbonColumn& column : columns)
        largest = std::max({largest, column.takes[0].last, column.takes[1].last});
    return static_cast<double>(std::max<Heap>(2, std::min(range.last, largest * 3 / 2 + 3)));
}

void paintLaneAxes(QPainter& painter, const PaneLayout& pane, std::span<const Tick> heapTicks, const Colors& colors)
{
    const QRectF rect = pane.rect;
    for (const Tick& tick : heapTicks)
        painter.fillRect(QRectF(std::floor(pane.xOf(tick.number)), rect.top(), 1, rect.height()), colors.grid);
    for (const Tick& tick : ticksOf(pane.heights, [](const std::string&) { return 2.2 * figureTextUnits; })) {
        if (tick.number < 0) continue;
        const double y = std::floor(pane.yOf(tick.number));
        painter.fillRect(QRectF(rect.left(), y, rect.width(), 1), colors.grid);
        // The margin is that of the plots, whose values may have fewer digits.
        const QString label = QString::fromStdString(tick.label);
        const double width = textWidth(label, Caption::Style::Small), outside = rect.left() - tickLabelGap - width;
        const QRectF box(outside > 1 ? outside : rect.left() + 4, std::max(0.0, y - figureTextUnits / 2.0), width,
                         figureTextUnits);
        paintCaption(painter, {box, label, Caption::Style::Small, colors.faintText}, colors);
    }
    painter.fillRect(QRectF(rect.left(), rect.top(), 1, rect.height()), blend(colors.faintText, colors.ground, 0.75));
}

/// On whole pixels of the image, so that neighbours show no seam.
void paintRibbon(QPainter& painter, const LanePicture& lane, const Colors& colors)
{
    const QColor always = blend(colors.accent, colors.ground, 0.2),
                 sometimes = blend(colors.accent, colors.ground, 0.1);
    for (const RibbonColumn& column : lane.columns) {
        const QRectF whole = lane.pane.columnsOf(column.heaps.first, column.heaps.last);
        const auto fill = [&](Heap least, Heap most, const QColor& color) {
            const QPointF top(whole.left(), lane.pane.yOf(most)), bottom(whole.right(), lane.pane.yOf(least));
            if (least <= most) painter.fillRect(QRectF(top, bottom), color);
        };
        fill(column.of(Bound::Min).first, column.of(Bound::Max).last, sometimes);
        fill(column.of(Bound::Min).last, column.of(Bound::Max).first, always);
    }
}

/// As steps: a level piece for each column, and an upright one to the next.
void paintEdge(QPainter& painter, const LanePicture& lane, Bound bound, const Colors& colors)
{
    constexpr double half = 0.9;
    const QColor plain = bound == Bound::Max ? colors.accent : colors.faintText;
    std::optional<HeapRange> before;
    for (const RibbonColumn& column : lane.columns) {
        const QColor& color = column.isEdited[static_cast<std::size_t>(bound)] ? colors.edited : plain;
        const auto fill = [&](double left, double right, Heap one, Heap other) {
            const double top = lane.pane.yOf(std::max(one, other)), bottom = lane.pane.yOf(std::min(one, other));
            painter.fillRect(QRectF(QPointF(left, top - half), QPointF(right, bottom + half)), color);
        };
        const QRectF whole = lane.pane.columnsOf(column.heaps.first, column.heaps.last);
        const double left = whole.left(), right = whole.right();
        const HeapRange takes = column.of(bound);
        fill(left - half / 2, right + half / 2, takes.first, takes.last);
        if (before && takes.first > before->last) fill(left - half / 2, left + half / 2, before->last, takes.first);
        if (before && takes.last < before->first) fill(left - half / 2, left + half / 2, before->first, takes.last);
        before = takes;
    }
}

/// Each over its edge, where that has room.
void paintEdgeNames(QPainter& painter, const LanePicture& lane, const Colors& colors)
{
    const QRectF rect = lane.pane.rect;
    const double left = rect.left() + 0.36 * rect.width();
    double taken = -2 * figureTextUnits;
    for (const Bound bound : {Bound::Max, Bound::Min}) {
        const QString name = QString("%1(n)").arg(fieldOf(bound));
        const double width = textWidth(name, Caption::Style::Small);
        double top = rect.bottom();
        for (int x = 0; x <= width; x += 2) top = std::min(top, lane.edgeAt(bound, left + x).y());
        top = std::max(top - figureTextUnits - 3, rect.top());
        if (std::abs(top - std::exchange(taken, top)) < 2 * figureTextUnits - 4) continue;
        paintCaption(painter,
                     {{left, top, width, figureTextUnits},
                      name,
                      Caption::Style::Small,
                      bound == Bound::Max ? colors.accent : colors.faintText},
                     colors);
    }
}

} // namespace

const RibbonColumn& LanePicture::columnAt(double x) const
{
    const double place = pane.placeAt(x);
    const auto found = std::ranges::lower_bound(
        columns, place - 0.5, {}, [](const RibbonColumn& column) { return static_cast<double>(column.heaps.last); });
    return found == columns.end() ? columns.back() : *found;
}

QPointF LanePicture::edgeAt(Bound bound, double x) const
{
    const RibbonColumn& column = columnAt(x);
    return pane.pointOf(column.heaps.last, column.of(bound).last);
}

LanePicture drawLane(const Rule& rule, const PaneLayout& above, HeapRange range, std::optional<double> topTake,
                     const Medium& medium, const Progress& progress)
{
    LanePicture lane{.range = range, .columns = ribbonOf(rule, range, above.heaps, progress)};
    lane.topTake = topTake.value_or(fittingTop(lane.columns, range));
    const QRect rect(above.rect.left(), laneTop, above.rect.width(), medium.size.height() - laneTop - laneFoot);
    lane.pane = {.rect = rect,
                 .heaps = above.heaps,
                 .heights = AxisScale::showing({0, lane.topTake}, above.heaps.logarithmic, rect.height(), 4)};

    lane.image = QImage(medium.size * medium.pixelRatio, QImage::Format_RGB32);
    lane.image.fill(medium.colors->ground);
    QPainter painter(&lane.image);
    painter.scale(medium.pixelRatio, medium.pixelRatio);
    paintLaneAxes(painter, lane.pane, above.heapTicks, *medium.colors);
    if (!lane.columns.empty()) {
        paintRibbon(painter, lane, *medium.colors);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Bound bound : {Bound::Min, Bound::Max}) paintEdge(painter, lane, bound, *medium.colors);
        paintEdgeNames(painter, lane, *medium.colors);
    }
    painter.end();
    return lane;
}

} // namespace grundyscope
