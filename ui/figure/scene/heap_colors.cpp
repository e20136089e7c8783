#include "ui/figure/scene/heap_colors.h"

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
    return {.text = QObject::tr("generation (earlier heaps with the same value)"),
            .shortText = QObject::tr("generation")};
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

/// Beside the losing heaps.
QColor winningColor(const Colors& colors)
{
    return blend(colors.accent, colors.ground, 0.8);
}

} // namespace

Coloring coloringFor(const Results& results, Coloring wanted, const Progress& progress)
{
    if (wanted != Coloring::Automatic) return wanted;
    if (!results.game()->offers().allowsAllWithinBounds) return Coloring::Zeros;

    // The stride is a prime, so that the sample does not fall in step with a period.
    constexpr Heap sampled = 1024, stride = 2'654'435'761, fewestValuesOnRamp = 16;
    const std::span generations = results.generations(progress)->elements();
    Heap late = 0;
    Term largest = 0;
    for (Heap step = 0; step < sampled; ++step) {
        const Heap heap = step * stride % results.g()->size();
        late += generations[heap] >= coloredGenerations ? 1 : 0;
        largest = std::max(largest, results.g()->at(heap));
    }
    if (2 * late < sampled) return Coloring::Generation;
    return largest < fewestValuesOnRamp ? Coloring::Zeros : Coloring::Ramp;
}

HeapColors::HeapColors(const Results& results, Coloring wanted, const Progress& progress)
    : coloring_(coloringFor(results, wanted, progress)), dots_{results.g()}
{
    if (coloring_ == Coloring::Generation || coloring_ == Coloring::Ramp) generations_ = results.generations(progress);
    if (coloring_ == Coloring::Ramp) ramp_ = results.generationRamp(progress);
    dots_.ranks = ramp_ ? ramp_->steps() : coloring_ == Coloring::Rarity ? results.rareHeaps(progress) : generations_;
}

QColor HeapColors::ofRank(Term rank, int firstGeneration, const Colors& colors) const
{
    if (ramp_) return rampColor(rank, colors);
    if (!generations_) return rank > 0 ? colors.rare : colors.accent;
    const bool isLate = std::cmp_greater_equal(rank, firstGeneration + coloredGenerations);
    return isLate ? colors.generations.back() : colors.generations[rank % coloredGenerations];
}

QColor HeapColors::ofHeap(Heap heap, const Colors& colors) const
{
    if (coloring_ == Coloring::Zeros) return dots_.values->at(heap) == 0 ? colors.losing : winningColor(colors);
    return ofRank(dots_.ranks ? dots_.ranks->at(heap) : 0, 0, colors);
}

QColor outlineColor(const Colors& colors)
{
    return blend(colors.faintText, colors.ground, colors.ground.lightness() < 128 ? 0.42 : 0.26);
}

std::vector<Layer> HeapColors::layers(Dots some, int firstGeneration, const Colors& colors) const
{
    if (generations_) {
        Layer layer{std::move(some)};
        for (int rank = 0; rank <= (ramp_ ? GenerationRamp::lastStep : firstGeneration + coloredGenerations); ++rank)
            layer.colors.push_back(ofRank(rank, firstGeneration, colors));
        return {layer};
    }

    const SeriesPointer rare = std::exchange(some.ranks, nullptr);
    const Dots rareDots{.values = some.values, .filter = rare}, zeros{some.values, {}, some.values, 0, some.places};
    if (rare && !some.filter && some.places.empty())
        return {{some, {colors.accent}},
                {.dots = rareDots, .colors = {colors.rare}, .growth = 1.5, .widensAxis = false}};
    if (coloring_ != Coloring::Zeros) return {{some, {colors.accent}}};
    if (some.filter)
        return {{{some.values, some.values, some.filter, some.wanted}, {colors.losing, winningColor(colors)}}};
    return {{some, {winningColor(colors)}},
            {.dots = zeros, .colors = {colors.losing}, .growth = 2, .widensAxis = false}};
}

std::vector<Layer> HeapColors::layersInBins(const Colors& colors) const
{
    if (!ramp_ || ramp_->latestGeneration() >= noDot) return layers(dots_, 0, colors);
    // The lowest generation in a pixel has its lowest step, so no heap's step need be looked up.
    Layer layer{{dots_.values, generations_}};
    for (Term generation = 0; generation <= ramp_->latestGeneration(); ++generation)
        layer.colors.push_back(rampColor(ramp_->stepOf(generation), colors));
    return {layer};
}

std::vector<LegendEntry> HeapColors::legend(int firstGeneration, const Colors& colors, const Progress& progress) const
{
    if (ramp_) return rampLegend(*ramp_, colors);
    if (coloring_ == Coloring::None || (coloring_ == Coloring::Rarity && firstGeneration > 0)) return {};
    if (coloring_ == Coloring::Rarity && dots_.ranks)
        return {{QObject::tr("rare heaps"), colors.rare}, {QObject::tr("common heaps"), colors.accent}};
    if (coloring_ == Coloring::Rarity) return {{QObject::tr("this game has no sparse space, and so no rare heaps")}};
    if (coloring_ == Coloring::Zeros)
        return {{QObject::tr("losing heaps, g = 0"), colors.losing},
                {QObject::tr("winning heaps"), winningColor(colors)}};

    const int firstLate = firstGeneration + coloredGenerations;
    const int latest = latestGeneration(*generations_, firstLate, progress);
    std::vector<LegendEntry> entries;
    if (latest >= firstGeneration) entries.push_back(generationHeading());
    for (int generation = firstGeneration; generation <= latest; ++generation)
        entries.push_back(
            {textOf(generation) + (generation == firstLate ? "+" : ""), ofRank(generation, firstGeneration, colors)});
    return entries;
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
