#include "tests/ui/panels/table/table_fixture.h"

namespace grundyscope {
namespace {

/// Commands given without waiting. A formula always runs as a job, so whatever follows one finds the table busy.
class BusyTable : public Table {
protected:
    static void hurry(const QString& keys)
    {
        for (const QChar key : keys) QTest::keyClick(QApplication::focusWidget(), key == '\n' ? '\r' : key.toLatin1());
    }
    void hurryAction(const char* name) { panel.findChild<QAction*>(name)->trigger(); }
};

TEST_F(BusyTable, CellsTypedInARowAllArriveInOrder)
{
    view.goTo(10, MaxColumn);
    hurry("=1\n2\n=n-9\n4\n");
    view.goTo(11, MaxColumn);
    hurry("7\n");
    EXPECT_EQ(edits(), "");
    settle(document.jobs());
    EXPECT_EQ(edits(), "10,,1 11,,7 12,,3 13,,4");
    document.undoStack().undo();
    EXPECT_EQ(edits(), "10,,1 11,,2 12,,3 13,,4");
}

TEST_F(BusyTable, AFlushBringsInTheQueueAndTheOpenCell)
{
    view.goTo(10, MaxColumn);
    hurry("=1\n=2\n3");
    document.typing().flush();
    EXPECT_EQ(edits(), "10,,1 11,,2 12,,3");
}

TEST_F(BusyTable, AFailedOrCancelledCommandIsNamedAndTheRestGoOn)
{
    view.goTo(10, MaxColumn);
    hurry("=1\n=1/(n-11)\n3\n");
    document.jobs().cancelAll();
    settle(document.jobs());
    EXPECT_EQ(edits(), "12,,3");
    EXPECT_THAT(note(), testing::StartsWith("Cancelled: edit a cell\nCannot edit a cell"));
}

TEST_F(BusyTable, CutAndPasteKeepTheirPlaceInTheQueue)
{
    view.goTo(10, MaxColumn);
    hurry("=8\n");
    view.goTo(10, MaxColumn);
    hurryAction("cutCells");
    hurry("9\n");
    hurryAction("pasteCells");
    settle(document.jobs());
    EXPECT_EQ(edits(), "10,,9 11,,8");
}

} // namespace
} // namespace grundyscope
