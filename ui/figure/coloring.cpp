#include "ui/figure/coloring.h"

#include <QObject>

namespace grundyscope {
namespace {

constexpr int coloredGenerations = 8;

QColor colorOfGeneration(int generation, int firstGeneration, const Colors& colors)
{
    const bool isLate = generation >= firstGeneration + coloredGenerations;
    return isLate ? colors.generations.back() : colors.generations[generation % coloredGenerations];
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

std::vector<Layer> coloredLayers(Dots dots, Coloring coloring, int firstGeneration, const Colors& colors)
{
    if (coloring == Coloring::Generation) {
        Layer layer{.dots = std::move(dots)};
        for (int generation = 0; generation <= firstGeneration + coloredGenerations; ++generation)
            layer.colors.push_back(colorOfGeneration(generation, firstGeneration, colors));
        return {layer};
    }

    dots.ranks = nullptr;
    if (coloring == Coloring::None || dots.filter) return {{.dots = dots, .colors = {colors.accent}}};
    Dots zeros = dots;
    zeros.filter = dots.values;
    zeros.wanted = 0;
    return {{.dots = dots, .colors = {blend(colors.accent, colors.ground, 0.55)}},
            {.dots = zeros, .colors = {colors.warning}, .growth = 2, .widensAxis = false}};
}

std::vector<LegendEntry> coloringLegend(const Results& results, Coloring coloring, int firstGeneration,
                                        const Colors& colors, const Progress& progress)
{
    if (coloring == Coloring::None) return {};
    if (coloring == Coloring::Zeros)
        return {{QObject::tr("losing heaps, g = 0"), colors.warning},
                {QObject::tr("winning heaps"), blend(colors.accent, colors.ground, 0.55)}};

    const int firstLate = firstGeneration + coloredGenerations;
    const int latest = latestGeneration(*results.generations(progress), firstLate, progress);
    std::vector<LegendEntry> legend;
    if (latest >= firstGeneration) legend.push_back({QObject::tr("generation")});
    for (int generation = firstGeneration; generation <= latest; ++generation)
        legend.push_back({textOf(generation) + (generation == firstLate ? "+" : ""),
                          colorOfGeneration(generation, firstGeneration, colors)});
    return legend;
}

std::vector<Layer> faded(std::vector<Layer> layers, double opacity)
{
    for (Layer& layer : layers)
        for (QColor& color : layer.colors) color.setAlphaF(static_cast<float>(opacity));
    return layers;
}

} // namespace grundyscope
