#include "tests/support/brute_force.h"
#include "tests/ui/figure/figures.h"
#include "ui/figure/scene/scene.h"

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

using Values = FractalScale::Values;

const FractalScale ofHalf{.certainty = Certainty::Proved, .values = Values::Unchanged, .dropsTopRay = true};
const FractalScale ofRuler{.values = Values::Raised, .raise = 1};
const char* const gray = "xor(n, floor(n/2))/2";

FigureSpec scaledSpecOf(const std::string& max, Heap lastHeap, const FractalScale& scale)
{
    FigureSpec spec = specOf(max, lastHeap);
    spec.scale = scale;
    return spec;
}

/// The part of the pixels inked in `image` that are inked in `other` too, or beside such a pixel.
double partOn(const QImage& image, const QImage& other)
{
    int inked = 0, shared = 0;
    for (int y = 1; y + 1 < image.height(); ++y)
        for (int x = 1; x + 1 < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) < 128) continue;
            ++inked;
            bool isNear = false;
            for (int cell = 0; cell < 9; ++cell) isNear |= qAlpha(other.pixel(x + cell % 3 - 1, y + cell / 3 - 1)) > 0;
            shared += isNear ? 1 : 0;
        }
    return 1.0 * shared / inked;
}

TEST(ScaleMarks, FrameEachCopyInBothPlotsAndSayHowSureTheScaleIs)
{
    const std::vector<Term> g = brute::grundy(1023, [](Heap n) { return (n ^ n / 2) / 2; });
    const Figure figure = figureOf(scaledSpecOf(gray, 1023, {}), {700, 500});
    ASSERT_EQ(figure.scene.plots[0].frames.size(), 8U);
    Heap last = 1023;
    for (const Frame& frame : figure.scene.plots[0].frames) {
        last /= 2;
        Heap mostValue = 0, mostDifference = 0;
        for (Heap n = 0; n <= last; ++n) {
            mostValue = std::max<Heap>(mostValue, g[n]);
            mostDifference = std::max(mostDifference, n - g[n]);
        }
        EXPECT_EQ(frame.lastPlace, last);
        EXPECT_EQ(frame.heights.values.most, mostValue);
        EXPECT_EQ(frame.heights.differences.most, mostDifference);
    }
    EXPECT_THAT(wordsOf(figure), HasSubstr("repeats at ×2, observed"));
    EXPECT_THAT(wordsOf(figureOf(scaledSpecOf("n/2", 99, ofHalf))), HasSubstr("repeats at ×2, proved"));
}

TEST(ScaleMarks, LayTheRulersCopyOnItsEvenMarks)
{
    for (const bool logarithmic : {false, true}) {
        FigureSpec spec = scaledSpecOf("lowbit(n)-1", 64, ofRuler);
        spec.view.logHeaps = spec.view.logValues = logarithmic;
        const Figure figure = figureOf(spec, {700, 500}, {.takesVectors = true});
        const std::vector<QPointF>& copy = figure.inks[0].vectors.at(0).centres;
        ASSERT_EQ(copy.size(), 33U);
        for (unsigned n = 1; n <= 32; ++n)
            EXPECT_LT(QLineF(copy[n], figure.layout.panes[0].pointOf(2 * n, std::countr_zero(2 * n))).length(), 1e-6);
    }
}

TEST(ScaleMarks, TakeAFactorCloseToOneManyTimesOver)
{
    const Figure figure = figureOf(scaledSpecOf("n/1000", 5000, {1000.0 / 999, "1000/999"}), {700, 500});
    EXPECT_LT(figure.scene.plots[0].frames.size(), 30U);
    EXPECT_THAT(wordsOf(figure), HasSubstr("a frame every 216 copies"));
}

QImage inkAt(FigureSpec spec, ZoomMoment moment, std::size_t pane = 0)
{
    spec.zoom = moment;
    return figureOf(spec, {700, 500}).inks.at(pane).image;
}

TEST(EndlessZoom, LandsOnTheSamePictureOnlyAtTheTrueFactor)
{
    // The end of the dive, without the outline beneath it.
    const auto landing = [](FigureSpec spec, std::size_t pane) {
        spec.zoom = {.dived = 1};
        Scene scene = composeScene(spec, Colors::light(), {});
        scene.plots[0].layers.erase(scene.plots[0].layers.begin());
        return partOn(drawFigure(scene, {.size = {700, 500}}, {}).inks[pane].image, inkAt(spec, {}, pane));
    };
    for (const Heap lastHeap : {4095, 100'000})
        for (const std::size_t pane : {0, 1}) {
            EXPECT_GT(landing(scaledSpecOf(gray, lastHeap, {}), pane), 0.95);
            EXPECT_LT(landing(scaledSpecOf(gray, lastHeap, {.factor = 1.6}), pane), 0.6);
        }
}

TEST(EndlessZoom, EndsEachLoopOnItsFirstFrame)
{
    EXPECT_EQ(zoomMomentAt(0), ZoomMoment{});
    for (const FigureSpec& spec : {scaledSpecOf(gray, 1023, {}), scaledSpecOf("n/2", 50'000, ofHalf),
                                   scaledSpecOf("lowbit(n)-1", 128, ofRuler)}) {
        const QImage first = inkAt(spec, zoomMomentAt(0)), last = inkAt(spec, zoomMomentAt(1));
        EXPECT_EQ(partOn(first, last), 1);
        EXPECT_EQ(partOn(last, first), 1);
        EXPECT_FALSE(first == inkAt(spec, zoomMomentAt(0.3)));
    }
}

TEST(EndlessZoom, HoldsThePanesStillWhileTheAxesCloseIn)
{
    FigureSpec spec = scaledSpecOf("n/2", 1000, ofHalf);
    spec.zoom = ZoomMoment{};
    const PaneLayout first = figureOf(spec, {700, 500}).layout.panes[1];
    spec.zoom->dived = 1;
    const PaneLayout landed = figureOf(spec, {700, 500}).layout.panes[1];
    EXPECT_EQ(landed.rect, first.rect);
    EXPECT_LT(QLineF(landed.pointOf(500, 300), first.pointOf(1000, 600)).length(), 1e-6);
    EXPECT_EQ(landed.heapTicks.back().number, 500);

    spec.zoom->filled = 0.9;
    EXPECT_EQ(figureOf(spec, {700, 500}).layout.panes[1].heapTicks, first.heapTicks);
}

} // namespace
