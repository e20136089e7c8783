#include "core/io/studies/study_json.h"
#include "tests/support/brute_force.h"
#include "tests/ui/window/open_window.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QTableView>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class WindowLines : public OpenWindow {
protected:
    void clickBeside(const char* field, const char* link)
    {
        part(field).parentWidget()->findChild<QAbstractButton*>(link)->click();
        settle(document.jobs());
    }

    std::string findingsShown()
    {
        QStringList texts;
        for (const QLabel* label : part("structurePanel").findChildren<QLabel*>())
            if (label->isVisible()) texts << label->text();
        return texts.join('\n').toStdString();
    }
};

TEST_F(WindowLines, TheVerdictOnTheTermsComesBeforeItsProof)
{
    std::vector<std::string> verdicts;
    const auto watch =
        QObject::connect(&document.lines(), &Lines::changed, [&] { verdicts.push_back(textOf("conjecture1Verdict")); });
    enter("conjecture1", "g(3n+2) = 3g(n) + 1");
    QObject::disconnect(watch);
    ASSERT_GE(verdicts.size(), 2U);
    EXPECT_THAT(verdicts.end()[-2], testing::AllOf(HasSubstr("observed"), HasSubstr("Looking for a proof")));
    EXPECT_EQ(verdicts.back(), "It holds for all n. That is proved by induction.");
}

TEST_F(WindowLines, AProofOpensUnderItsConjectureAndGoesWithTheRule)
{
    enter("conjecture1", "g(3n+2) = 3g(n) + 1");
    EXPECT_FALSE(part("conjecture1Proof").isVisible());
    clickBeside("conjecture1", "showProof");
    EXPECT_TRUE(part("conjecture1Proof").isVisible());
    EXPECT_THAT(textOf("conjecture1Proof"), HasSubstr("Levine"));
    clickBeside("conjecture1", "copyProof");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("\\textbf{Proposition.}"));

    enter("max", "n/3");
    EXPECT_FALSE(part("conjecture1Proof").isVisible());
    enter("conjecture1", "g(n) < 10^9");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("fails at n = 3,000,000,000"));
    enter("conjecture1", "g(n) >= 0 for n > 10^9 and gcd(n, 2) = 1");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("no n from 0 to"));
}

TEST_F(WindowLines, ASequenceHasAColumnWhichAWrongLineDoesNotSpoil)
{
    enter("conjecture1", "g(n");
    enter("conjecture2", "g(n-1) - 3");
    const QAbstractItemModel& table = *part<QTableView>("table").model();
    ASSERT_EQ(table.columnCount(), 6);
    const auto g = brute::grundy(30, [](Heap n) { return n / 2; });
    EXPECT_EQ(table.index(0, 5).data().toString(), "");
    for (int n = 1; n <= 30; ++n) EXPECT_EQ(table.index(n, 5).data().toLongLong(), Heap{g[n - 1]} - 3);

    document.undoStack().undo();
    settle(document.jobs());
    EXPECT_EQ(table.columnCount(), 5);
}

TEST_F(WindowLines, ASequenceIsExportedFromAnyIndex)
{
    enter("conjecture1", "g(n) + 1");
    clickBeside("conjecture1", "exportLine");
    part<QDialog>("termsDialog").findChild<QLineEdit*>("offset")->insert("1");
    part<QAbstractButton>("copySeries").click();
    settle(document.jobs());
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("1 1\n2 1\n3 2\n4 1\n5 3\n6 2\n"));
}

TEST_F(WindowLines, TheLineInHandIsInSight)
{
    for (const char* field : {"conjecture1", "conjecture2", "conjecture3", "conjecture4"}) enter(field, "g(n) + 1");
    trigger("addLine");
    EXPECT_TRUE(QTest::qWaitFor([this] { return !part("conjecture5").visibleRegion().isEmpty(); }));
}

TEST_F(WindowLines, TypingStepsOverACompletedBracket)
{
    type("conjecture1", "uned");
    press(Qt::Key_Tab);
    QTest::keyClicks(&part("conjecture1"), "n)+1");
    EXPECT_EQ(textOf("conjecture1"), "unedited(n)+1");
}

TEST_F(WindowLines, AloneGivesTheFindingsOfTheLineAndIsSaved)
{
    enter("conjecture1", "(g(n) + n) % 1 + n % 7");
    clickBeside("conjecture1", "showAlone");
    EXPECT_THAT(findingsShown(), HasSubstr("Period 7"));
    EXPECT_EQ(parseStudy(writeStudy(document.study())).view.aloneLine, 1);
    clickBeside("conjecture1", "showAlone");
    EXPECT_THAT(findingsShown(), testing::Not(HasSubstr("Period 7")));
}

} // namespace
} // namespace grundyscope
