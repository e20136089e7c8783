#include "core/games/families.h"
#include "tests/support/shown_terms.h"
#include "tests/ui/window/open_window.h"
#include "tests/ui/window/toy_family.h"
#include "ui/files/study_file.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/play/match.h"

#include <QLabel>
#include <QListWidget>
#include <QTabWidget>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// With a bite of 2, worked out by hand. Heap 2 reaches 0 and 1 + 1, heap 3 reaches 1 and 1 + 2, and so on.
class ToyFamily : public OpenWindow {
protected:
    static void SetUpTestSuite()
    {
        OpenWindow::SetUpTestSuite();
        families().push_back(toyFamily());
    }
    static void TearDownTestSuite() { families().pop_back(); }

    void SetUp() override
    {
        OpenWindow::SetUp();
        document.edit("toy", [](Inputs& inputs) {
            inputs.rule.kind = "toy";
            inputs.lastHeap = 6;
        });
        settle(document.jobs());
        enter("bite", "2");
    }
};

TEST_F(ToyFamily, IsTypedAndPlotted)
{
    const QImage before = part("plotArea").grab().toImage();
    EXPECT_THAT(shownTerms(document), ElementsAre(0, 0, 1, 2, 3, 0, 1));

    enter("bite", "1");
    EXPECT_THAT(shownTerms(document), ElementsAre(0, 1, 2, 0, 2, 0, 2));
    EXPECT_NE(part("plotArea").grab().toImage(), before);
}

TEST_F(ToyFamily, IsExplained)
{
    document.selectHeap(5);
    settle(document.jobs());
    EXPECT_THAT(textOf("explanationOutcome"), HasSubstr("loses"));
}

TEST_F(ToyFamily, IsPlayed)
{
    part<QTabWidget>("tabs").setCurrentWidget(&part("playPanel"));
    enter("heaps", "4");
    const Match& match = *window->findChild<Match*>();
    ASSERT_EQ(part<QListWidget>("winningMoves").count(), 1);

    auto& board = part<HeapBoard>("heapBoard");
    part<QListWidget>("winningMoves").setCurrentRow(0);
    EXPECT_EQ(board.choice(), (Move{.heap = 0, .take = 0, .splitOff = 2}));
    part<QTimer>("computerPause").setInterval(600'000);
    QTest::mouseClick(&part("playMove"), Qt::LeftButton);
    settle(document.jobs());
    EXPECT_THAT(match.state()->sizes, ElementsAre(2, 2));
}

TEST_F(ToyFamily, IsSavedAndReopened)
{
    const QTemporaryDir folder;
    writeStudyFile(folder.filePath("toy.grundy"), document.study());

    Notices notices;
    Document reopened(readStudyFile(folder.filePath("toy.grundy"), &notices), {});
    settle(reopened.jobs());
    EXPECT_THAT(notices, testing::IsEmpty());
    EXPECT_EQ(reopened.inputs().rule, document.inputs().rule);
    EXPECT_THAT(shownTerms(reopened), ElementsAre(0, 0, 1, 2, 3, 0, 1));
}

} // namespace
} // namespace grundyscope
