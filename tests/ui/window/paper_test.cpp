#include "core/analysis/conjecture/conjecture.h"
#include "core/analysis/findings/statements.h"
#include "core/io/studies/study_json.h"
#include "tests/ui/window/open_window.h"
#include "ui/panels/plots/plot_area.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class Paper : public OpenWindow {
protected:
    static std::string clipboard() { return QGuiApplication::clipboard()->text().toStdString(); }
};

TEST_F(Paper, AConjectureIsTestedAsItIsTypedAndAgainWhenTheRuleChanges)
{
    enter("conjecture1", "g(2n+1) == g(n)");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("holds for all n. That is proved"));
    enter("conjecture2", "g(n) < 7");
    EXPECT_EQ(document.selectedHeap(), 14);
    EXPECT_EQ(document.highlight()->marks->at(16), 1);
    part("conjecture2").parentWidget()->findChild<QAbstractButton*>("showFailures")->click();
    EXPECT_FALSE(document.highlight());

    enter("max", "n/3");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("fails at n = 1"));
    EXPECT_EQ(parseStudy(writeStudy(document.study())).inputs.conjectures, document.inputs().conjectures);
}

TEST_F(Paper, AFormulaIsACurveWithSlidersForItsLetters)
{
    enter("conjecture1", "n/c");
    enter("value-c", "4");
    EXPECT_EQ(part<PlotArea>("plotArea").figure().scene.curves.at(0).points.back(), QPointF(1000, 250));
}

TEST_F(Paper, AFindingIsTakenIntoTheField)
{
    part<QAbstractButton>("takeAsConjectureLink").click();
    settle(document.jobs());
    EXPECT_THAT(document.inputs().conjectures.texts, testing::ElementsAre("g(2n) = n", "g(2n+1) = g(n)"));
}

TEST_F(Paper, TheLinkToVaryAFindingShowsWhenThePointerIsOverIt)
{
    auto& link = part<QAbstractButton>("takeAsConjectureLink");
    const auto isBlank = [&link] {
        const QImage picture = link.grab().toImage();
        QImage ground = picture;
        ground.fill(picture.pixel(0, 0));
        return picture == ground;
    };
    QTest::mouseMove(window->windowHandle(), {1, 1});
    EXPECT_TRUE(isBlank());
    QTest::mouseMove(window->windowHandle(), link.parentWidget()->mapTo(link.window(), QPoint(20, 12)));
    EXPECT_FALSE(isBlank());
}

TEST(FindingsOfPresets, HoldAsConjectures)
{
    int conditions = 0;
    for (const Preset& preset : builtInPresets()) {
        const ResultsPointer results = computeResults(preset.rule, std::min<Heap>(preset.lastHeap, 600), {});
        const Findings findings = findStructure(*results, {}, {}, ScaleSearch::Skip);
        // A period that is proved beyond N has no heap to be tested on.
        if (findings.period && findings.period->start + findings.period->length >= results->lastHeap()) continue;
        for (const Statement& statement : statementsOf(findings)) {
            for (const std::string& condition : statement.conditions) {
                EXPECT_FALSE(testConjecture({condition}, results).counterexample) << preset.id << ": " << condition;
                ++conditions;
            }
        }
    }
    EXPECT_GT(conditions, 40);
}

TEST_F(Paper, ExportAndCopyActOnTheTabInView)
{
    trigger("showArray");
    document.selectHeap(5);
    settle(document.jobs());
    trigger("copyArray");
    EXPECT_EQ(clipboard(), "5\n");

    trigger("export");
    auto& dialog = part<QDialog>("termsDialog");
    EXPECT_THAT(dialog.findChild<QPlainTextEdit*>()->toPlainText().toStdString(), HasSubstr("\n0,0,1,3,7,15,"));
    dialog.findChild<QComboBox*>("series")->setCurrentIndex(static_cast<int>(TermSeries::Zeros));
    dialog.findChild<QComboBox*>("format")->setCurrentIndex(1);
    dialog.findChild<QSpinBox*>("count")->setValue(65);
    part<QAbstractButton>("copySeries").click();
    settle(document.jobs());
    EXPECT_THAT(clipboard(), testing::EndsWith("\n64 18446744073709551615\n"));
}

TEST_F(Paper, TheFindingsCopyAsLatexWithTheirMarks)
{
    trigger("copyFindingsAsLatex");
    EXPECT_THAT(clipboard(), HasSubstr(R"(\item \textbf{$g(2n) = n$; $g(2n+1) = g(n)$} (\emph{proved}).)"));
    EXPECT_THAT(clipboard(), HasSubstr(R"((\emph{observed: 84 terms}))"));
}

} // namespace
} // namespace grundyscope
