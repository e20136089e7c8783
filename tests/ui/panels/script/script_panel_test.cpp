#include "tests/support/settle.h"
#include "ui/document/document.h"
#include "ui/panels/script/script_editor.h"
#include "ui/panels/script/script_panel.h"

#include <QLabel>
#include <QTest>
#include <QTextBlock>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// Stands in for the child process. A script fails if it has a question mark.
BoundTables runMockScript(const std::string& script, Heap lastHeap, const Progress&)
{
    if (script.find('?') != std::string::npos)
        throw InputError("<b>no</b>", {.source = "script", .line = 2, .column = 3});
    return {std::vector<double>(lastHeap + 1, 1), std::vector<double>(lastHeap + 1, 2)};
}

class ScriptPage : public testing::Test {
protected:
    const std::string& script() const { return document.inputs().rule.script(); }
    std::string message() const { return panel.findChild<QLabel*>("scriptMessage")->text().toStdString(); }

    Document document{{.inputs = {.rule = {.kind = scriptKind, .texts = {{"script", "var a;\r\n"}}}}}, runMockScript};
    ScriptPanel panel{document};
    ScriptEditor& editor = *panel.findChild<ScriptEditor*>();
};

TEST_F(ScriptPage, ShowingAScriptDoesNotChangeIt)
{
    document.typing().flush();
    EXPECT_EQ(editor.script(), "var a;\n");
    EXPECT_EQ(document.undoStack().count(), 0);
    EXPECT_THAT(message(), testing::HasSubstr("^ is xor"));
}

TEST_F(ScriptPage, TypingWaitsForAPauseOrCtrlEnter)
{
    QTest::keyClicks(&editor, "b;");
    EXPECT_EQ(script(), "var a;\r\n");
    QTest::keyClick(&editor, Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(script(), "b;var a;\n");

    QTest::keyClicks(&editor, "c;");
    waitUntil([&] { return script() == "b;c;var a;\n"; });
    document.undoStack().undo();
    EXPECT_EQ(editor.script(), "b;var a;\n");
}

TEST_F(ScriptPage, ANewLineKeepsItsIndentation)
{
    editor.setPlainText("  if (a) {");
    editor.moveCursor(QTextCursor::End);
    QTest::keyClick(&editor, Qt::Key_Return);
    EXPECT_EQ(editor.script(), "  if (a) {\n    ");
}

TEST_F(ScriptPage, AFaultStandsUnderTheEditorAndIsMarkedInIt)
{
    editor.setPlainText("?\n  word more");
    document.typing().flush();
    settle(document.jobs());
    EXPECT_EQ(message(), "Line 2, column 3: <b>no</b>");
    ASSERT_EQ(editor.extraSelections().size(), 1);
    EXPECT_EQ(editor.extraSelections().front().cursor.selectedText(), "word");

    document.undoStack().undo();
    EXPECT_TRUE(editor.extraSelections().isEmpty());
}

TEST_F(ScriptPage, CommentsHideKeywordsAcrossLines)
{
    QCoreApplication::processEvents();
    editor.setPlainText("for /* if\nif */ if");
    const QList<QTextLayout::FormatRange> colored = editor.document()->lastBlock().layout()->formats();
    ASSERT_EQ(colored.size(), 2);
    EXPECT_EQ(colored[0].length, 5);
    EXPECT_EQ(colored[1].format, editor.document()->firstBlock().layout()->formats().front().format);
}

} // namespace
} // namespace grundyscope
