#include "ui/figure/paint/ink.h"

#include "core/base/memory.h"
#include "core/display/raster/pixel_bins.h"

#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

constexpr double strokeUnits = 1.1;

/// Each channel times part / 256.
QRgb scaled(QRgb color, unsigned part)
{
    constexpr QRgb everyOther = 0x00ff00ff;
    return ((color & everyOther) * part >> 8 & everyOther) | (((color >> 8 & everyOther) * part) & ~everyOther);
}

QRgb over(QRgb top, QRgb under)
{
    return top + scaled(under, 256 - qAlpha(top));
}

QSizeF halfSizeOf(const MarkSet& marks)
{
    if (marks.mark != Mark::Dash) return {marks.diameter / 2, marks.diameter / 2};
    return {marks.diameter * 0.65, marks.stroke * 0.7};
}

/// The part of a pixel that the mark covers, if the pixel's centre is dx, dy from the mark's.
double coverage(const MarkSet& marks, QSizeF half, double dx, double dy)
{
    const auto inside = [](double depth) { return std::clamp(depth + 0.5, 0.0, 1.0); };
    if (marks.mark == Mark::Dash) return inside(half.width() - std::abs(dx)) * inside(half.height() - std::abs(dy));
    const double depth = half.width() - std::sqrt(dx * dx + dy * dy);
    return marks.mark == Mark::Disc ? inside(depth) : inside(depth) - inside(depth - marks.stroke);
}

void paintLines(QPainter& painter, const LineSet& lines)
{
    painter.setPen(QPen(lines.color, lines.width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines.lines);
}

/// As paintMarks(), antialiased, into a premultiplied image. Some twenty times faster than a QPainter.
void stampMarks(QImage& image, const MarkSet& marks, const Progress& progress)
{
    const QRgb color = qPremultiply(marks.color.rgba());
    const QSizeF half = halfSizeOf(marks);
    for (const QPointF& centre : marks.centres) {
        progress.check();
        const QRect box =
            QRectF(centre - QPointF(half.width(), half.height()), 2 * half).toAlignedRect() & image.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = box.left(); x <= box.right(); ++x) {
                const double covered = coverage(marks, half, x + 0.5 - centre.x(), y + 0.5 - centre.y());
                line[x] = over(scaled(color, static_cast<unsigned>(covered * 256)), line[x]);
            }
        }
    }
}

/// Lays the bins over a premultiplied image of their size, each rank in its colour.
void stampBins(QImage& image, const PixelBins& bins, const std::vector<QColor>& colors, const Progress& progress)
{
    std::array<QRgb, noDot> byRank{};
    for (std::size_t rank = 0; rank < byRank.size(); ++rank)
        byRank[rank] = qPremultiply(colors[std::min(rank, colors.size() - 1)].rgba());

    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const std::ptrdiff_t width = bins.width(), height = bins.height();
    for (int x = 0; x < width; ++x) {
        progress.check();
        const Rank* column = bins.column(x);
        for (std::ptrdiff_t row = 0; row < height; ++row) {
            if (column[row] == noDot) continue;
            QRgb& pixel = pixels[(height - 1 - row) * width + x];
            pixel = over(byRank[column[row]], pixel);
        }
    }
}

/// An empty image on whole pixels of the medium, so that painting it resamples nothing.
Ink blankInk(const PaneLayout& pane, double ratio)
{
    const QRectF units = pane.rect;
    const QRect pixels = QRectF(units.topLeft() * ratio, units.size() * ratio).toAlignedRect();
    const QRectF edges(QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio);

    constexpr std::size_t bytesAPixel = 7; // The image, and up to three sets of bins.
    const std::size_t bytes = bytesAPixel * pixels.width() * pixels.height();
    if (bytes > std::size_t{1} << 26) requireMemory(bytes, "the figure");
    Ink ink{QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied),
            pane.heaps.between(edges.left() - units.left(), edges.right() - units.left(), pixels.width()),
            pane.heights.between(units.bottom() - edges.bottom(), units.bottom() - edges.top(), pixels.height())};
    if (ink.image.isNull()) throw std::bad_alloc();
    ink.image.fill(Qt::transparent);
    return ink;
}

/// A PDF viewer blends a transparent pixel's colour into its neighbours, so black there would muddy thin rays.
void whitenTransparentPixels(QImage& image)
{
    image.convertTo(QImage::Format_ARGB32);
    std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)), QRgb{0},
                         qRgba(255, 255, 255, 0));
}

/// One set a colour, the lowest rank last so that it lies on top. `scale` is the pane's pixels a unit.
std::vector<MarkSet> markSets(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, double scale)
{
    constexpr double leastPixels = 1.5; // An antialiased dot any smaller fades away.
    const double diameter = std::max((pane.dotDiameter + layer.growth) * scale, leastPixels);
    std::vector<MarkSet> sets;
    for (auto color = layer.colors.rbegin(); color != layer.colors.rend(); ++color)
        sets.push_back({{}, *color, layer.mark, diameter, strokeUnits * scale});
    for (const Dot& dot : dots)
        sets[sets.size() - 1 - std::min<std::size_t>(dot.rank, sets.size() - 1)].centres.push_back(pane.pointOf(dot));
    return sets;
}

std::vector<LineSet> lineSets(const Layer& layer, const PaneLayout& pane, double scale)
{
    if (pane.quantity != Quantity::Value) return {};
    std::vector<LineSet> sets;
    sets.reserve(layer.colors.size());
    for (const QColor& color : layer.colors) sets.push_back({{}, translucent(color, 0.7), 0.9 * scale});
    for (const auto& [from, to] : layer.links)
        sets[std::min<std::size_t>(to.rank, sets.size() - 1)].lines.emplace_back(pane.pointOf(from), pane.pointOf(to));
    std::erase_if(sets, [](const LineSet& set) { return set.lines.empty(); });
    return sets;
}

void addVectors(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, Ink& ink)
{
    std::ranges::move(lineSets(layer, pane, 1), std::back_inserter(ink.lines));
    for (MarkSet& marks : markSets(layer, dots, pane, 1)) {
        // A stretched dot can leave the pane, and an SVG cannot clip.
        std::erase_if(marks.centres, [&](QPointF centre) { return !pane.holds(centre); });
        if (!marks.centres.empty()) ink.vectors.push_back(std::move(marks));
    }
}

/// `pane` is that of the image, in its pixels.
void stampDots(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, double ratio, QImage& image,
               const Progress& progress)
{
    for (const LineSet& lines : lineSets(layer, pane, ratio)) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLines(painter, lines);
    }
    for (const MarkSet& marks : markSets(layer, dots, pane, ratio)) stampMarks(image, marks, progress);
}

/// The heaps of `layer` whose dots stand in `range`. One that is shrunk shows no more than it would otherwise.
HeapRange heapsToInk(const Layer& layer, HeapRange range)
{
    const double factor = std::max(layer.stretch.heaps.factor, 1.0);
    return {static_cast<Heap>(std::ceil(static_cast<double>(range.first) / factor)),
            std::min(layer.lastDrawn, static_cast<Heap>(static_cast<double>(range.last) / factor))};
}

/// Where a layer is drawn: an ink, and the pane in which the layer's dots stand on it.
struct InkTarget {
    Ink* ink;
    PaneLayout pane;
};

std::vector<InkTarget> targetsOf(const Layer& layer, std::span<const PaneLayout> panes, std::span<Ink> inks)
{
    std::vector<InkTarget> targets;
    for (auto ink = inks.begin(); const PaneLayout& pane : panes) {
        const PaneLayout inPixels{pane.quantity, ink->image.rect(), ink->heaps, ink->heights, pane.dotDiameter};
        if (pane.quantity == Quantity::Value || layer.hasDifference)
            targets.push_back({&*ink, (ink->image.isNull() ? pane : inPixels).stretched(layer.stretch)});
        ++ink;
    }
    return targets;
}

/// Rows stand apart while there is room for that.
void inkShadows(std::span<const Shade> shadows, const InkTarget& target, double ratio)
{
    const auto& [ink, pane] = target;
    const double leastPitch = 4 * (ink->image.isNull() ? 1 : ratio);
    for (const auto& [value, heaps, color] : shadows) {
        const double pitch = pane.yOf(value - 0.5) - pane.yOf(value + 0.5);
        const double half = (pitch < leastPitch ? 0.5 : 0.34) * std::min(pitch, 12 * leastPitch);
        const QPointF from = pane.pointOf(heaps.first - 0.5, value), to = pane.pointOf(heaps.last + 0.5, value);
        const QRectF rect = QRectF(from - QPointF(0, half), to + QPointF(0, half)) & QRectF(pane.rect);
        if (!rect.isEmpty()) ink->bars.push_back({rect, color});
    }
    if (ink->image.isNull()) return;
    QPainter painter(&ink->image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Bar& bar : std::exchange(ink->bars, {})) painter.fillRect(bar.rect, bar.color);
}

void inkOneByOne(const Layer& layer, HeapRange range, std::span<const InkTarget> targets, double ratio,
                 const Progress& progress)
{
    const std::vector<Dot> dots = listDots(layer.dots, range, progress);
    for (const auto& [ink, pane] : targets)
        ink->image.isNull() ? addVectors(layer, dots, pane, *ink)
                            : stampDots(layer, dots, pane, ratio, ink->image, progress);
}

void inkInBins(const Layer& layer, HeapRange range, std::span<const InkTarget> targets, double ratio,
               const Progress& progress)
{
    if (targets.empty() || range.empty()) return;
    const PaneLayout first = targets[0].pane;
    const int diameter = qRound((first.dotDiameter + layer.growth) * ratio);
    const int hole = diameter - 2 * std::max(1, qRound(strokeUnits * ratio));
    const auto stamp = [&](const PixelBins& centres, QImage& image) {
        PixelBins bins = diameter > 1 ? centres.grown(diameter, progress) : centres;
        if (layer.mark == Mark::Ring && hole > 0) bins.erase(centres.grown(hole, progress));
        stampBins(image, bins, layer.colors, progress);
    };
    if (layer.shadesDensity && first.quantity == Quantity::Value) {
        stamp(binByDensity(layer.dots, range, first.heaps, first.heights, progress), targets[0].ink->image);
        targets = targets.subspan(1);
    }

    if (targets.empty()) return;
    std::vector<HeightScale> heights;
    heights.reserve(targets.size());
    for (const auto& [ink, pane] : targets) heights.push_back({pane.quantity, pane.heights});
    for (auto target = targets.begin();
         const PixelBins& bins : binDots(layer.dots, range, first.heaps, heights, progress))
        stamp(bins, (target++)->ink->image);
}

} // namespace

void paintMarks(QPainter& painter, const MarkSet& marks)
{
    const bool isRing = marks.mark == Mark::Ring;
    painter.setPen(isRing ? QPen(marks.color, marks.stroke) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(marks.color));
    const QSizeF half = halfSizeOf(marks);
    const double radius = half.width() - (isRing ? marks.stroke / 2 : 0);
    for (const QPointF& centre : marks.centres) {
        if (marks.mark == Mark::Dash)
            painter.drawRect(QRectF(centre - QPointF(half.width(), half.height()), 2 * half));
        else
            painter.drawEllipse(centre, radius, radius);
    }
}

std::vector<Ink> inkPlot(const Plot& plot, HeapRange range, std::span<const PaneLayout> panes, const Medium& medium,
                         const Progress& progress)
{
    const bool isSparse = range.size() <= mostSingleDots;
    std::vector<Ink> inks;
    for (const PaneLayout& pane : panes)
        inks.push_back(isSparse && medium.takesVectors ? Ink{} : blankInk(pane, medium.pixelRatio));

    if (plot.shadows)
        for (const InkTarget& target : targetsOf({.hasDifference = false}, panes, inks))
            inkShadows(*plot.shadows, target, medium.pixelRatio);

    const double share = 1.0 / static_cast<double>(plot.layers.size());
    for (double done = 0; const Layer& layer : plot.layers) {
        (isSparse ? inkOneByOne : inkInBins)(layer, heapsToInk(layer, range), targetsOf(layer, panes, inks),
                                             medium.pixelRatio, progress.part(done, done + share));
        done += share;
    }
    if (medium.takesVectors && !isSparse)
        for (Ink& ink : inks) whitenTransparentPixels(ink.image);
    return inks;
}

void paintInk(QPainter& painter, const Ink& ink, const PaneLayout& pane)
{
    for (const Bar& bar : ink.bars) painter.fillRect(bar.rect, bar.color);
    for (const LineSet& lines : ink.lines) paintLines(painter, lines);
    for (const MarkSet& marks : ink.vectors) paintMarks(painter, marks);
    if (ink.image.isNull()) return;

    const QRectF rect = pane.rect;
    const auto x = [&](double at) { return rect.left() + (at - pane.heaps.lower) * pane.heaps.pixelsPerCoordinate(); };
    const auto y = [&](double at) {
        return rect.bottom() - (at - pane.heights.lower) * pane.heights.pixelsPerCoordinate();
    };
    const QRectF target(QPointF(x(ink.heaps.lower), y(ink.heights.upper)),
                        QPointF(x(ink.heaps.upper), y(ink.heights.lower)));

    // Stretched further, an image is only blocks, and its size would overflow the painter's integers.
    constexpr double mostStretch = 64;
    if (target.width() > mostStretch * rect.width()) return;
    painter.drawImage(target, ink.image);
}

} // namespace grundyscope
