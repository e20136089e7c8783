#include "core/io/studies/study_json.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/figure/export/figure_export.h"
#include "ui/files/files.h"
#include "ui/panels/map/findings_model.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/map/map_view.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class MapTab : public OpenPanel<MapPanel> {
protected:
    MapTab()
        : OpenPanel({700, 600},
                    {.inputs = {.rule = {.texts = {{"max", "cycle(k, 6)"}}, .parameters = {{'k', {.most = "3"}}}},
                                .lastHeap = 60}})
    {}

    void changeMap(const std::function<void(MapSettings&)>& apply)
    {
        document.changeView([&](View& shown) { apply(shown.map); });
        settle(document.jobs());
    }

    void setRule(const RuleInput& rule)
    {
        change([&](Inputs& inputs) { inputs.rule = rule; });
    }

    static constexpr int startColumn = 5;
    MapView& view = part<MapView>();
    FindingsModel& model = part<FindingsModel>();
    QAbstractItemModelTester tester{&model, QAbstractItemModelTester::FailureReportingMode::Fatal};
    QTableView& table = part<QTableView>();
    QListWidget& plots = part<QListWidget>();
};

TEST_F(MapTab, AClickSetsTheSlidersAndTheReadoutFollowsThem)
{
    setRule({.texts = {{"max", "cycle(a, b)"}}, .parameters = {{'a', {.most = "8"}}, {'b', {.most = "8"}}}});
    const std::shared_ptr<const MapGrid> grid = view.picture()->spec().grid;
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.picture()->pointOf({3.5, 5.5}).toPoint());
    settle(document.jobs());
    EXPECT_EQ(describe(document.inputs().rule), "max = cycle(a, b), a = 4, b = 6");
    EXPECT_EQ(textOf("mapCellContent"), "period 24 = 2³ × 3, proved");
    EXPECT_EQ(textOf("mapCellRemark"), "from heap 11");

    QTest::keyClick(&view, Qt::Key_Right);
    settle(document.jobs());
    EXPECT_EQ(textOf("mapCellName"), "a = 5, b = 6");
    EXPECT_EQ(view.picture()->spec().grid, grid);
}

TEST_F(MapTab, PlusZoomsInAndMinusOut)
{
    const auto heapsInView = [&] { return view.picture()->spec().window.x.length(); };
    QTest::keyClick(&view, Qt::Key_Plus);
    settle(document.jobs());
    EXPECT_DOUBLE_EQ(heapsInView(), 61 / 2.0);
    QTest::keyClick(&view, Qt::Key_Minus);
    settle(document.jobs());
    EXPECT_DOUBLE_EQ(heapsInView(), 61);
}

TEST_F(MapTab, ZoomingIntoAFractionalStepRefinesItAndTheStudyKeepsAll)
{
    setRule({.texts = {{"max", "k*n"}}, .parameters = {{'k', {}}}});
    enter("mapValues1", "0.1..0.9:0.1");
    changeMap([](MapSettings& map) { map.zoom = {{10, 20}, {2, 3}}; });
    panel.findChild<QPushButton*>("mapRefine")->click();
    settle(document.jobs());
    const MapSpec& shown = view.picture()->spec();
    const std::vector<std::string>& values = shown.grid->plan().rules.sweep.axes[0].values;
    EXPECT_EQ(std::pair(values.front(), values.back()), (std::pair<std::string, std::string>("0.3", "0.4")));
    EXPECT_GT(values.size(), 10U);
    EXPECT_EQ(shown.window.cells().columns, (HeapRange{10, 20}));
    EXPECT_EQ(parseStudy(writeStudy(document.study())).view, document.view());
}

TEST_F(MapTab, ExportsItsCellsAsShapesAndAsCsv)
{
    Study study = document.study();
    study.figure.format = FigureFormat::Svg;
    const ExportDraft draft = draftExport(panel.tabExport().source->spec(), study, {});
    EXPECT_GE(draft.encode().count("<rect"), 3 * 61);

    panel.exportCsv(folder.filePath("map.csv"));
    settle(document.jobs());
    EXPECT_THAT(readBytes(folder.filePath("map.csv")).toStdString(),
                testing::StartsWith("n,k,g\n0,1,0\n1,1,1\n2,1,0\n3,1,2\n"));
}

TEST_F(MapTab, NamesABadRangeAndInvitesWhereThereIsNoLetter)
{
    enter("mapValues1", "1..9:0");
    EXPECT_THAT(textOf("mapNote"), HasSubstr("step"));
    EXPECT_FALSE(view.picture());
    setRule({});
    EXPECT_TRUE(panel.findChild<QWidget*>("mapInvitation")->isVisible());
}

TEST_F(MapTab, TheTableSortsAsNumbersAndAClickOpensTheRule)
{
    changeMap([](MapSettings& map) { map.form = MapForm::Table; });
    EXPECT_EQ(model.rowCount(), 3);
    enter("mapValues1", "2..12");
    table.sortByColumn(startColumn, Qt::DescendingOrder);
    EXPECT_EQ(model.index(0, 0).data(), "12");
    EXPECT_EQ(model.index(0, startColumn).data(), "17");

    // An end of the slider that is no number must not stand in the way.
    setRule({.texts = {{"max", "cycle(k, 6)"}}, .parameters = {{'k', {.most = ""}}}});
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(model.index(0, 0)).center());
    EXPECT_EQ(document.inputs().rule.parameters.at('k').value, "12");
    emit plots.activated(plots.indexFromItem(plots.item(3)));
    EXPECT_EQ(document.inputs().rule.parameters.at('k').value, "5");
}

TEST_F(MapTab, TheTableIsExportedAsSortedOrSaysWhyNot)
{
    changeMap([](MapSettings& map) { map.form = MapForm::Table; });
    enter("mapValues1", "4,5,6");
    table.sortByColumn(0, Qt::DescendingOrder);
    panel.exportCsv(folder.filePath("sweep.csv"));
    settle(document.jobs());
    EXPECT_THAT(readBytes(folder.filePath("sweep.csv")).toStdString(),
                testing::StartsWith("k,rule,self-similar,fails at,period,start,saltus,certainty,losing heaps,OEIS,"
                                    "recurrences\n6,regular (observed),trivially,,7,0,0,proved,9,,\n5,"));
    panel.exportCsv(folder.filePath("missing/sweep.csv"));
    settle(document.jobs());
    EXPECT_THAT(textOf("mapNote"), HasSubstr("cannot write"));
}

TEST_F(MapTab, TheTableKeepsToItsLimitsAndGoesOnPastARuleWithNoTerms)
{
    changeMap([](MapSettings& map) { map.form = MapForm::Plots; });
    setRule({.texts = {{"max", "n/k"}}, .parameters = {{'k', {}}}});
    enter("mapValues1", "0..65");
    EXPECT_EQ(model.rowCount(), 66);
    EXPECT_EQ(plots.count(), 64);
    EXPECT_THAT(model.table().rows[0][1], testing::StartsWith("error: max"));
    EXPECT_EQ(model.table().rows[2][2], "fractal");
    enter("mapValues1", "0..1000");
    EXPECT_THAT(textOf("mapNote"), HasSubstr("the limit is 1,000"));
    EXPECT_EQ(model.rowCount(), 0);
}

TEST_F(MapTab, TheTableOfATakeSetSaysNothingOfMaximumNim)
{
    changeMap([](MapSettings& map) { map.form = MapForm::Table; });
    setRule({.kind = "takes", .texts = {{"takes", "2, 5, 6+k"}}, .parameters = {{'k', {.most = "3"}}}});
    ASSERT_EQ(model.rowCount(), 3);
    for (const int column : {1, 2, 3}) EXPECT_TRUE(table.isColumnHidden(column)) << column;
    EXPECT_FALSE(table.isColumnHidden(startColumn));
}

TEST_F(MapTab, TheKeyForProvedCellsIsNoOneColorOfTheScale)
{
    setRule({.texts = {{"max", "cycle(a, b)"}}, .parameters = {{'a', {.most = "8"}}, {'b', {.most = "8"}}}});
    const QImage picture = view.grab().toImage();
    const int keyRow = picture.height() - 14;
    const QColor left = picture.pixelColor(11, keyRow), right = picture.pixelColor(18, keyRow);
    EXPECT_GT(left.blue(), left.green());
    EXPECT_GT(right.green(), 2 * right.blue());
}

} // namespace
} // namespace grundyscope
