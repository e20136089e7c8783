#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_force.h"
#include "tests/ui/figure/figures.h"
#include "ui/figure/scene/heap_colors.h"

#include <gmock/gmock.h>

#include <map>

using namespace grundyscope;
using testing::HasSubstr;
using testing::Not;

namespace {

TEST(HeapColors, AreThoseOfTheDots)
{
    for (const Coloring coloring : {Coloring::Generation, Coloring::Zeros, Coloring::None, Coloring::Ramp}) {
        const FigureSpec spec = specOf("sqrt(n)", 60, {.coloring = coloring});
        const Figure figure = figureOf(spec, {900, 500});
        const HeapColors colors(*spec.results, coloring, {});
        const PaneLayout& pane = figure.layout.panes[0];
        for (Heap n = 0; n <= 60; ++n)
            EXPECT_EQ(figure.inks[0].image.pixelColor(
                          (pane.pointOf(n, spec.results->g()->at(n)) - pane.rect.topLeft()).toPoint()),
                      colors.ofHeap(n, Colors::light()))
                << n;
    }
}

TEST(Ramp, EndsAtTheLatestGeneration)
{
    const FigureSpec spec = specOf("3", 6400, {.coloring = Coloring::Ramp});
    EXPECT_THAT(wordsOf(figureOf(spec)), HasSubstr("|0|100|400|900|1,600|"));
    const HeapColors colors(*spec.results, Coloring::Ramp, {});
    EXPECT_EQ(colors.ofHeap(6400, Colors::light()), Colors::light().ramp.back());
    EXPECT_EQ(colors.ofHeap(1600, Colors::light()), Colors::light().ramp[2]);
}

TEST(Ramp, GivesEachPixelTheColorOfItsLowestGenerationWhereDotsAreMany)
{
    for (const char* max : {"n/9", "40"}) { // With fewer generations than a rank can tell apart, and with more.
        const FigureSpec spec = specOf(max, 200'000, {.coloring = Coloring::Ramp, .showsDifference = false});
        const HeapColors colors(*spec.results, Coloring::Ramp, {});
        const Ink ink = figureOf(spec).inks[0];
        QImage expected(ink.image.size(), ink.image.format());
        expected.fill(Qt::transparent);
        std::map<std::pair<int, int>, Term> lowest;
        std::map<Term, Term> seen;
        for (Heap n = 0; n <= 200'000; ++n) {
            const Term value = spec.results->g()->at(n), generation = seen[value]++;
            const int x = static_cast<int>(ink.heaps.positionOf(n));
            const int y = ink.image.height() - 1 - static_cast<int>(ink.heights.positionOf(value));
            Term& least = lowest.try_emplace({x, y}, generation).first->second;
            least = std::min(least, generation);
            if (least == generation) expected.setPixel(x, y, colors.ofHeap(n, Colors::light()).rgba());
        }
        EXPECT_TRUE(ink.image == expected) << max;
    }
}

TEST(Ramp, NumbersNoGenerationForPlotsThatDifferInThem)
{
    const FigureSpec spec{.view = {.coloring = Coloring::Ramp},
                          .grid = {{"a", specOf("3", 400).results}, {"b", specOf("9", 400).results}}};
    EXPECT_THAT(wordsOf(figureOf(spec, {900, 500})), HasSubstr("|0|the latest in each plot|"));
}

TEST(RayLabels, StandJustAboveTheirRays)
{
    for (const bool logarithmic : {false, true}) {
        const Figure figure =
            figureOf(specOf("n/2", 1000, {.logHeaps = logarithmic, .logValues = logarithmic, .showsDifference = false}),
                     {700, 900});
        const PaneLayout& pane = figure.layout.panes[0];
        double slope = 0.5;
        for (const char* text : {"slope 1/2", "1/4", "1/8"}) {
            const auto label = std::ranges::find(figure.layout.captions, text, &Caption::text);
            ASSERT_NE(label, figure.layout.captions.end()) << text;
            const double place = pane.placeAt(label->rect.right());
            EXPECT_NEAR(pane.pointOf(place, slope * place).y() - label->rect.bottom(), 3, 2) << text;
            slope /= 2;
        }
    }
    EXPECT_THAT(wordsOf(figureOf(specOf("sqrt(n)", 1000))), Not(HasSubstr("slope")));
    EXPECT_THAT(wordsOf(figureOf(specOf("n/2", 1000, {.peels = 1}))), Not(HasSubstr("slope")));
}

TEST(Difference, GivesItsRoomToGWhereItIsOnlyADiagonalUnlessItIsAskedFor)
{
    EXPECT_EQ(figureOf(specOf("n/2", 400)).layout.panes.size(), 2U);
    FigureSpec spec = specOf("sqrt(n)", 400);
    EXPECT_EQ(figureOf(spec).layout.panes.size(), 1U);
    spec.view.keepsDiagonal = true;
    EXPECT_EQ(figureOf(spec).layout.panes.size(), 2U);

    spec.view.keepsDiagonal = false;
    spec.quantities = {Quantity::Difference};
    EXPECT_EQ(figureOf(spec).layout.panes.at(0).quantity, Quantity::Difference);
}

/// The plot of n − g(n) alone, for terms that need not come from a rule.
Figure differenceFigure(const std::vector<Term>& g, bool logarithmic)
{
    const Dots dots{makeSeries(g)};
    const HeapRange all = dots.values->indices();
    const Plot plot{.layers = {{dots, {Qt::red}}},
                    .panes = {{Quantity::Difference, extentsOf(dots, all, {}).differences}}};
    return drawFigure({.range = all, .logHeaps = logarithmic, .logValues = logarithmic, .plots = {plot}},
                      {.size = {500, 500}}, {});
}

TEST(Difference, MayBeNegative)
{
    for (const Heap last : {300, 30'000}) { // Drawn one by one, and in bins.
        std::vector<Term> g;
        for (Heap n = 0; n <= last; ++n) g.push_back(static_cast<Term>(n % 3 == 0 ? 3 * n : n / 2));
        for (const bool logarithmic : {false, true}) {
            const Figure figure = differenceFigure(g, logarithmic);
            const Ink& ink = figure.inks[0];
            EXPECT_EQ(figure.scene.plots[0].panes[0].extent, (Extent{-2.0 * last, last / 2.0}));
            for (Heap n = 0; n <= last; ++n) {
                const QPoint pixel(static_cast<int>(ink.heaps.positionOf(n)),
                                   ink.image.height() - 1 - static_cast<int>(ink.heights.positionOf(n - Heap{g[n]})));
                ASSERT_TRUE(ink.image.valid(pixel) && qAlpha(ink.image.pixel(pixel)) > 0) << n;
            }
            const std::vector<Tick>& ticks = figure.layout.panes[0].heightTicks;
            EXPECT_THAT(ticks.front().label, testing::StartsWith("−"));
            EXPECT_GE(ticks.size(), 4U);
        }
    }
}

} // namespace
