#include "core/io/studies/study_json.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/map/map_view.h"

#include <QComboBox>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

// Bachet's game: with max = k, g(n) = n mod (k + 1).
class MapOfLines : public OpenPanel<MapPanel> {
protected:
    MapOfLines()
        : OpenPanel({700, 600}, {.inputs = {.rule = {.texts = {{"max", "k"}}, .parameters = {{'k', {.most = "9"}}}},
                                            .lastHeap = 60}})
    {
        change([](Inputs& inputs) { inputs.conjectures.texts = {"n/2", "g(n) < 3", "g(n) <"}; });
    }
};

TEST_F(MapOfLines, EachConditionIsAColumnWithItsSummary)
{
    document.changeView([](View& view) { view.map.form = MapForm::Table; });
    settle(document.jobs());
    const FindingsTable table = part<SweepViews>().table();
    EXPECT_EQ(table.columns[1].title, "g(n) < 3");
    EXPECT_EQ(table.columns[2].title, "rule");
    EXPECT_EQ(table.rows[1][1], "holds (observed)");
    EXPECT_EQ(table.rows[2][1], "fails at n = 3");
    EXPECT_THAT(textOf("sweepNotes"), testing::HasSubstr("It holds for k = 1 and 2, and fails for 3 to 9."));
    EXPECT_THAT(textOf("sweepNotes"), testing::HasSubstr("Observed: period = k + 1"));
}

TEST_F(MapOfLines, AConditionColorsTheMapAndTheStudyKeepsThat)
{
    const auto plan = [&] { return part<MapView>().picture().value().spec().grid->plan(); };
    auto& chooser = part<QComboBox>("mapShown");
    QTest::keyClick(&chooser, Qt::Key_End);
    settle(document.jobs());
    EXPECT_EQ(plan().tested.text, "g(n) < 3");
    EXPECT_EQ(parseStudy(writeStudy(document.study())).view.map.testedLine, 2);

    change([](Inputs& inputs) { inputs.conjectures.texts[1] = "g(n) < 4"; });
    EXPECT_EQ(plan().tested.text, "g(n) < 4");
    QTest::keyClick(&chooser, Qt::Key_Home);
    settle(document.jobs());
    EXPECT_EQ(plan().shown, MapQuantity::Value);
}

} // namespace
} // namespace grundyscope
