#include "core/display/view/build_pace.h"
#include "tests/ui/figure/figures.h"
#include "tests/ui/panels/plots/open_plots.h"

#include <QAbstractButton>
#include <QSettings>

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

class Build : public OpenPlots {
protected:
    void awaitLanding(Heap heap)
    {
        waitUntil([&] {
            const std::optional<FallingDot>& falling = area.figure().scene.falling;
            return falling && falling->dot.place == static_cast<double>(heap) && falling->fallen == 1;
        });
    }

    QAction& play = part<QAction>("playBuild");
};

TEST_F(Build, PausesStepsBothWaysAndEndsWithEsc)
{
    play.trigger();
    play.trigger();
    awaitLanding(0);
    for (int step = 0; step < 4; ++step) QTest::keyClick(&area, Qt::Key_Right);
    awaitLanding(4);
    EXPECT_THAT(area.figure().scene.caption.toStdString(), HasSubstr("From heap 4 you can move to 3 or 2"));
    trigger("buildBack");
    awaitLanding(3);

    QTest::keyClick(&area, Qt::Key_Escape);
    settle(document.jobs());
    EXPECT_FALSE(area.figure().scene.falling.has_value());
    EXPECT_EQ(area.figure().scene.range, (HeapRange{0, 100}));
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(Build, EndsWhenTheRuleChanges)
{
    play.trigger();
    setMax("3");
    EXPECT_FALSE(play.isChecked());
    EXPECT_FALSE(area.figure().scene.falling.has_value());
}

TEST_F(Build, IsOfferedOnlyTheFirstTime)
{
    QSettings().remove("window/hasOfferedBuild");
    auto& offer = part<QAbstractButton>("buildOffer");
    EXPECT_FALSE(offer.isVisible());
    offerBuildOnce(document);
    EXPECT_TRUE(offer.isVisible());
    offer.click();
    EXPECT_TRUE(play.isChecked());
    offerBuildOnce(document);
    EXPECT_FALSE(offer.isVisible());
}

TEST(BuildFrame, HasTheDotsBeforeTheFallingOneAndTheShadowsUpToIt)
{
    FigureSpec spec = specOf("n/2", 100);
    spec.build = BuildMoment{10.5};
    const Figure figure = figureOf(spec, {420, 360}, {.takesVectors = true});
    std::size_t dots = 0;
    for (const MarkSet& marks : figure.inks[0].vectors) dots += marks.centres.size();
    EXPECT_EQ(dots, 10U);
    EXPECT_EQ(figure.scene.falling.value().dot.value, 5U);

    std::set<Term> column;
    for (const Shade& shade : figure.scene.plots[0].shadows.value()) {
        EXPECT_LE(shade.heaps.last, 10);
        if (shade.heaps.contains(10)) column.insert(shade.value);
    }
    EXPECT_THAT(column, testing::ElementsAre(0, 1, 2, 3, 4));
}

TEST(BuildPace, StartsSlowlyAndReachesAMillionInHalfAMinuteWithItsDotInView)
{
    constexpr double frame = 1.0 / 60;
    double place = 0, seconds = 0;
    for (; place < builtLastHeap; seconds += frame) {
        ASSERT_GE(buildViewEnd(place, builtLastHeap), place);
        ASSERT_TRUE(seconds > 5 || place < 5);
        place = buildPlaceAfter(place, frame);
    }
    EXPECT_LT(seconds, 32);
}

} // namespace
