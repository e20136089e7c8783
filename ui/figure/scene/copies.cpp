#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>
#include <ranges>

namespace grundyscope {
namespace {

/// No smaller copy gets a frame, as a part of the heaps up to the last in view.
constexpr double leastFramedPart = 1.0 / 256;

/// The endless zoom spans no more heaps: a screen shows no more detail, and each frame reads them all.
constexpr Heap zoomedLastHeap = 1'000'000;

/// What takes the dots of one copy onto those of the next.
PlotStretch stretchOfDots(const FractalScale& scale)
{
    const double shift = scale.valueInNextCopy(0);
    return {{scale.factor}, {scale.valueInNextCopy(1) - shift, shift}};
}

/// How many copies lie between two frames. A factor close to 1 is taken several times over, or the frames would run
/// together and a zoom would hardly move.
int copiesPerFrame(const FractalScale& scale)
{
    constexpr double leastFactor = 1.24, mostTimes = 1e9;
    return static_cast<int>(std::clamp(std::ceil(std::log(leastFactor) / std::log(scale.factor)), 1.0, mostTimes));
}

/// From the frame round one copy to the next larger frame.
PlotStretch stretchOfFrames(const FractalScale& scale)
{
    return stretchOfDots(scale).repeated(copiesPerFrame(scale));
}

/// From the largest to the smallest, each fitted to its dots.
std::vector<Frame> framesOfCopies(const Dots& dots, double factor, Heap lastHeap, const Progress& progress)
{
    constexpr double leastHeaps = 3;
    const auto whole = static_cast<double>(lastHeap);
    std::vector<Frame> frames;
    for (int depth = 1; whole / std::pow(factor, depth) >= std::max(whole * leastFramedPart, leastHeaps); ++depth)
        frames.push_back({.lastPlace = std::floor(whole / std::pow(factor, depth))});

    Extents inside;
    Heap first = 0;
    for (Frame& frame : std::views::reverse(frames)) {
        const auto last = static_cast<Heap>(frame.lastPlace);
        if (last >= first) inside.add(extentsOf(dots, {first, last}, progress));
        frame.heights = inside;
        frame.label = QString("n ≤ %1").arg(textOf(last));
        first = last + 1;
    }
    return frames;
}

QString wordsForStretchedCopy(const FractalScale& scale)
{
    const QString factor = QString::fromStdString(timesFactor(scale));
    if (scale.values == FractalScale::Values::Stretched) return QObject::tr("largest copy, enlarged %1").arg(factor);
    if (scale.values == FractalScale::Values::Unchanged) return QObject::tr("largest copy, widened %1").arg(factor);
    return QObject::tr("largest copy, widened %1 and raised by %2").arg(factor, textOf(scale.raise));
}

/// Each is the one before at exactly the smaller size, so that a dive lays every frame on the next.
std::vector<Frame> shrinkingFrames(const Extents& whole, Heap lastHeap, const PlotStretch& step, double dived)
{
    std::vector<Frame> frames;
    for (int depth = 1; std::pow(step.heaps.factor, 1 - depth) >= leastFramedPart; ++depth) {
        const PlotStretch shrink = step.repeated(dived - depth);
        const auto shrunk = [](Extent extent, Stretch by) { return Extent{by(extent.least), by(extent.most)}; };
        frames.push_back({shrink.heaps(static_cast<double>(lastHeap)),
                          {shrunk(whole.values, shrink.values), shrunk(whole.differences, shrink.heaps)}});
    }
    return frames;
}

} // namespace

QString claimOf(const FractalScale& scale)
{
    return QObject::tr("repeats at %1, %2")
        .arg(QString::fromStdString(timesFactor(scale)),
             scale.certainty == Certainty::Proved ? QObject::tr("proved") : QObject::tr("observed"));
}

std::vector<LegendEntry> markCopies(Plot& plot, const FractalScale& scale, HeapRange range, const Colors& colors,
                                    const Progress& progress)
{
    const Dots dots{plot.terms.values};
    plot.frames = framesOfCopies(dots, stretchOfFrames(scale).heaps.factor, range.last, progress);
    plot.layers.insert(plot.layers.begin(), {.dots = dots,
                                             .colors = {outlineColor(colors)},
                                             .growth = 4,
                                             .hasDifference = scale.values == FractalScale::Values::Stretched,
                                             .widensAxis = false,
                                             .stretch = stretchOfDots(scale)});

    QString claim = claimOf(scale);
    if (const int copies = copiesPerFrame(scale); copies > 1)
        claim += QObject::tr("; a frame every %1 copies").arg(textOf(copies));
    return {{.text = claim, .color = colors.faintText, .mark = Mark::Frame, .startsRow = true},
            {wordsForStretchedCopy(scale), outlineColor(colors)}};
}

ZoomMoment zoomMomentAt(double time)
{
    return {.dived = eased(time, 0, 0.66), .filled = eased(time, 0.8, 1)};
}

Scene zoomScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const Results& results = *spec.results;
    const auto [dived, filled] = *spec.zoom;
    const PlotStretch step = stretchOfFrames(*spec.scale);
    const HeapRange whole{0, std::min(results.lastHeap(), zoomedLastHeap)};
    // The axes belong to whichever picture is the stronger.
    const double axesDived = filled < 0.5 ? dived : 0;
    const PlotStretch diving = step.repeated(dived - axesDived), standingStill = step.repeated(-axesDived);
    Scene scene{.range = whole, .plots = {{}}, .wholeRange = whole, .zoom = step.repeated(axesDived)};

    Plot& plot = scene.plots[0];
    const HeapColors heapColors(results, spec.view.coloring, progress);
    const auto add = [&](std::vector<Layer> layers, double opacity, const PlotStretch& stretch) {
        for (Layer& layer : faded(std::move(layers), opacity)) {
            layer.stretch = stretch;
            layer.widensAxis = plot.layers.empty(); // All have the same dots.
            if (opacity > 0) plot.layers.push_back(std::move(layer));
        }
    };
    const std::vector<Layer> colored = heapColors.layers(heapColors.dots(), 0, colors);
    const Layer outline{.dots = {results.g()}, .colors = {outlineColor(colors)}, .growth = 4};
    add({outline}, 0.8 * eased(dived, 0.3, 0.9) * (1 - filled), standingStill);
    // One comes before the other goes, or the dots that they share would pale half way.
    add(colored, std::min(2 - 2 * filled, 1.0), diving);
    add(colored, std::min(2 * filled, 1.0), standingStill);

    plot.frames = shrinkingFrames(extentsOf({results.g()}, whole, progress), whole.last, step, dived - axesDived);
    plot.frames.front().opacity = 1 - filled;

    scene.legend = heapColors.legend(0, colors, progress);
    scene.caption =
        (spec.scale->dropsTopRay
             ? QObject::tr("The picture %1. Stretching n ≤ %3 to n ≤ %2 lays each ray on the next one down.")
             : QObject::tr("The picture %1. Zooming from n ≤ %2 into n ≤ %3, onto the grey outline of the whole."))
            .arg(claimOf(*spec.scale), textOf(whole.last),
                 textOf(static_cast<Heap>(static_cast<double>(whole.last) / step.heaps.factor)));
    return scene;
}

} // namespace grundyscope
