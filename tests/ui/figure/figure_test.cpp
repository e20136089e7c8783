#include "core/sequence/series/derived_series.h"
#include "tests/support/brute_force.h"
#include "tests/ui/figure/figures.h"
#include "ui/figure/export/figure_export.h"
#include "ui/figure/paint/figure.h"
#include "ui/figure/scene/heap_colors.h"

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

TEST(Figure, InksExactlyThePixelsThatAPlainLoopOverEveryTermGives)
{
    // Levine's closed form for max = floor(n/2): g(2n) = n, and g(2n + 1) = g(n) one generation later.
    constexpr Heap last = 600'000;
    for (const bool logarithmic : {false, true}) {
        const Figure figure = figureOf(specOf("floor(n/2)", last, {.logHeaps = logarithmic, .logValues = logarithmic}));
        for (std::size_t pane = 0; pane < 2; ++pane) {
            const Ink& ink = figure.inks[pane];
            std::vector<int> lowest(ink.image.width() * ink.image.height(), 99);
            for (Heap n = 0; n <= last; ++n) {
                const int generation = std::countr_one(static_cast<std::uint64_t>(n));
                const Heap g = n >> (generation + 1);
                const int x = static_cast<int>(ink.heaps.positionOf(n));
                const int y = ink.image.height() - 1 - static_cast<int>(ink.heights.positionOf(pane == 0 ? g : n - g));
                int& cell = lowest.at(y * ink.image.width() + x);
                cell = std::min({cell, generation, 8});
            }

            QImage expected(ink.image.size(), ink.image.format());
            for (int index = 0; index < std::ssize(lowest); ++index)
                expected.setPixel(index % expected.width(), index / expected.width(),
                                  lowest[index] == 99 ? 0 : Colors::light().generations.at(lowest[index]).rgba());
            EXPECT_TRUE(ink.image == expected) << "pane " << pane << ", log " << logarithmic;
        }
    }
}

TEST(Figure, HasADotForEachTermWhenTheyAreFew)
{
    const std::vector<std::uint32_t> g = brute::grundy(60, [](Heap n) { return n / 3; });
    const FigureSpec spec = specOf("floor(n/3)", 60, {.range = HeapRange{10, 40}, .coloring = Coloring::None});
    const Figure vectors = figureOf(spec, {420, 360}, {.takesVectors = true});
    const Figure pixels = figureOf(spec, {420, 360}, {.pixelRatio = 2});
    const PaneLayout& pane = vectors.layout.panes[1];

    ASSERT_EQ(vectors.inks[1].vectors.size(), 1U);
    const std::vector<QPointF>& centres = vectors.inks[1].vectors[0].centres;
    ASSERT_EQ(centres.size(), 31U);
    for (Heap n = 10; n <= 40; ++n) {
        const QPointF centre = centres[n - 10];
        EXPECT_NEAR(pane.placeAt(centre.x()), n, 1e-6);
        EXPECT_NEAR(pane.heightAt(centre.y()), n - g[n], 1e-6);
        EXPECT_EQ(pixels.inks[1].image.pixelColor(((centre - pane.rect.topLeft()) * 2).toPoint()),
                  Colors::light().accent);
    }
}

TEST(Figure, FitsTheValueAxisToWhatIsInView)
{
    const Scene scene = composeScene(specOf("n", 1000, {.range = HeapRange{700, 720}}), Colors::light(), {});
    EXPECT_EQ(scene.plots[0].panes[0].extent, (Extent{700, 720}));
    EXPECT_EQ(scene.plots[0].panes[1].extent, (Extent{0, 0}));
}

TEST(Figure, ListsOnlyTheGenerationsThatOccur)
{
    EXPECT_THAT(wordsOf(figureOf(specOf("n", 200), {600, 360})), HasSubstr("same value)|0|g(n)"));
    EXPECT_THAT(wordsOf(figureOf(specOf("3", 200, {.coloring = Coloring::Generation}))),
                HasSubstr("generation|0|1|2|3|4|5|6|7|8+|"));
}

TEST(Figure, ChoosesColorsThatSuitTheRuleAndN)
{
    const auto chosenFor = [](const RuleInput& rule, Heap lastHeap) {
        return coloringFor(*computeResults(rule, lastHeap, {}), Coloring::Automatic, {});
    };
    EXPECT_EQ(chosenFor({.texts = {{"max", "n/2"}}}, 100'000), Coloring::Generation);
    EXPECT_EQ(chosenFor({.texts = {{"max", "sqrt(n)"}}}, 50), Coloring::Generation);
    EXPECT_EQ(chosenFor({.texts = {{"max", "sqrt(n)"}}}, 100'000), Coloring::Ramp);
    EXPECT_EQ(chosenFor({.texts = {{"max", "3"}}}, 200), Coloring::Zeros);
    EXPECT_EQ(chosenFor({.kind = "takes", .texts = {{"takes", "1, 3, 4"}}}, 20), Coloring::Zeros);
}

TEST(Figure, OnASlideHasItsPlotsSideBySide)
{
    Study study;
    const auto panesAt = [&](const ReadySize& size) {
        size.applyTo(study.figure);
        return std::get<Figure>(draftExport(specOf("n/2", 20'000), study, {}).picture).layout.panes;
    };
    const std::vector<PaneLayout> slide = panesAt(readySizes[2]), page = panesAt(readySizes[1]);
    EXPECT_EQ(slide.at(0).rect.top(), slide.at(1).rect.top());
    EXPECT_LT(slide[0].rect.right(), slide[1].rect.left());
    EXPECT_LT(page.at(0).rect.bottom(), page.at(1).rect.top());
}

TEST(Figure, KeepsEveryWordInsideAtAnySize)
{
    FigureSpec spec = specOf("floor(n/2)", 5000, {.showsBounds = true});
    spec.title = QString("a long title, ").repeated(30) + QString("x").repeated(200);
    spec.highlight = marksWhere(spec.results->g(), [](Heap, Term value) { return value == 3; });
    spec.highlightLabel = QString("label ").repeated(40);
    const Scene scene = composeScene(spec, Colors::light(), {});
    for (const QSize size : {QSize(240, 420), QSize(400, 330), QSize(1500, 300)}) {
        const FigureLayout layout = layOutFigure(scene, size);
        EXPECT_TRUE(isLegible(layout));
        for (const Caption& caption : layout.captions)
            EXPECT_TRUE(QRectF({}, size).contains(caption.rect)) << caption.text.toStdString();
    }
}

TEST(PeeledFigure, LandsOnTheOriginalOrMarksTheFirstMismatch)
{
    const Scene whole = figureOf(specOf("floor(n/2)", 100, {.peels = 2})).scene;
    EXPECT_FALSE(whole.mismatch);
    EXPECT_THAT(whole.verdict.toStdString(), HasSubstr("(25 terms) lands exactly"));
    EXPECT_EQ(whole.range, (HeapRange{0, 49}));

    const std::vector<std::uint32_t> g = brute::grundy(100, [](Heap n) { return n == 20 ? 2 : n / 2; });
    const std::vector<std::uint32_t> generations = brute::generations(g);
    Heap place = 0, heap = 0;
    for (; generations.at(heap) == 0 || g[heap] == g[place]; ++heap) place += generations[heap] > 0 ? 1 : 0;

    const Scene broken = figureOf(specOf("floor(n/2)", 100, {.peels = 1}, Edits().with({{Bound::Max, 20, 2}}))).scene;
    ASSERT_TRUE(broken.mismatch);
    EXPECT_EQ(broken.mismatch->place, place);
    EXPECT_EQ(broken.mismatch->found, g[heap]);
    EXPECT_THAT(broken.verdict.toStdString(), HasSubstr("heap " + std::to_string(heap) + " brings"));
}

TEST(PeeledFigure, SlidesFromTheOldPlacesToTheNew)
{
    FigureSpec spec = specOf("floor(n/2)", 9, {.peels = 1});
    const auto placesAt = [&](double left) {
        spec.peelLeft = left;
        return composeScene(spec, Colors::light(), {}).plots[0].layers.back().dots.places;
    };
    const auto near = testing::DoubleNear(1e-3);
    EXPECT_THAT(placesAt(0.9), testing::Pointwise(near, {1, 3, 5, 7, 9}));
    EXPECT_THAT(placesAt(1e-6), testing::Pointwise(near, {0, 1, 2, 3, 4}));
    EXPECT_THAT(placesAt(0.3).back(), testing::AllOf(testing::Gt(5), testing::Lt(8)));
}

TEST(PinnedFigure, NamesEachRuleAndWhereItFirstDiffers)
{
    FigureSpec spec = specOf("floor(n/2)", 100);
    spec.pinned =
        Scope(spec.results, {{{.texts = {{"max", "min(n/2, 10)"}}}, {.texts = {{"max", "n/2"}}}}}).comparePinned({});
    for (const bool stacks : {false, true}) {
        spec.view.stacksPinned = stacks;
        const Figure figure = figureOf(spec, {700, 500});
        EXPECT_THAT(wordsOf(figure), HasSubstr("max = min(n/2, 10) (first differs at heap 22)"));
        EXPECT_THAT(wordsOf(figure), HasSubstr("max = n/2 (the same up to N)"));
        EXPECT_EQ(figure.layout.panes.size(), stacks ? 3U : 2U);
    }
}

TEST(Thumbnail, IsThePlotOnItsGround)
{
    const QImage image = drawThumbnail(*specOf("n", 30).results, {}, {{100, 50}, 2, &Colors::dark()}, {});
    EXPECT_EQ(image.size(), QSize(200, 100));
    EXPECT_EQ(image.pixelColor(10, 10), Colors::dark().ground);
    EXPECT_EQ(image.pixelColor(100, 49), Colors::dark().generations[0]);
}

} // namespace
