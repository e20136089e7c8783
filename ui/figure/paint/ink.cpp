#include "ui/figure/paint/ink.h"

#include "core/base/memory.h"
#include "core/display/raster/density.h"

#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

constexpr double strokeUnits = 1.1;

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

bool isDrawnIn(const Layer& layer, const PaneLayout& pane)
{
    return pane.quantity == Quantity::Value || layer.hasDifference;
}

/// One set a colour, the lowest rank last so that it lies on top. `scale` is pixels a unit.
template <class PointOf>
std::vector<MarkSet> markSets(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, double scale,
                              PointOf pointOf)
{
    constexpr double leastPixels = 1.5; // An antialiased dot any smaller fades away.
    const double diameter = std::max((pane.dotDiameter + layer.growth) * scale, leastPixels);
    std::vector<MarkSet> sets;
    for (auto color = layer.colors.rbegin(); color != layer.colors.rend(); ++color)
        sets.push_back({{}, *color, layer.mark, diameter, strokeUnits * scale});
    for (const Dot& dot : dots)
        sets[sets.size() - 1 - std::min<std::size_t>(dot.rank, sets.size() - 1)].centres.push_back(
            pointOf(dot.place, dot.height(pane.quantity)));
    return sets;
}

template <class PointOf> std::vector<LineSet> lineSets(const Layer& layer, double scale, PointOf pointOf)
{
    std::vector<LineSet> sets;
    sets.reserve(layer.colors.size());
    for (const QColor& color : layer.colors) sets.push_back({{}, translucent(color, 0.7), 0.9 * scale});
    for (const auto& [from, to] : layer.links)
        sets[std::min<std::size_t>(to.rank, sets.size() - 1)].lines.emplace_back(pointOf(from.place, from.value),
                                                                                 pointOf(to.place, to.value));
    std::erase_if(sets, [](const LineSet& set) { return set.lines.empty(); });
    return sets;
}

void addVectors(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, Ink& ink)
{
    const auto pointOf = std::bind_front(&PaneLayout::pointOf, pane.stretched(layer.stretch));
    if (pane.quantity == Quantity::Value) std::ranges::move(lineSets(layer, 1, pointOf), std::back_inserter(ink.lines));
    for (MarkSet& marks : markSets(layer, dots, pane, 1, pointOf)) {
        // A stretched dot can leave the pane, and an SVG cannot clip.
        std::erase_if(marks.centres, [&](QPointF centre) { return !QRectF(pane.rect).contains(centre); });
        if (!marks.centres.empty()) ink.vectors.push_back(std::move(marks));
    }
}

void stampDots(const Layer& layer, const std::vector<Dot>& dots, const PaneLayout& pane, double ratio, Ink& ink,
               const Progress& progress)
{
    const AxisScale heaps = ink.heaps.stretched(layer.stretch.heaps);
    const AxisScale heights = ink.heights.stretched(layer.stretch.of(pane.quantity));
    const auto pixelOf = [&](double place, double height) {
        return QPointF(heaps.positionOf(place), heights.length - heights.positionOf(height));
    };
    if (pane.quantity == Quantity::Value && !layer.links.empty()) {
        QPainter painter(&ink.image);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const LineSet& lines : lineSets(layer, ratio, pixelOf)) paintLines(painter, lines);
    }
    for (const MarkSet& marks : markSets(layer, dots, pane, ratio, pixelOf)) stampMarks(ink.image, marks, progress);
}

void inkOneByOne(const Layer& layer, HeapRange range, std::span<const PaneLayout> panes, double ratio,
                 std::span<Ink> inks, const Progress& progress)
{
    const std::vector<Dot> dots = listDots(layer.dots, range, progress);
    for (std::size_t index = 0; index < panes.size(); ++index) {
        if (!isDrawnIn(layer, panes[index])) continue;
        if (inks[index].image.isNull())
            addVectors(layer, dots, panes[index], inks[index]);
        else
            stampDots(layer, dots, panes[index], ratio, inks[index], progress);
    }
}

/// The heaps of `layer` whose dots stand in `range`. One that is shrunk shows no more than it would otherwise.
HeapRange heapsToInk(const Layer& layer, HeapRange range)
{
    const double factor = std::max(layer.stretch.heaps.factor, 1.0);
    return {static_cast<Heap>(std::ceil(static_cast<double>(range.first) / factor)),
            static_cast<Heap>(static_cast<double>(range.last) / factor)};
}

void inkInBins(const Layer& layer, HeapRange range, std::span<const PaneLayout> panes, double ratio,
               std::span<Ink> inks, const Progress& progress)
{
    std::vector<HeightScale> heights;
    std::vector<QImage*> images;
    for (std::size_t index = 0; index < panes.size(); ++index) {
        if (!isDrawnIn(layer, panes[index])) continue;
        const Quantity quantity = panes[index].quantity;
        if (layer.shadesDensity && quantity == Quantity::Value) {
            const PixelBins bins = binByDensity(layer.dots, range, inks[0].heaps.stretched(layer.stretch.heaps),
                                                inks[index].heights.stretched(layer.stretch.values), progress);
            const int width = qRound(panes[0].dotDiameter * ratio);
            stampBins(inks[index].image, width > 1 ? bins.grown(width, progress) : bins, layer.colors, progress);
            continue;
        }
        heights.push_back({quantity, inks[index].heights.stretched(layer.stretch.of(quantity))});
        images.push_back(&inks[index].image);
    }

    if (heights.empty()) return;
    const int diameter = std::max(1, qRound((panes[0].dotDiameter + layer.growth) * ratio));
    const int hole = diameter - 2 * std::max(1, qRound(strokeUnits * ratio));
    const std::vector<PixelBins> allBins =
        binDots(layer.dots, range, inks[0].heaps.stretched(layer.stretch.heaps), heights, progress);
    for (std::size_t index = 0; index < allBins.size(); ++index) {
        PixelBins bins = diameter > 1 ? allBins[index].grown(diameter, progress) : allBins[index];
        if (layer.mark == Mark::Ring && hole > 0) bins.erase(allBins[index].grown(hole, progress));
        stampBins(*images[index], bins, layer.colors, progress);
    }
}

} // namespace

std::vector<Ink> inkPlot(const Plot& plot, HeapRange range, std::span<const PaneLayout> panes, Medium medium,
                         const Progress& progress)
{
    const bool isSparse = range.size() <= mostSingleDots;
    std::vector<Ink> inks;
    for (const PaneLayout& pane : panes)
        inks.push_back(isSparse && medium.takesVectors ? Ink{} : blankInk(pane, medium.pixelRatio));

    const double share = 1.0 / static_cast<double>(plot.layers.size());
    for (double done = 0; const Layer& layer : plot.layers) {
        (isSparse ? inkOneByOne : inkInBins)(layer, heapsToInk(layer, range), panes, medium.pixelRatio, inks,
                                             progress.part(done, done + share));
        done += share;
    }
    if (medium.takesVectors && !isSparse)
        for (Ink& ink : inks) whitenTransparentPixels(ink.image);
    return inks;
}

void paintInk(QPainter& painter, const Ink& ink, const PaneLayout& pane)
{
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
