#include "ui/figure/scene/scale_frames.h"

#include "ui/figure/scene/coloring.h"

#include <QObject>

#include <cmath>
#include <ranges>

namespace grundyscope {
namespace {

/// What takes the dots of one copy onto those of the next.
PlotStretch stretchOfDots(const FractalScale& scale)
{
    const double shift = scale.valueInNextCopy(0);
    return {{scale.factor}, {scale.valueInNextCopy(1) - shift, shift}};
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

} // namespace

FrameStep::FrameStep(const FractalScale& scale)
{
    constexpr double leastFactor = 1.24, mostTimes = 1e9;
    times = static_cast<int>(std::clamp(std::ceil(std::log(leastFactor) / std::log(scale.factor)), 1.0, mostTimes));
    stretch = stretchOfDots(scale);
    // The frame round a fan is as much lower as it is narrower.
    if (scale.dropsTopRay) stretch.values = stretch.heaps;
    stretch = stretch.repeated(times);
}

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
    const FrameStep step(scale);
    plot.frames = framesOfCopies(dots, step.stretch.heaps.factor, range.last, progress);
    plot.layers.insert(plot.layers.begin(), {.dots = dots,
                                             .colors = {outlineColor(colors)},
                                             .growth = 4,
                                             .hasDifference = scale.values == FractalScale::Values::Stretched,
                                             .widensAxis = false,
                                             .stretch = stretchOfDots(scale)});

    QString claim = claimOf(scale);
    if (step.times > 1) claim += QObject::tr("; a frame every %1 copies").arg(textOf(step.times));
    return {{.text = claim, .color = colors.faintText, .mark = Mark::Frame, .startsRow = true},
            {wordsForStretchedCopy(scale), outlineColor(colors)}};
}

} // namespace grundyscope
