#include "tests/ui/panels/graph/graph_tab.h"

#include <QLineEdit>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(GraphTab, TheVerdictFollowsTheDrawing)
{
    trigger("newGraph");
    for (const QPoint position : {QPoint(150, 350), QPoint(300, 100), QPoint(450, 350)}) doubleClick(position);
    drag(ringOf(0), {at(1)});
    drag(ringOf(1), {at(2)});
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 1, 0));

    drag(ringOf(2), {at(0)});
    EXPECT_EQ(label("graphHeadline"), "No Grundy function");
    EXPECT_THAT(label("graphWitness"), HasSubstr("a → b → c → a"));

    drag(ringOf(0), {at(2)});
    EXPECT_EQ(label("graphHeadline"), "One Grundy function");
    EXPECT_THAT(editor.scene().values, ElementsAre(2, 1, 0));

    document.undoStack().undo();
    settle(document.jobs());
    EXPECT_EQ(label("graphHeadline"), "No Grundy function");
}

TEST_F(GraphTab, AnArcMayEndInANewVertexOrALoop)
{
    trigger("newGraph");
    doubleClick({150, 150});
    drag(ringOf(0), {ringOf(0)});
    EXPECT_TRUE(graph().arcs.empty());

    drag(ringOf(0), {{400, 300}});
    drag(ringOf(1), {{500, 400}, at(1)});
    EXPECT_THAT(graph().arcs, ElementsAre(Arc{0, 1}, Arc{1, 1}));
    EXPECT_THAT(label("graphReason"), HasSubstr("A loop"));
}

TEST_F(GraphTab, ADragIsOneUndoStepAndKeepsTheValues)
{
    trigger("graphExample", "A 2-circuit");
    trigger("nextFunction");
    const Drawing before = graph();
    const Labelling values = editor.scene().values;
    const QPoint goal = at(0) + QPoint(30, 120);
    drag(at(0), {at(0) + QPoint(10, 40), goal});
    EXPECT_LE((at(0) - goal).manhattanLength(), 2);
    EXPECT_EQ(editor.scene().values, values);

    document.undoStack().undo();
    EXPECT_EQ(graph(), before);
}

TEST_F(GraphTab, RenamesAndRefusesATakenName)
{
    trigger("graphExample", "A 2-circuit");
    auto* field = editor.findChild<QLineEdit*>();
    const auto rename = [&](const char* name, Qt::Key ending) {
        doubleClick(at(0));
        QTest::keyClicks(field, name);
        QTest::keyClick(field, ending);
    };
    rename("<i>start", Qt::Key_Return);
    rename("never", Qt::Key_Escape);
    rename("b", Qt::Key_Return);
    EXPECT_THAT(graph().names, ElementsAre("<i>start", "b"));
    EXPECT_THAT(label("graphComplaint"), HasSubstr("already named \"b\""));
}

TEST_F(GraphTab, DeletesAnArcOrAVertex)
{
    trigger("graphExample", "A 3-circuit");
    QTest::mouseClick(&editor, Qt::LeftButton, {}, (at(0) + at(1)) / 2);
    trigger("deleteFromGraph");
    EXPECT_THAT(graph().arcs, ElementsAre(Arc{1, 2}, Arc{2, 0}));

    pointAt(at(2));
    QTest::mouseClick(&editor, Qt::LeftButton, {}, at(2));
    trigger("deleteFromGraph");
    EXPECT_THAT(graph().names, ElementsAre("a", "b"));
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 0));
}

TEST_F(GraphTab, TheKeyboardDrawsToo)
{
    trigger("newGraph");
    trigger("addVertex");
    trigger("addVertex");
    trigger("addArc");
    QTest::keyClick(&editor, Qt::Key_PageUp);
    QTest::keyClick(&editor, Qt::Key_Return);
    settle(document.jobs());
    EXPECT_THAT(graph().arcs, ElementsAre(Arc{1, 0}));
    EXPECT_EQ(label("graphFooter"), "g(a) = mex{} = 0\na has no move");

    const double x = graph().points[0].x;
    QTest::keyClick(&editor, Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(graph().points[0].x, x + 10);
}

TEST_F(GraphTab, AnUndoDuringAGestureEndsIt)
{
    trigger("newGraph");
    doubleClick({150, 150});
    QTest::mousePress(&editor, Qt::LeftButton, {}, ringOf(0));
    pointAt({300, 300}, Qt::LeftButton);
    document.undoStack().undo();
    editor.grab();
    QTest::mouseRelease(&editor, Qt::LeftButton, {}, {300, 300});
    EXPECT_EQ(graph(), Drawing());
}

} // namespace
} // namespace grundyscope
