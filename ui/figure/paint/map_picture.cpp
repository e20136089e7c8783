#include "ui/figure/paint/map_picture.h"

#include "core/analysis/map/map_quantity.h"
#include "core/analysis/map/map_ticks.h"
#include "core/analysis/map/map_words.h"
#include "core/base/memory.h"
#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/math_text.h"

#include <QPainter>

namespace grundyscope {
namespace {

constexpr double mapLine = figureTextUnits + 6;
constexpr double mapMargin = 10;
constexpr double colorBarWidth = 12;
constexpr double barTitleLift = 6; // Over the label of the topmost tick.

double widthOnMap(const std::string& text)
{
    return QFontMetricsF(fontOf(Caption::Style::Plain)).horizontalAdvance(QString::fromStdString(text));
}

double widestOf(const std::vector<MapTick>& ticks)
{
    double widest = 0;
    for (const MapTick& tick : ticks) widest = std::max(widest, widthOnMap(tick.label));
    return widest;
}

CellInks inksOf(const Colors& colors)
{
    return {.waiting = colors.ground.rgb() & 0xffffff,
            .notFound = blend(colors.faintText, colors.ground, 0.22).rgb() & 0xffffff,
            .ruledOut = blend(colors.faintText, colors.ground, 0.7).rgb() & 0xffffff,
            .failed = colors.warning.rgb() & 0xffffff};
}

ColorScale scaleOf(const MapPlan& plan, const CellCensus& census, std::optional<bool> logarithmic)
{
    const QuantityTraits traits = traitsOf(plan.shown);
    if (plan.shown == MapQuantity::Zeros) return {0, 1, true, false};
    return {census.least, census.most, traits.isWhole, logarithmic.value_or(traits.isLogarithmic)};
}

QImage imageOfCells(const MapGrid& grid, const MapWindow& window, const ColorScale& scale, const CellInks& inks,
                    QSize pixels, const Progress& progress)
{
    requireMemory(sizeof(QRgb) * pixels.width() * pixels.height(), "the figure");
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    const std::span all(reinterpret_cast<std::uint32_t*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    paintCells(grid, window, scale, inks, {all, image.width()}, progress);
    return image;
}

} // namespace

MapPicture::MapPicture(MapSpec spec, QSize size, Medium medium, const Colors& colors, const Progress& progress)
    : spec_(std::move(spec)), colors_(&colors), inks_(inksOf(colors)), size_(size)
{
    const MapGrid& grid = *spec_.grid;
    const MapBlock cells = spec_.window.cells();
    const CellCensus census = censusOf(grid, cells, progress);
    scale_ = scaleOf(grid.plan(), census, spec_.logarithmic);
    if (spec_.showsLegend) chooseKeys(census);
    layOut(size);

    const auto combinesCells = [&] {
        return spec_.window.x.length() > area_.width() * medium.pixelRatio ||
               spec_.window.y.length() > area_.height() * medium.pixelRatio;
    };
    constexpr Heap mostVectorCells = 20'000;
    if (medium.takesVectors && cells.columns.size() * cells.rows.size() <= mostVectorCells) return;
    if (spec_.showsLegend && !medium.takesVectors && combinesCells()) {
        keys_.push_back({QObject::tr("Cells are smaller than pixels: each pixel is the mean color of its cells."), {}});
        layOut(size);
    }

    // In a PDF or SVG each cell gets whole pixels, so that it stays sharp at any zoom.
    QSize pixels = (area_.size() * medium.pixelRatio).toSize().expandedTo({1, 1});
    const auto inWholeCells = [](int length, Heap count) {
        return static_cast<int>((length + count - 1) / count * count);
    };
    if (medium.takesVectors)
        pixels = {inWholeCells(pixels.width(), cells.columns.size()), inWholeCells(pixels.height(), cells.rows.size())};
    inks_.stripeSpacing = std::max(4, qRound(6 * medium.pixelRatio));
    image_ = imageOfCells(grid, spec_.window, scale_, inks_, pixels, progress);
}

void MapPicture::chooseKeys(const CellCensus& census)
{
    const MapPlan& plan = spec_.grid->plan();
    const bool hasNumbers = std::ranges::any_of(census.states, hasNumber);
    hasColorBar_ = hasNumbers && plan.shown != MapQuantity::Zeros;
    if (hasNumbers && !hasColorBar_)
        keys_ = {{QObject::tr("losing heaps, g = 0"), QColor(mapColorAt(1))},
                 {QObject::tr("winning heaps"), QColor(mapColorAt(0))}};
    for (const CellState state : census.states) {
        if (state == CellState::Waiting || (state == CellState::Exact && !traitsOf(plan.shown).isSought)) continue;
        keys_.push_back({QString::fromStdString(meaningOf(state, plan)),
                         QColor(hasNumber(state) ? mapColorAt(0.5) : inks_.of(state)), state == CellState::Observed});
    }
}

/// Returns their height.
double MapPicture::layOutKeys(double width)
{
    QPointF place(mapMargin, 0);
    for (Key& key : keys_) {
        const double room = widthOnMap(key.text.toStdString()) + (key.color.isValid() ? 30 : 14);
        if (place.x() > mapMargin && place.x() + room > width) place = {mapMargin, place.y() + mapLine};
        key.place = place;
        place.rx() += room;
    }
    return keys_.empty() ? 0 : place.y() + mapLine;
}

void MapPicture::layOut(QSize size)
{
    const MapPlan& plan = spec_.grid->plan();
    const double top = mapMargin / 2 + barTitleLift +
                       mapLine * (1 + (spec_.title.isEmpty() ? 0 : 1.2) + (spec_.caption.isEmpty() ? 0 : 1));
    keysTop_ = size.height() - layOutKeys(size.width()) - mapMargin / 2;
    const double height = std::max(10.0, std::floor(keysTop_ - mapLine - tickLabelGap - top));
    yTicks_ = ticksOf(plan.y(), spec_.window.y, height, [](const std::string&) { return 2.6 * mapLine; });
    barTicks_ = hasColorBar_ ? scale_.ticks(2 * mapLine / height) : std::vector<MapTick>();

    const double left = std::ceil(mapMargin + widestOf(yTicks_) + tickLabelGap);
    const double forName = widthOnMap(plan.x().name) + 2 * tickLabelGap;
    const double forBar = hasColorBar_ ? 14 + colorBarWidth + tickLabelGap + widestOf(barTicks_) : 0;
    area_ = {left, std::round(top),
             std::max(10.0, std::floor(size.width() - left - std::max(forBar, forName + 12) - mapMargin)), height};
    xTicks_ = ticksOf(plan.x(), spec_.window.x, area_.width(),
                      [](const std::string& label) { return widthOnMap(label) + 34; });
}

QPointF MapPicture::pointOf(QPointF place) const
{
    return {area_.left() + spec_.window.x.partAt(place.x()) * area_.width(),
            area_.bottom() - spec_.window.y.partAt(place.y()) * area_.height()};
}

QPointF MapPicture::placeAt(QPointF point) const
{
    return {spec_.window.x.placeAt((point.x() - area_.left()) / area_.width()),
            spec_.window.y.placeAt((area_.bottom() - point.y()) / area_.height())};
}

void MapPicture::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (hasVectorCells())
        paintVectorCells(painter);
    else
        painter.drawImage(area_, image_);
    painter.restore();

    double top = mapMargin / 2;
    for (const auto& [text, style] :
         {std::pair(spec_.title, Caption::Style::Title), {spec_.caption, Caption::Style::Plain}}) {
        if (text.isEmpty()) continue;
        painter.setFont(fontOf(style));
        painter.setPen(colors_->text);
        const QRectF line(mapMargin, top, size_.width() - 2 * mapMargin, mapLine);
        paintLabel(painter, line, labelWithin(printable(text), painter.font(), line.width()));
        top += 1.2 * mapLine;
    }
    paintAxes(painter);
    if (hasColorBar_) paintColorBar(painter);
    paintKeys(painter);
}

void MapPicture::paintVectorCells(QPainter& painter) const
{
    constexpr double overlap = 0.4; // A viewer would show a seam between shapes that only touch.
    const MapGrid& grid = *spec_.grid;
    const MapBlock cells = spec_.window.cells();
    const bool isWhole = traitsOf(grid.plan().shown).isWhole;
    for (Heap row = cells.rows.last; row >= cells.rows.first; --row) {
        for (Heap column = cells.columns.first; column <= cells.columns.last; ++column) {
            const CellState state = grid.stateAt(column, row);
            const QRectF cell(pointOf(QPointF(column, row + 1)), pointOf(QPointF(column + 1, row)));
            const Rgb color = hasNumber(state)
                                  ? mapColorAt(scale_.placeOf(grid.numberAt(column, row).asDouble(isWhole)))
                                  : inks_.of(state);
            painter.fillRect(cell.adjusted(0, 0, overlap, overlap) & area_, QColor(color));
            if (state != CellState::Observed) continue;
            painter.setPen(QPen(QColor(inks_.stripes), std::min(1.0, cell.width() / 6)));
            painter.drawLine(cell.bottomLeft(), cell.topRight());
        }
    }
}

void MapPicture::paintAxes(QPainter& painter) const
{
    const MapPlan& plan = spec_.grid->plan();
    constexpr double room = 200;
    painter.setPen(QPen(colors_->faintText, 0.8));
    painter.setFont(fontOf(Caption::Style::Plain));
    double nameLeft = area_.right() + 16;
    for (const auto& [place, label] : xTicks_) {
        const QPointF foot(area_.left() + place * area_.width(), area_.bottom());
        nameLeft = std::max(nameLeft, foot.x() + widthOnMap(label) / 2 + tickLabelGap);
        painter.drawLine(foot, foot + QPointF(0, 4));
        painter.drawText(QRectF(foot.x() - room / 2, foot.y() + 4, room, mapLine), Qt::AlignCenter,
                         QString::fromStdString(label));
    }
    for (const auto& [place, label] : yTicks_) {
        const QPointF foot(area_.left(), area_.bottom() - place * area_.height());
        painter.drawLine(foot, foot - QPointF(4, 0));
        painter.drawText(QRectF(foot.x() - tickLabelGap - room, foot.y() - mapLine / 2, room, mapLine),
                         Qt::AlignVCenter | Qt::AlignRight, QString::fromStdString(label));
    }
    painter.setPen(colors_->text);
    painter.setFont(fontOf(Caption::Style::Variable));
    painter.drawText(QRectF(area_.left(), area_.top() - mapLine, room, mapLine), Qt::AlignVCenter,
                     QString::fromStdString(plan.y().name));
    painter.drawText(QRectF(nameLeft, area_.bottom() + 4, room, mapLine), Qt::AlignVCenter,
                     QString::fromStdString(plan.x().name));
}

void MapPicture::paintColorBar(QPainter& painter) const
{
    constexpr int stops = 32;
    const QRectF bar(area_.right() + 14, area_.top(), colorBarWidth, area_.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= stops; ++stop)
        gradient.setColorAt(1.0 * stop / stops, QColor(mapColorAt(1.0 * stop / stops)));
    painter.fillRect(bar, gradient);

    painter.setFont(fontOf(Caption::Style::Plain));
    painter.setPen(QPen(colors_->faintText, 0.8));
    for (const auto& [place, label] : barTicks_) {
        const QPointF foot(bar.right(), bar.bottom() - place * bar.height());
        painter.drawLine(foot, foot + QPointF(4, 0));
        painter.drawText(QRectF(foot.x() + tickLabelGap, foot.y() - mapLine / 2, size_.width(), mapLine),
                         Qt::AlignVCenter, QString::fromStdString(label));
    }
    painter.setPen(colors_->text);
    painter.drawText(QRectF(0, area_.top() - mapLine - barTitleLift, size_.width() - mapMargin, mapLine),
                     Qt::AlignVCenter | Qt::AlignRight, QString::fromStdString(meaningOfColors(spec_.grid->plan())));
}

void MapPicture::paintKeys(QPainter& painter) const
{
    painter.setFont(fontOf(Caption::Style::Plain));
    for (const Key& key : keys_) {
        QRectF line(key.place + QPointF(0, keysTop_), QSizeF(size_.width(), mapLine));
        if (key.color.isValid()) {
            const QRectF swatch(line.left(), line.center().y() - 5, 10, 10);
            painter.fillRect(swatch, key.color);
            painter.setPen(QPen(QColor(inks_.stripes), 1.4));
            if (key.isStriped) painter.drawLine(swatch.bottomLeft(), swatch.topRight());
            line.setLeft(swatch.right() + 5);
        }
        painter.setPen(key.color.isValid() ? colors_->text : colors_->faintText);
        painter.drawText(line, Qt::AlignVCenter, key.text);
    }
}

QImage drawMapThumbnail(const MapGrid& grid, QSize size, double pixelRatio, const Colors& colors,
                        const Progress& progress)
{
    const ColorScale scale = scaleOf(grid.plan(), censusOf(grid, grid.allCells(), progress), std::nullopt);
    QImage image =
        imageOfCells(grid, MapWindow::showing({}, grid.allCells()), scale, inksOf(colors), size * pixelRatio, progress);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace grundyscope
