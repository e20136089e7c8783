#include "core/display/words/advice_words.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/figure/paint/canvas.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/play/match.h"
#include "ui/panels/play/play_panel.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PlayTab : public OpenPanel<PlayPanel> {
protected:
    PlayTab() : OpenPanel({960, 620}, Study())
    {
        part<QTimer>("computerPause").setInterval(0);
        EXPECT_TRUE(QTest::qWaitForWindowActive(&panel));
        board.setFocus();
        rest();
    }

    const MatchState& state() { return *part<Match>().state(); }
    std::string headline() { return state().headline().toStdString(); }

    /// The board as SVG, in which its words can be read.
    std::string boardText()
    {
        const Canvas canvas{.format = FigureFormat::Svg, .pixels = board.size()};
        return paintToBytes(canvas, [this](QPainter& painter) { board.viewport()->render(&painter); }).toStdString();
    }

    /// Waits for the advice and the computer's reply, and paints.
    void rest()
    {
        do settle(document.jobs());
        while (part<QTimer>("computerPause").isActive());
        panel.repaint();
    }

    void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {})
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
            rest();
        }
    }

    void typeHeaps(const QString& text)
    {
        press({Qt::Key_T});
        part<QLineEdit>("heaps").selectAll();
        QTest::keyClicks(QApplication::focusWidget(), text);
        press({Qt::Key_Return});
    }

    void click(const Move& move)
    {
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.pointOf(move).toPoint());
        rest();
    }

    HeapBoard& board = part<HeapBoard>("heapBoard");
};

TEST_F(PlayTab, ExplainsBoutonsPositionOnlyOnRequest)
{
    EXPECT_FALSE(part<QWidget>("lesson").isVisible());
    EXPECT_THAT(boardText(), testing::AllOf(HasSubstr("Heap C"), testing::Not(HasSubstr("winning cut"))));
    press({Qt::Key_E});
    EXPECT_THAT(boardText(), HasSubstr("winning cut"));
    EXPECT_THAT(textOf("verdict"), HasSubstr("N-position"));
    EXPECT_THAT(textOf("reason"), HasSubstr("3 xor 4 xor 5 = 2"));
    auto& moves = part<QListWidget>("winningMoves");
    ASSERT_EQ(moves.count(), 1);
    EXPECT_THAT(moves.item(0)->text().toStdString(), HasSubstr("Take 2 from heap A"));

    moves.setCurrentRow(0);
    EXPECT_EQ(board.choice(), (Move{0, 2}));
    press({Qt::Key_E});
    EXPECT_FALSE(moves.isVisible());
}

TEST_F(PlayTab, HintsBeatThePerfectComputerInBothEndings)
{
    for (const bool misere : {false, true}) {
        ASSERT_EQ(state().setUp.misere, misere);
        for (int turn = 0; turn < 6 && !state().isOver(); ++turn) press({Qt::Key_H, Qt::Key_Return});
        EXPECT_EQ(headline(), "You win");
        EXPECT_EQ(state().moves.size() % 2 == 0, misere);
        EXPECT_EQ(part<QTreeWidget>("moveList").topLevelItemCount(), std::ssize(state().moves));
        press({Qt::Key_M});
    }
}

TEST_F(PlayTab, TheComputerMayStartAndTakeBackUndoesItsReplyToo)
{
    press({Qt::Key_S});
    EXPECT_THAT(state().sizes, ElementsAre(1, 4, 5));
    EXPECT_FALSE(part<QAction>("takeBack").isEnabled());

    press({Qt::Key_Down, Qt::Key_4, Qt::Key_Return});
    EXPECT_THAT(state().sizes, ElementsAre(1, 0, 1));
    press({Qt::Key_Backspace});
    EXPECT_THAT(state().sizes, ElementsAre(1, 4, 5));
    EXPECT_EQ(document.undoStack().count(), 1);
}

TEST_F(PlayTab, OnlyLegalTakesCanBePlayed)
{
    press({Qt::Key_O});
    typeHeaps("9:2..3");
    click({0, 1});
    EXPECT_EQ(textOf("moveNote"), "From heap A you may take 2 to 3, not 1.");
    press({Qt::Key_4, Qt::Key_Return, Qt::Key_Escape});
    EXPECT_THAT(state().sizes, ElementsAre(9));

    press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Return});
    EXPECT_THAT(state().sizes, ElementsAre(6));
    EXPECT_EQ(headline(), "Player 2 to move");
    click({0, 3});
    click({0, 2});
    EXPECT_EQ(headline(), "Player 1 wins");
    EXPECT_THAT(state().subline().toStdString(), HasSubstr("No heap has a move, though 1 counter remains"));
    press({Qt::Key_R});
    EXPECT_THAT(state().sizes, ElementsAre(9));
}

TEST_F(PlayTab, AClickOnABarLandsOnALegalTake)
{
    press({Qt::Key_O});
    typeHeaps("9223372036854775807:5..7");
    click({0, 1});
    ASSERT_EQ(state().moves.size(), 1U);
    EXPECT_THAT(state().moves[0].take, testing::AllOf(testing::Ge(5), testing::Le(7)));
}

TEST_F(PlayTab, ReadyPositionsBringTheirRuleInOneUndoStep)
{
    setMax("floor(n/2)");
    press({Qt::Key_3}, Qt::AltModifier);
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "3");
    EXPECT_THAT(state().sizes, ElementsAre(21));

    document.undoStack().undo();
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "floor(n/2)");
    EXPECT_EQ(part<QLineEdit>("heaps").text(), "3 4 5");
}

TEST_F(PlayTab, HeapsAreAddedResizedAndRemovedByKeys)
{
    press({Qt::Key_Plus, Qt::Key_Down, Qt::Key_Delete, Qt::Key_A, Qt::Key_Minus});
    EXPECT_THAT(state().sizes, ElementsAre(4, 5, 2));
    press({Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Delete});
    EXPECT_THAT(state().sizes, ElementsAre(4));
}

TEST_F(PlayTab, AHeapGetsAndLosesARuleOfItsOwn)
{
    for (const bool hasOwn : {true, false}) {
        part<QAction>("heapRule").trigger();
        part<QLineEdit>("ownMax").setText("2");
        part<QCheckBox>("hasOwnRule").setChecked(hasOwn);
        part<QDialog>("ownRuleDialog").accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        rest();
        EXPECT_EQ(part<QLineEdit>("heaps").text(), hasOwn ? "3:1..2 4 5" : "3 4 5");
        EXPECT_EQ(state().advice->heaps[0].value, hasOwn ? 0 : 3);
    }
}

TEST_F(PlayTab, AChangeOfRuleRestartsAndSaysSoButOneOfNDoesNot)
{
    click({2, 1});
    document.edit("N", [](Inputs& inputs) { inputs.lastHeap = 50; });
    rest();
    EXPECT_EQ(state().moves.size(), 2U);

    setMax("2");
    EXPECT_THAT(state().sizes, ElementsAre(3, 4, 5));
    EXPECT_THAT(textOf("moveNote"), HasSubstr("The rule has changed"));

    typeHeaps("6 7");
    EXPECT_THAT(textOf("moveNote"), testing::Not(HasSubstr("has changed")));
}

TEST_F(PlayTab, TheMoveListShowsHugeNumbersWhole)
{
    typeHeaps("2^63-1 9e18");
    press({Qt::Key_H, Qt::Key_Return});
    const auto& moves = part<QTreeWidget>("moveList");
    ASSERT_EQ(moves.topLevelItemCount(), 2);
    for (const int column : {2, 3})
        EXPECT_GT(moves.columnWidth(column),
                  moves.fontMetrics().horizontalAdvance(moves.topLevelItem(0)->text(column)));
}

TEST_F(PlayTab, FollowsMisereValuesAndAPass)
{
    const auto choose = [this](Variant variant) {
        document.edit("variant", [=](Inputs& inputs) { inputs.rule.variant = variant; });
        rest();
    };
    typeHeaps("1 1");
    choose(Variant::Misere);
    EXPECT_EQ(state().advice->winner, Winner::First);
    press({Qt::Key_M});
    EXPECT_EQ(document.inputs().rule.variant, Variant::Normal);
    EXPECT_EQ(state().advice->winner, Winner::Second);

    choose(Variant::Pass);
    EXPECT_EQ(state().advice->winner, Winner::First);
    EXPECT_TRUE(state().advice->passWins);
}

TEST_F(PlayTab, InMisereTheBoardSaysThatItsValuesAreNormalOnes)
{
    press({Qt::Key_E});
    EXPECT_THAT(boardText(), HasSubstr(">value<"));
    press({Qt::Key_M});
    EXPECT_THAT(boardText(), HasSubstr(">normal value<"));
}

TEST_F(PlayTab, TheLessonRepeatsAProblemOnlyIfTheBoardCutsItShort)
{
    document.edit("last take", [](Inputs& inputs) { inputs.position.heaps[0].state = 2; });
    rest();
    const std::string problem = state().problem.toStdString();
    EXPECT_THAT(boardText(), HasSubstr(problem));
    EXPECT_EQ(textOf("reason"), "");

    panel.setFixedWidth(400);
    QCoreApplication::processEvents();
    EXPECT_THAT(boardText(), testing::Not(HasSubstr(problem)));
    EXPECT_EQ(textOf("reason"), problem);

    // A column that grows taller sizes its parts from the bottom up.
    panel.setFixedSize(960, 700);
    QCoreApplication::processEvents();
    EXPECT_THAT(boardText(), HasSubstr(problem));
    EXPECT_EQ(textOf("reason"), "");
}

TEST_F(PlayTab, BadHeapsAreNamedAndChangeNothing)
{
    typeHeaps("3 -4");
    EXPECT_THAT(textOf("heapsFault"), HasSubstr("heap 2 must be at least 0"));
    EXPECT_EQ(document.undoStack().count(), 0);
    press({Qt::Key_Escape});
    EXPECT_EQ(part<QLineEdit>("heaps").text(), "3 4 5");

    typeHeaps("1e12:1..popcount(n)");
    EXPECT_THAT(state().problem.toStdString(), HasSubstr("at most 1,000,000,000"));
    press({Qt::Key_Left, Qt::Key_Return, Qt::Key_H});
    EXPECT_TRUE(state().moves.empty());
}

TEST_F(PlayTab, NothingHappensOutOfSight)
{
    panel.hide();
    document.edit("start", [](Inputs& inputs) { inputs.position.opponentStarts = true; });
    EXPECT_FALSE(document.jobs().isBusy());
    EXPECT_FALSE(part<QAction>("hint").isEnabled());

    panel.show();
    rest();
    EXPECT_THAT(state().sizes, ElementsAre(1, 4, 5));
    EXPECT_TRUE(part<QAction>("hint").isEnabled());
}

TEST(HeapLetters, GoOnAsTheColumnsOfASpreadsheet)
{
    EXPECT_THAT(
        (std::array{lettersOfHeap(0), lettersOfHeap(25), lettersOfHeap(26), lettersOfHeap(701), lettersOfHeap(702)}),
        ElementsAre("A", "Z", "AA", "ZZ", "AAA"));
}

} // namespace
} // namespace grundyscope
