#include "ui/figure/paint/map_picture.h"

#include "core/analysis/map/map_words.h"
#include "core/base/memory.h"
#include "ui/figure/paint/math_text.h"

#include <QObject>
#include <QPainter>

namespace grundyscope {
namespace {

constexpr double mapLine = figureTextUnits + 6;
constexpr double mapMargin = 10;
constexpr double colorBarGap = 14;
constexpr double colorBarWidth = 12;
constexpr double barTitleLift = 6; // Over the label of the topmost tick.

double widthOnMap(const std::string& text)
{
    return textWidth(QString::fromStdString(text));
}

double widestOf(const std::vector<MapTick>& ticks)
{
    double widest = 0;
    for (const MapTick& tick : ticks) widest = std::max(widest, widthOnMap(tick.label));
    return widest;
}

CellInks inksOf(const Colors& colors)
{
    return {{CellState::Waiting, colors.ground.rgb()},
            {CellState::NotFound, blend(colors.faintText, colors.ground, 0.22).rgb()},
            {CellState::RuledOut, blend(colors.faintText, colors.ground, 0.7).rgb()},
            {CellState::Failed, colors.warning.rgb()}};
}

QLinearGradient scaleBetween(QPointF least, QPointF most)
{
    constexpr int stops = 32;
    QLinearGradient gradient(least, most);
    for (int stop = 0; stop <= stops; ++stop)
        gradient.setColorAt(1.0 * stop / stops, QColor(mapColorAt(1.0 * stop / stops)));
    return gradient;
}

ColorScale scaleOf(const MapPlan& plan, const CellCensus& census, std::optional<bool> logarithmic)
{
    const QuantityTraits traits = traitsOf(plan.shown);
    if (plan.shown == MapQuantity::Zeros) return {0, 1, true, false};
    // On a board the failures light up.
    if (plan.shown == MapQuantity::Holds && plan.kind() == MapKind::Board) return {1.4, 0, true, false};
    // It stops at green, since white stripes would not show on yellow.
    if (plan.shown == MapQuantity::Holds) return {0, 1.5, true, false};
    return {census.least, census.most, traits.isWhole, logarithmic.value_or(traits.isLogarithmic)};
}

QImage imageOfCells(const MapGrid& grid, const MapWindow& window, const ColorScale& scale, const Colors& colors,
                    QSize pixels, int stripeSpacing, const Progress& progress)
{
    requireMemory(sizeof(QRgb) * pixels.width() * pixels.height(), "the figure");
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    const std::span all(reinterpret_cast<std::uint32_t*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    paintCells(grid, window, scale, inksOf(colors), {all, image.width(), stripeSpacing}, progress);
    return image;
}

} // namespace

MapSpec specOfMap(const std::shared_ptr<const MapGrid>& grid, const MapSettings& settings)
{
    MapSpec spec{grid, MapWindow::showing(settings.zoom, grid->allCells()), settings.logarithmic};
    if (grid->plan().shown == MapQuantity::Holds)
        spec.caption = asPlainText(QString::fromStdString("Conjecture: " + grid->plan().tested.text));
    return spec;
}

MapPicture::MapPicture(MapSpec spec, const Medium& medium, const Progress& progress)
    : spec_(std::move(spec)), colors_(medium.colors)
{
    const MapGrid& grid = *spec_.grid;
    const MapBlock cells = spec_.window.cells();
    const CellCensus census = censusOf(grid, cells, progress);
    scale_ = scaleOf(grid.plan(), census, spec_.logarithmic);
    if (spec_.showsLegend) chooseKeys(census);
    layOut(medium.size);
    showsValues_ = hasRoomForValues();

    const bool combinesCells = spec_.window.x.length() > area_.width() * medium.pixelRatio ||
                               spec_.window.y.length() > area_.height() * medium.pixelRatio;
    constexpr Heap mostVectorCells = 20'000;
    if (medium.takesVectors && cells.columns.size() * cells.rows.size() <= mostVectorCells) return;
    if (spec_.showsLegend && !medium.takesVectors && combinesCells) {
        keys_.push_back({QObject::tr("Cells are smaller than pixels: each pixel is the mean color of its cells."), {}});
        layOut(medium.size);
    }

    // In a PDF or SVG each cell gets whole pixels, so that it stays sharp at any zoom.
    QSize pixels = (area_.size() * medium.pixelRatio).toSize().expandedTo({1, 1});
    const auto inWholeCells = [](int length, Heap count) {
        return static_cast<int>((length + count - 1) / count * count);
    };
    if (medium.takesVectors)
        pixels = {inWholeCells(pixels.width(), cells.columns.size()), inWholeCells(pixels.height(), cells.rows.size())};
    const int stripeSpacing = std::max(4, qRound(6 * medium.pixelRatio));
    image_ = imageOfCells(grid, spec_.window, scale_, *colors_, pixels, stripeSpacing, progress);
}

void MapPicture::chooseKeys(const CellCensus& census)
{
    const MapPlan& plan = spec_.grid->plan();
    const bool hasNumbers = std::ranges::any_of(census.states, hasNumber);
    const bool isTest = plan.shown == MapQuantity::Holds;
    hasColorBar_ = hasNumbers && plan.shown != MapQuantity::Zeros && !isTest;
    const QString cells = plan.rules.rule.hasTwoHeaps() ? QObject::tr("positions") : QObject::tr("heaps");
    const QColor ofHolding(mapColorAt(scale_.placeOf(1)));
    if (hasNumbers && isTest)
        keys_ = {{QObject::tr("holds"), ofHolding}, {QObject::tr("fails"), QColor(mapColorAt(scale_.placeOf(0)))}};
    else if (hasNumbers && !hasColorBar_)
        keys_ = {{QObject::tr("losing %1, g = 0").arg(cells), QColor(mapColorAt(1))},
                 {QObject::tr("winning %1").arg(cells), QColor(mapColorAt(0))}};
    for (const CellState state : census.states) {
        if (state == CellState::Waiting || (state == CellState::Exact && !traitsOf(plan.shown).isSought)) continue;
        if (isTest && hasNumber(state)) {
            if (state == CellState::Observed)
                keys_.push_back({QObject::tr("striped: %1").arg(QString::fromStdString(meaningOf(state, plan))),
                                 ofHolding, false, true});
            continue;
        }
        keys_.push_back({QString::fromStdString(meaningOf(state, plan)),
                         QColor(hasNumber(state) ? mapColorAt(0.5) : inksOf(*colors_).at(state)), hasNumber(state),
                         state == CellState::Observed});
    }
}

/// In rows at the foot of the picture. Returns their top.
double MapPicture::layOutKeys(QSize size)
{
    QPointF place(mapMargin, 0);
    for (Key& key : keys_) {
        const double room = textWidth(key.text) + (key.color.isValid() ? 30 : 14);
        if (place.x() > mapMargin && place.x() + room > size.width()) place = {mapMargin, place.y() + mapLine};
        key.line = {place, QSizeF(size.width(), mapLine)};
        place.rx() += room;
    }
    const double top = size.height() - (keys_.empty() ? 0 : place.y() + mapLine) - mapMargin / 2;
    for (Key& key : keys_) key.line.translate(0, top);
    return top;
}

void MapPicture::addTick(QPointF foot, QPointF step, const QRectF& room, int alignment, const std::string& label)
{
    ticks_.emplace_back(foot, foot + step);
    captions_.push_back({room.translated(foot),
                         QString::fromStdString(label),
                         Caption::Style::Faint,
                         {},
                         alignment | Qt::AlignVCenter});
}

void MapPicture::layOut(QSize size)
{
    using enum Caption::Style;
    const MapPlan& plan = spec_.grid->plan();
    const double top = mapMargin / 2 + barTitleLift +
                       mapLine * (1 + (spec_.title.isEmpty() ? 0 : 1.2) + (spec_.caption.isEmpty() ? 0 : 1));
    double height = std::max(10.0, std::floor(layOutKeys(size) - mapLine - tickLabelGap - top));
    // Two heaps are drawn as a square, so that a slope looks like what it is.
    const bool isSquare = plan.rules.rule.hasTwoHeaps();
    constexpr double besideSquare = 130;
    if (isSquare) height = std::clamp(size.width() - besideSquare, 10.0, height);
    const auto yTicks = ticksOf(plan.y(), spec_.window.y, height, [](const std::string&) { return 2.6 * mapLine; });
    const auto barTicks = hasColorBar_ ? scale_.ticks(2 * mapLine / height) : std::vector<MapTick>();

    const double left = std::ceil(mapMargin + widestOf(yTicks) + tickLabelGap);
    const double forName = widthOnMap(plan.x().name) + 2 * tickLabelGap;
    const double forBar = hasColorBar_ ? colorBarGap + colorBarWidth + tickLabelGap + widestOf(barTicks) : 0;
    area_ = {left, std::round(top),
             std::max(10.0, std::floor(size.width() - left - std::max(forBar, forName + 12) - mapMargin)), height};

    const double spare = isSquare ? std::max(0.0, area_.width() - height) : 0;
    area_.adjust(std::floor(spare / 2), 0, -std::ceil(spare / 2), 0);
    ticks_.clear();
    const QRectF line(mapMargin, mapMargin / 2, size.width() - 2 * mapMargin, mapLine);
    captions_ = {lineWithin(line, spec_.title, Title),
                 lineWithin(line.translated(0, spec_.title.isEmpty() ? 0 : 1.2 * mapLine), spec_.caption, Plain)};
    const auto addName = [this](const QRectF& box, const std::string& name, Caption::Style style, int alignment) {
        captions_.push_back({box, QString::fromStdString(name), style, {}, alignment | Qt::AlignVCenter});
    };
    constexpr double room = 200;
    double nameLeft = area_.right() + 16;
    const auto roomAlongX = [](const std::string& label) { return widthOnMap(label) + 34; };
    for (const auto& [place, label] : ticksOf(plan.x(), spec_.window.x, area_.width(), roomAlongX)) {
        const QPointF foot(area_.left() + place * area_.width(), area_.bottom());
        nameLeft = std::max(nameLeft, foot.x() + widthOnMap(label) / 2 + tickLabelGap);
        addTick(foot, {0, 4}, {-room / 2, 4, room, mapLine}, Qt::AlignHCenter, label);
    }
    for (const auto& [place, label] : yTicks)
        addTick({area_.left(), area_.bottom() - place * height}, {-4, 0},
                {-tickLabelGap - room, -mapLine / 2, room, mapLine}, Qt::AlignRight, label);
    addName({area_.left(), area_.top() - mapLine, room, mapLine}, plan.y().name, Variable, Qt::AlignLeft);
    addName({nameLeft, area_.bottom() + 4, room, mapLine}, plan.x().name, Variable, Qt::AlignLeft);
    for (const auto& [place, label] : barTicks)
        addTick({area_.right() + colorBarGap + colorBarWidth, area_.bottom() - place * height}, {4, 0},
                {tickLabelGap, -mapLine / 2, 1.0 * size.width(), mapLine}, Qt::AlignLeft, label);
    if (hasColorBar_)
        addName({0, area_.top() - mapLine - barTitleLift, size.width() - mapMargin - spare / 2, mapLine},
                meaningOfColors(plan), Plain, Qt::AlignRight);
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

QRectF MapPicture::boxOf(Heap column, Heap row) const
{
    return {pointOf(QPointF(column, row + 1)), pointOf(QPointF(column + 1, row))};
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

    if (showsValues_) paintValues(painter);

    const QRectF bar(area_.right() + colorBarGap, area_.top(), colorBarWidth, area_.height());
    if (hasColorBar_) painter.fillRect(bar, scaleBetween(bar.bottomLeft(), bar.topLeft()));

    painter.setPen(QPen(colors_->faintText, 0.8));
    painter.drawLines(ticks_);
    for (const Caption& caption : captions_) paintCaption(painter, caption, *colors_);
    for (const auto& [text, color, isOfAnyColor, isStriped, line] : keys_) {
        const QRectF swatch(line.left(), line.center().y() - 5, 10, 10);
        if (color.isValid())
            painter.fillRect(swatch,
                             isOfAnyColor ? QBrush(scaleBetween(swatch.topLeft(), swatch.topRight())) : QBrush(color));
        painter.setPen(QPen(QColor(stripeColor), 1.4));
        if (isStriped) painter.drawLine(swatch.bottomLeft(), swatch.topRight());
        const Caption::Style style = color.isValid() ? Caption::Style::Plain : Caption::Style::Faint;
        paintCaption(painter, {line.translated(color.isValid() ? 15 : 0, 0), text, style}, *colors_);
    }
}

bool MapPicture::hasRoomForValues() const
{
    const QRectF anyCell = boxOf(0, 0);
    const BoardPointer board = spec_.grid->board();
    if (!board || !board->isComplete() || std::min(anyCell.height(), anyCell.width()) < figureTextUnits + 2)
        return false;
    const MapBlock cells = spec_.window.cells();
    Board::Value largest = 0;
    for (Heap row = cells.rows.first; row <= cells.rows.last; ++row)
        largest = std::max(largest, std::ranges::max(board->values().subspan(
                                        row * board->columns() + cells.columns.first, cells.columns.size())));
    return textWidth(QString::number(largest), Caption::Style::Small) + 3 <= anyCell.width();
}

void MapPicture::paintValue(QPainter& painter, Heap column, Heap row, const QColor& ink) const
{
    if (!showsValues_ || !boxOf(column, row).normalized().intersects(area_)) return;
    const QString value = QString::number(spec_.grid->board()->values()[row * spec_.grid->columns() + column]);
    paintCaption(painter, {boxOf(column, row), value, Caption::Style::Small, ink, Qt::AlignCenter}, *colors_);
}

void MapPicture::paintValues(QPainter& painter) const
{
    const MapGrid& grid = *spec_.grid;
    const MapBlock cells = spec_.window.cells();
    painter.save();
    painter.setClipRect(area_, Qt::IntersectClip);
    for (Heap row = cells.rows.first; row <= cells.rows.last; ++row) {
        for (Heap column = cells.columns.first; column <= cells.columns.last; ++column) {
            const bool isLight = scale_.placeOf(grid.numberAt(column, row).asDouble(true)) > 0.55;
            paintValue(painter, column, row,
                       hasNumber(grid.stateAt(column, row)) ? QColor(isLight ? Qt::black : Qt::white)
                                                            : colors_->faintText);
        }
    }
    painter.restore();
}

void MapPicture::paintVectorCells(QPainter& painter) const
{
    constexpr double overlap = 0.4; // A viewer would show a seam between shapes that only touch.
    const MapGrid& grid = *spec_.grid;
    const MapBlock cells = spec_.window.cells();
    const bool isWhole = traitsOf(grid.plan().shown).isWhole;
    const CellInks inks = inksOf(*colors_);
    for (Heap row = cells.rows.last; row >= cells.rows.first; --row) {
        for (Heap column = cells.columns.first; column <= cells.columns.last; ++column) {
            const CellState state = grid.stateAt(column, row);
            const QRectF cell = boxOf(column, row);
            const Rgb color = hasNumber(state)
                                  ? mapColorAt(scale_.placeOf(grid.numberAt(column, row).asDouble(isWhole)))
                                  : inks.at(state);
            painter.fillRect(cell.adjusted(0, 0, overlap, overlap) & area_, QColor(color));
            if (state != CellState::Observed) continue;
            painter.setPen(QPen(QColor(stripeColor), std::min(1.0, cell.width() / 6)));
            painter.drawLine(cell.bottomLeft(), cell.topRight());
        }
    }
}

QImage drawMapThumbnail(const MapGrid& grid, const Medium& medium, const Progress& progress)
{
    const ColorScale scale = scaleOf(grid.plan(), censusOf(grid, grid.allCells(), progress), std::nullopt);
    QImage image = imageOfCells(grid, MapWindow::showing({}, grid.allCells()), scale, *medium.colors,
                                medium.size * medium.pixelRatio, PixelRows().stripeSpacing, progress);
    image.setDevicePixelRatio(medium.pixelRatio);
    return image;
}

} // namespace grundyscope
