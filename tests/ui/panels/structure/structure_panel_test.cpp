#include "tests/support/shown_terms.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/panels/structure/finding_card.h"
#include "ui/panels/structure/infer_dialog.h"
#include "ui/panels/structure/structure_panel.h"

#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QUrl>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StructurePanelTest : public OpenPanel<StructurePanel> {
protected:
    StructurePanelTest() : OpenPanel({270, 640}, findPreset(builtInPresets(), "max-half").study()) {}

    std::vector<std::string> titles() const
    {
        std::vector<std::string> shown;
        for (const FindingCard* card : panel.findChildren<FindingCard*>())
            if (card->isVisible()) shown.push_back(card->statement().title.plain());
        return shown;
    }

    /// The button of that name, on the card with that title if one is given.
    void click(const QString& name, const std::string& title = {})
    {
        const QWidget* holder = &panel;
        for (const FindingCard* card : panel.findChildren<FindingCard*>())
            if (card->statement().title.plain() == title) holder = card;
        auto* button = holder->findChild<QAbstractButton*>(name);
        ASSERT_TRUE(button && button->isVisible() && button->isEnabled()) << name.toStdString();
        button->click();
        settle(document.jobs());
    }
};

TEST_F(StructurePanelTest, ShowsTheBestFindingsThenMore)
{
    EXPECT_THAT(titles(), ElementsAre("A fractal sequence", "Repeats at ×2", "g(2n) = n\ng(2n+1) = g(n)",
                                      "OEIS A025480", "Losing heaps"));
    click("more");
    EXPECT_THAT(titles(), testing::IsSupersetOf({"Regular Maximum Nim", "OEIS A003602", "No period"}));
    click("more");
    EXPECT_EQ(titles().size(), 5U);
}

TEST_F(StructurePanelTest, ShowLightsUpOneFindingAtATime)
{
    click("show", "A fractal sequence");
    EXPECT_TRUE(std::holds_alternative<Demonstration::Peel>(document.highlight()->how));
    click("show", "Losing heaps");
    EXPECT_EQ(countMarks(*document.highlight()->marks, {}).count, 10);
    EXPECT_EQ(std::ranges::count_if(panel.findChildren<QAbstractButton*>("show"), &QAbstractButton::isChecked), 1);

    click("show", "Losing heaps");
    EXPECT_FALSE(document.highlight());
}

TEST_F(StructurePanelTest, OneEditBreaksTheFractalAndShowSelectsTheFailure)
{
    change([](Inputs& inputs) { inputs.rule.edits = Edits().with({{Bound::Max, 700, 0}}); });
    click("more");
    EXPECT_THAT(titles(), testing::IsSupersetOf({"Changed by a peel", "OEIS A025480, at first"}));
    click("show", "Changed by a peel");
    EXPECT_EQ(document.selectedHeap(), 700);
    EXPECT_EQ(textOf("explanationTitle"), "Why g(700) = 0?");
    EXPECT_THAT(textOf("explanationOutcome"), HasSubstr("loses"));
}

TEST_F(StructurePanelTest, WorksOnlyWhileVisible)
{
    panel.hide();
    setMax("3");
    EXPECT_EQ(panel.findChild<FindingCard*>()->statement().title.plain(), "A fractal sequence");
    panel.show();
    settle(document.jobs());
    EXPECT_EQ(titles().front(), "Period 4");
}

TEST_F(StructurePanelTest, ThePartnerIsOneClickAwayAndOneBack)
{
    const RuleInput before = document.inputs().rule;
    click("openPartnerLink");
    EXPECT_EQ(document.inputs().rule.formula(Bound::Min), "floor(n/2)+1");
    EXPECT_EQ(shownTerms(document).back(), 9U);
    click("openPartnerLink");
    EXPECT_EQ(document.inputs().rule, before);
}

TEST_F(StructurePanelTest, PeriodicEditsBecomeAFormulaInOneStep)
{
    change([](Inputs& inputs) {
        for (Heap heap = 11; heap <= 17; ++heap)
            inputs.rule.edits = inputs.rule.edits.with({{Bound::Max, heap, heap % 2 == 0 ? 4 : 6}});
    });
    const RuleInput edited = document.inputs().rule;
    click("repeatEditsLink", "The edits look periodic");
    EXPECT_EQ(describe(document.inputs().rule), "max = cycle(4, 6)");
    EXPECT_EQ(titles().front(), "Period 24 from heap 11");

    document.undoStack().undo();
    EXPECT_EQ(document.inputs().rule, edited);
}

TEST_F(StructurePanelTest, ComparesWithAFileAsTheRuleChanges)
{
    panel.compareWith(fileWith("<b>.txt", "1 1\n2 1\n3 2\n4 1\n5 3\n6 2\n7 4\n8 1\n"));
    settle(document.jobs());
    EXPECT_EQ(titles().front(), "Agrees with <b>.txt");
    EXPECT_EQ(panel.findChild<QLabel*>("title")->textFormat(), Qt::PlainText);

    setMax("n/3");
    EXPECT_EQ(titles().front(), "Differs from <b>.txt");

    panel.compareWith(fileWith("broken.txt", "0 0\n1 x\n"));
    settle(document.jobs());
    EXPECT_THAT(textOf("sequenceProblem"), HasSubstr("broken.txt, line 2"));

    click("stopComparingLink");
    EXPECT_EQ(titles().front(), "A fractal sequence");
}

TEST_F(StructurePanelTest, SearchesTheOeisForTheTerms)
{
    // A text browser's slot takes the address; this one loads nothing, and only notes it.
    struct Browser : QTextBrowser {
        QUrl address;
        void doSetSource(const QUrl& url, QTextDocument::ResourceType) override { address = url; }
    } browser;
    QDesktopServices::setUrlHandler("https", &browser, "setSource");
    click("searchOeisLink");
    QDesktopServices::unsetUrlHandler("https");
    EXPECT_THAT(browser.address.toString().toStdString(),
                testing::StartsWith("https://oeis.org/search?q=0,1,0,2,1,3,0,4,"));
}

TEST_F(StructurePanelTest, InfersARuleFromPastedTermsOrSaysWhyNot)
{
    panel.findChild<QAction*>("inferRule")->trigger();
    auto* terms = panel.findChild<QPlainTextEdit*>("sequenceText");
    terms->setPlainText("0, 1, 0, 1, 0, 1, 3, 0");
    settle(document.jobs());
    EXPECT_THAT(textOf("verdict"), HasSubstr("no rule can give heap 6"));
    EXPECT_FALSE(panel.findChild<QPushButton*>("useRule")->isEnabled());

    terms->setPlainText("5, 5, 6, 6, 5, 7");
    settle(document.jobs());
    click("useRule");
    EXPECT_THAT(shownTerms(document), ElementsAre(0, 0, 1, 1, 0, 2));
    document.undoStack().undo();
    EXPECT_EQ(describe(document.inputs().rule), "max = floor(n/2)");
}

TEST_F(StructurePanelTest, InfersARuleFromABFile)
{
    InferDialog dialog(document, nullptr);
    dialog.openFile(fileWith("b.txt", "1 1\r\n2 2\r\n3 1\r\n4 3\r\n"));
    settle(document.jobs());
    dialog.accept();
    settle(document.jobs());
    EXPECT_THAT(shownTerms(document), ElementsAre(0, 1, 0, 2));
}

TEST(KnownRules, IncludeTheSequenceThatEachPresetNames)
{
    for (const Preset& preset : builtInPresets()) {
        if (preset.oeis.empty()) continue;
        std::vector<std::string> ids;
        for (const OeisMatch& match : findStructure(*computeResults(preset.rule, 200, {}), builtInKnownRules()).matches)
            if (match.sequence.series == TermSeries::G && !match.leavesAt) ids.push_back(match.sequence.id);
        EXPECT_THAT(ids, testing::Contains(preset.oeis)) << preset.id;
    }
}

} // namespace
} // namespace grundyscope
