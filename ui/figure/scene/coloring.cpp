#include "ui/figure/scene/coloring.h"

#include "core/sequence/series/generation_ramp.h"

#include <QObject>

#include <utility>

namespace grundyscope {
namespace {

constexpr int coloredGenerations = 8;

QColor rampColor(Term step, const Colors& colors)
{
    const double place = static_cast<double>(step * (colors.ramp.size() - 1)) / GenerationRamp::lastStep;
    const std::size_t stop = std::min(static_cast<std::size_t>(place), colors.ramp.size() - 2);
    return blend(colors.ramp[stop + 1], colors.ramp[stop], place - static_cast<double>(stop));
}

LegendEntry generationHeading()
{
    return {QObject::tr("generation (earlier heaps with the same value)")};
}

/// A few generations, each on its piece of the ramp.
std::vector<LegendEntry> rampLegend(const GenerationRamp& ramp, const Colors& colors)
{
    constexpr int pieces = 4;
    std::vector<LegendEntry> legend{generationHeading(), {"0", rampColor(0, colors)}};
    Term before = 0;
    for (int piece = 1; piece <= pieces; ++piece) {
        const auto generation = static_cast<Term>(Heap{ramp.latestGeneration()} * piece * piece / pieces / pieces);
        if (generation == before) continue;
        legend.push_back({.text = textOf(generation),
                          .color = rampColor(ramp.stepOf(generation), colors),
                          .fadesFrom = legend.back().color});
        before = generation;
    }
    return legend;
}

/// Or `enough`, as soon as that is reached.
int latestGeneration(const CappedGenerations& generations, int enough, const Progress& progress)
{
    std::uint8_t latest = 0;
    for (auto rest = generations.elements(); !rest.empty() && latest < enough;) {
        progress.check();
        const auto block = rest.first(std::min<std::size_t>(rest.size(), dotsPerTask));
        for (const std::uint8_t generation : block) latest = std::max(latest, generation);
        rest = rest.subspan(block.size());
    }
    return std::min<int>(latest, enough);
}

} // namespace

SeriesPointer ranksOf(const Results& results, Coloring coloring, const Progress& progress)
{
    if (coloring == Coloring::Ramp) return results.generationRamp(progress)->steps();
    if (coloring == Coloring::Rarity) return results.rareHeaps(progress);
    return coloring == Coloring::Generation ? results.generations(progress) : nullptr;
}

QColor colorOfRank(Term rank, Coloring coloring, int firstGeneration, const Colors& colors)
{
    if (coloring == Coloring::Rarity && rank > 0) return colors.warning;
    if (!isByGeneration(coloring)) return colors.accent;
    if (coloring == Coloring::Ramp) return rampColor(rank, colors);
    const bool isLate = std::cmp_greater_equal(rank, firstGeneration + coloredGenerations);
    return isLate ? colors.generations.back() : colors.generations[rank % coloredGenerations];
}

QColor winningColor(const Colors& colors)
{
    return blend(colors.accent, colors.ground, 0.55);
}

QColor outlineColor(const Colors& colors)
{
    return blend(colors.faintText, colors.ground, 0.26);
}

std::vector<Layer> coloredLayers(Dots dots, Coloring coloring, int firstGeneration, const Colors& colors)
{
    if (isByGeneration(coloring)) {
        Layer layer{.dots = std::move(dots)};
        const int lastRank =
            coloring == Coloring::Ramp ? GenerationRamp::lastStep : firstGeneration + coloredGenerations;
        for (int rank = 0; rank <= lastRank; ++rank)
            layer.colors.push_back(colorOfRank(rank, coloring, firstGeneration, colors));
        return {layer};
    }

    const SeriesPointer rare = std::exchange(dots.ranks, nullptr);
    if (coloring == Coloring::Rarity && rare && !dots.filter && dots.places.empty())
        return {{.dots = dots, .colors = {colors.accent}},
                {.dots = {.values = dots.values, .filter = rare},
                 .colors = {colors.warning},
                 .growth = 1.5,
                 .widensAxis = false}};
    if (coloring != Coloring::Zeros || dots.filter) return {{.dots = dots, .colors = {colors.accent}}};
    Dots zeros = dots;
    zeros.filter = dots.values;
    zeros.wanted = 0;
    return {{.dots = dots, .colors = {winningColor(colors)}},
            {.dots = zeros, .colors = {colors.warning}, .growth = 2, .widensAxis = false}};
}

std::vector<LegendEntry> coloringLegend(const Results& results, Coloring coloring, int firstGeneration,
                                        const Colors& colors, const Progress& progress)
{
    if (coloring == Coloring::None || (coloring == Coloring::Rarity && firstGeneration > 0)) return {};
    if (coloring == Coloring::Rarity && !results.rareHeaps(progress))
        return {{QObject::tr("this game has no sparse space, and so no rare heaps")}};
    if (coloring == Coloring::Rarity)
        return {{QObject::tr("rare heaps"), colors.warning}, {QObject::tr("common heaps"), colors.accent}};
    if (coloring == Coloring::Zeros)
        return {{QObject::tr("losing heaps, g = 0"), colors.warning},
                {QObject::tr("winning heaps"), winningColor(colors)}};
    if (coloring == Coloring::Ramp) return rampLegend(*results.generationRamp(progress), colors);

    const int firstLate = firstGeneration + coloredGenerations;
    const int latest = latestGeneration(*results.generations(progress), firstLate, progress);
    std::vector<LegendEntry> legend;
    if (latest >= firstGeneration) legend.push_back(generationHeading());
    for (int generation = firstGeneration; generation <= latest; ++generation)
        legend.push_back({textOf(generation) + (generation == firstLate ? "+" : ""),
                          colorOfRank(generation, coloring, firstGeneration, colors)});
    return legend;
}

std::vector<LegendEntry> sharedRampLegend(const Colors& colors)
{
    return {
        generationHeading(), {"0", colors.ramp.front()}, {QObject::tr("the latest in each plot"), colors.ramp.back()}};
}

std::vector<Layer> faded(std::vector<Layer> layers, double opacity)
{
    for (Layer& layer : layers)
        for (QColor& color : layer.colors) color = translucent(color, opacity);
    return layers;
}

} // namespace grundyscope
