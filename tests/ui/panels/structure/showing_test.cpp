#include "tests/support/settle.h"
#include "ui/files/built_in.h"
#include "ui/panels/plots/fold_view.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/panels/plots/plots_panel.h"
#include "ui/panels/structure/finding_card.h"
#include "ui/panels/structure/structure_panel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using Topic = Statement::Topic;

/// The Structure panel beside the plots that it drives.
class Showing : public testing::Test {
protected:
    Showing()
    {
        plots.resize(700, 560);
        plots.show();
        structure.resize(270, 640);
        structure.show();
        settle(document.jobs());
    }

    void use(const char* max, Heap lastHeap)
    {
        document.edit("rule",
                      [&](Inputs& inputs) { inputs = {.rule = {.texts = {{"max", max}}}, .lastHeap = lastHeap}; });
        settle(document.jobs());
    }

    FindingCard& cardOn(Topic topic) const
    {
        for (FindingCard* card : structure.findChildren<FindingCard*>())
            if (card->statement().topic == topic) return *card;
        throw std::logic_error("no card on that topic");
    }

    void pressShow(Topic topic)
    {
        cardOn(topic).showButton()->click();
        settle(document.jobs());
    }

    Document document{findPreset(builtInPresets(), "max-half").study(), {}};
    PlotsPanel plots{document};
    StructurePanel structure{document};
    PlotArea& area = *plots.findChild<PlotArea*>();
    FoldView& fold = *plots.findChild<FoldView*>();
};

TEST_F(Showing, AFractalPlaysOnePeelAndPutsItBack)
{
    pressShow(Topic::Peel);
    EXPECT_EQ(document.view().peels, 1);
    waitUntil([&] { return area.figure().scene.verdict.contains("lands exactly"); });
    pressShow(Topic::Peel);
    EXPECT_EQ(document.view().peels, 0);

    pressShow(Topic::Peel);
    document.changeView([](View& view) { view.peels = 0; });
    settle(document.jobs());
    EXPECT_FALSE(cardOn(Topic::Peel).showButton()->isChecked());
}

TEST_F(Showing, AScaleIsFramedUntilShowIsPressedAgain)
{
    cardOn(Topic::Scale).showButton()->click();
    waitUntil([&] { return area.spec().scale && area.spec().zoom; });
    pressShow(Topic::Scale);
    EXPECT_FALSE(area.spec().scale || area.spec().zoom);
}

TEST_F(Showing, ArcsBorrowTheRangeUnlessTheUserMovesIt)
{
    const HeapRange own{100, 900}, moved{5, 50};
    document.changeView([&](View& view) { view.range = own; });
    pressShow(Topic::Recurrences);
    EXPECT_LT(area.figure().scene.range.size(), 50);
    EXPECT_GE(area.figure().scene.arcs.size(), 10U);
    pressShow(Topic::Recurrences);
    EXPECT_EQ(document.view().range, own);
    EXPECT_TRUE(area.figure().scene.arcs.empty());

    pressShow(Topic::Recurrences);
    document.changeView([&](View& view) { view.range = moved; });
    pressShow(Topic::Recurrences);
    EXPECT_EQ(document.view().range, moved);
}

TEST_F(Showing, ArcsUnderAGentleSlopeOpenWhereTheValuesVary)
{
    use("n/1000", 20'000);
    pressShow(Topic::Recurrences);
    const Scene& scene = area.figure().scene;
    EXPECT_LT(scene.range.size(), 32);
    EXPECT_TRUE(scene.range.contains(4000));
    EXPECT_EQ(scene.legend.size(), 1U);
    ASSERT_GE(scene.arcs.size(), 10U);
    for (const ValueArc& arc : scene.arcs) EXPECT_EQ(arc.source.value, arc.target.value);
}

TEST_F(Showing, ANewRuleEndsItAndAnotherStudyKeepsItsOwnView)
{
    pressShow(Topic::Recurrences);
    use("n/3", 1000);
    EXPECT_FALSE(document.highlight());
    EXPECT_FALSE(document.view().range);

    pressShow(Topic::Peel);
    document.reset({.inputs = {.rule = {.texts = {{"max", "n/4"}}}}, .view = {.peels = 1}});
    settle(document.jobs());
    EXPECT_FALSE(document.highlight());
    EXPECT_EQ(document.view().peels, 1);
}

TEST_F(Showing, APeriodFoldsThePlotUntilEscape)
{
    use("6", 200);
    pressShow(Topic::Period);
    ASSERT_TRUE(fold.isVisible());
    EXPECT_FALSE(area.isVisible());
    QTest::mouseClick(&fold, Qt::LeftButton, {}, fold.picture()->cellOf(9).value().center().toPoint());
    QTest::keyClick(&fold, Qt::Key_Down);
    EXPECT_EQ(document.selectedHeap(), 16);

    QTest::keyClick(&fold, Qt::Key_Escape);
    settle(document.jobs());
    EXPECT_TRUE(area.isVisible());
    EXPECT_FALSE(cardOn(Topic::Period).showButton()->isChecked());
}

TEST_F(Showing, APeriodLongerThanNGetsTermsOfItsOwn)
{
    use("299", 100);
    pressShow(Topic::Period);
    EXPECT_EQ(fold.picture()->cellOf(650).value().left(), fold.picture()->cellOf(50).value().left());
    EXPECT_THAT(fold.picture()->caption().toStdString(), testing::HasSubstr("computed beyond N"));
    EXPECT_EQ(document.inputs().lastHeap, 100);
}

TEST(Reasons, OpenByMouseAndKeyboardAndAreClosedAtFirst)
{
    FindingCard card({.title = "A claim", .certainty = Certainty::Proved, .scope = "proved", .reason = "Because."});
    card.show();
    const QLabel& reason = *card.findChild<QLabel*>("reason");
    EXPECT_FALSE(reason.isVisible());
    QTest::mouseClick(card.reasonButton(), Qt::LeftButton);
    EXPECT_TRUE(reason.isVisible());
    EXPECT_EQ(reason.text(), "Because.");
    QTest::keyClick(card.reasonButton(), Qt::Key_Space);
    EXPECT_FALSE(reason.isVisible());
    QTest::keyClick(card.reasonButton(), Qt::Key_Return);
    EXPECT_TRUE(reason.isVisible());

    EXPECT_FALSE(FindingCard({.certainty = Certainty::Observed, .scope = "observed"}).reasonButton());
}

} // namespace
} // namespace grundyscope
