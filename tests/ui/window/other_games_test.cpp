#include "core/display/table/table_rows.h"
#include "core/graph/graph_analysis.h"
#include "core/graph/rule_graph.h"
#include "core/io/studies/study_json.h"
#include "tests/support/brute_octal.h"
#include "tests/support/brute_variants.h"
#include "tests/support/shown_terms.h"
#include "tests/ui/window/open_window.h"
#include "ui/panels/plots/plot_area.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTableView>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class OtherGames : public OpenWindow {
protected:
    void choose(const char* box, const QString& text)
    {
        part<QComboBox>(box).setCurrentText(text);
        settle(document.jobs());
    }

    void clickBox(const QString& board, const QString& name)
    {
        const QList<QAbstractButton*> boxes = part(board).findChildren<QAbstractButton*>();
        (*std::ranges::find(boxes, name, &QWidget::accessibleName))->click();
        settle(document.jobs());
    }
};

TEST_F(OtherGames, SwitchingThereAndBackLosesNothing)
{
    enter("lastHeap", "30000");
    enter("max", "n/k");
    document.edit("edit", [](Inputs& inputs) { inputs.rule.edits = Edits().with({{Bound::Max, 10, 2}}); });
    const Inputs before = document.inputs();
    choose("ruleKind", "The last take");
    EXPECT_EQ(describe(document.inputs().rule), "max = 2*last, opening = n-1, 1 edit");
    EXPECT_EQ(document.inputs().lastHeap, 20'000);
    choose("ruleKind", "Min and max");
    EXPECT_TRUE(sameGame(document.inputs().rule, before.rule));
    EXPECT_EQ(document.inputs().lastHeap, before.lastHeap);
}

TEST_F(OtherGames, TheStripEditsTheSetAndItsTakesAreMarked)
{
    choose("ruleKind", "A set of takes");
    clickBox("takesSwitches", "take 3");
    clickBox("takesSwitches", "take 7");
    const auto allows = [](Heap, Heap take) { return take == 1 || take == 4 || take == 7; };
    EXPECT_EQ(shownTerms(document), brute::normalValues(1000, allows));

    document.selectHeap(20);
    settle(document.jobs());
    std::vector<double> reached;
    const Overlay overlay = part<PlotArea>("plotArea").overlay();
    for (const Dot& dot : overlay.selection->reached) reached.push_back(dot.place);
    EXPECT_THAT(reached, testing::ElementsAre(19, 16, 13));

    choose("variant", "one pass");
    EXPECT_EQ(shownTerms(document), brute::passValues(1000, allows));
    EXPECT_THAT(writeStudy(document.study()), HasSubstr(R"("variant": "pass")"));
}

TEST_F(OtherGames, TypingLastChangesTheGameAndKeepsTheCursor)
{
    enter("lastHeap", "40");
    enter("max", "2*last");
    EXPECT_EQ(part<QComboBox>("ruleKind").currentText(), "The last take");
    EXPECT_EQ(QApplication::focusWidget()->property("text"), "2*last");
    EXPECT_TRUE(part<QTableView>("table").isColumnHidden(MaxColumn));

    const Drawing graph = ruleGraph(*document.results()->game(), {0, 12});
    const Labelling values = analyzeGraph(Digraph(graph)).functions.at(0);
    brute::LastTakeGame game{[](Heap n, Heap last, Heap take) { return take <= (last == 0 ? n - 1 : 2 * last); }};
    for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
        const QStringList parts = QString::fromStdString(graph.names[vertex]).split('@');
        EXPECT_EQ(values[vertex], game.value(parts[0].toInt(), parts.value(1).toInt())) << graph.names[vertex];
    }
}

TEST_F(OtherGames, TheTableOfAnOctalCodeEditsIt)
{
    trigger("preset-kayles");
    clickBox("octalSwitches", "a take of 1 may leave two heaps");
    EXPECT_EQ(textOf("octal"), "0.37");
    EXPECT_EQ(shownTerms(document), brute::Octal{"037"}.values(180));

    // What speaks of min and max steps aside.
    trigger("showBounds");
    trigger("showTerms");
    choose("termsDisplay", "Where max grows");
    EXPECT_FALSE(part<QAction>("importTable").isEnabled());
}

TEST_F(OtherGames, FindThePeriodRaisesNUntilItIsProved)
{
    trigger("preset-kayles");
    enter("octal", "0.127");
    part<QAbstractButton>("findPeriodLink").click();
    settle(document.jobs());
    EXPECT_GT(document.inputs().lastHeap, 2 * 46'578);
    EXPECT_EQ(part("finding").accessibleName(), "Period 4 from heap 46,578");
    trigger("undo");
    EXPECT_EQ(document.inputs().lastHeap, 180);
}

TEST_F(OtherGames, ALongComputationShowsItsTermsAndACancelledSearchKeepsThem)
{
    trigger("preset-treblecross");
    document.findPeriod();
    waitUntil([&] { return document.termsSoFar().results() && document.termsSoFar().results()->lastHeap() > 10'000; });
    waitUntil([&] { return part<PlotArea>("plotArea").spec().plannedLastHeap.has_value(); });
    const Heap shown = document.termsSoFar().results()->lastHeap();
    document.jobs().cancelAll();
    settle(document.jobs());
    EXPECT_GE(document.results()->lastHeap(), shown);
    EXPECT_FALSE(part<PlotArea>("plotArea").spec().plannedLastHeap);
}

TEST_F(OtherGames, AnNThatWasCutComesBackInAnyGameThatHasRoom)
{
    enter("lastHeap", "30000");
    choose("ruleKind", "The last take");
    choose("ruleKind", "A set of takes");
    EXPECT_EQ(document.inputs().lastHeap, 30'000);
}

TEST_F(OtherGames, AnNThatTwoHeapsCutComesBackUnlessAnotherWasTyped)
{
    enter("lastHeap", "30000");
    choose("ruleKind", "Two heaps");
    EXPECT_EQ(document.inputs().lastHeap, 4095);
    choose("ruleKind", "Min and max");
    EXPECT_EQ(document.inputs().lastHeap, 30'000);
    choose("ruleKind", "Two heaps");
    enter("lastHeap", "50");
    choose("ruleKind", "Min and max");
    EXPECT_EQ(document.inputs().lastHeap, 50);
}

TEST_F(OtherGames, DeletingLastGoesBackToTheGameThatItWasTypedIn)
{
    const auto typeAndGoOn = [this](const QString& text) {
        auto& field = *qobject_cast<QLineEdit*>(window->focusWidget());
        field.selectAll();
        QTest::keyClicks(&field, text + "\r");
        settle(document.jobs());
        return document.inputs().rule.kind;
    };
    enter("lastHeap", "40");
    part("max").setFocus();
    EXPECT_EQ(typeAndGoOn("2*last"), "last");
    EXPECT_EQ(typeAndGoOn("n/3"), "formula");
    EXPECT_EQ(describe(document.inputs().rule), "max = n/3");

    choose("ruleKind", "A set of takes");
    EXPECT_EQ(typeAndGoOn("1, 2 except last"), "last");
    EXPECT_EQ(typeAndGoOn("1, 4"), "takes");

    choose("ruleKind", "The last take"); // A game that was chosen stays.
    EXPECT_EQ(typeAndGoOn("3"), "last");
}

TEST_F(OtherGames, AnOctalGameHasATableToRead)
{
    trigger("preset-kayles");
    const auto& table = part<QTableView>("table");
    ASSERT_TRUE(table.isVisible());
    EXPECT_TRUE(table.isColumnHidden(MinColumn) && table.isColumnHidden(MaxColumn));
    enter("goToHeapField", "11");
    EXPECT_EQ(document.selectedHeap(), 11);
    EXPECT_EQ(table.currentIndex().data().toUInt(), brute::Octal{"077"}.values(11).back());
    press(Qt::Key_4);
    press(Qt::Key_Return);
    EXPECT_TRUE(document.inputs().rule.edits.empty());

    trigger("preset-max-half");
    EXPECT_FALSE(table.isColumnHidden(MaxColumn));
}

TEST_F(OtherGames, EachVariantSaysWhatItIs)
{
    choose("variant", "misère play");
    EXPECT_EQ(document.inputs().rule.variant, Variant::Misere);
    choose("variant", "normal play");
    EXPECT_EQ(document.inputs().rule.variant, Variant::Normal);
}

} // namespace
} // namespace grundyscope
