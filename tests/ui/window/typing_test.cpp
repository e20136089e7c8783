#include "tests/support/brute_force.h"
#include "tests/support/shown_terms.h"
#include "tests/ui/window/open_window.h"
#include "ui/panels/plots/plot_area.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSlider>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class Typing : public OpenWindow {
protected:
    void expectDivisor(Heap divisor)
    {
        settle(document.jobs());
        EXPECT_EQ(shownTerms(document), brute::grundy(1000, [&](Heap n) { return n / divisor; }));
    }

    void startSlowScript()
    {
        part<QComboBox>("ruleKind").setCurrentIndex(1);
        waitUntil([&] { return gate.arrivals() > 0; });
    }
};

TEST_F(Typing, ARuleIsComputedAfterAPause)
{
    type("max", "floor(n/3)");
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "floor(n/2)");
    waitUntil([&] { return document.undoStack().canUndo(); });
    expectDivisor(3);
}

TEST_F(Typing, AWrongRuleGetsAMessageUnderItsFieldAndKeepsTheLastTerms)
{
    enter("min", "2kn");
    EXPECT_THAT(textOf("minMessage"), HasSubstr("k*n"));
    EXPECT_EQ(textOf("maxMessage") + textOf("ruleMessage"), "");
    EXPECT_EQ(textOf("min"), "2kn");
    expectDivisor(2);
    enter("min", "1");
    EXPECT_EQ(textOf("minMessage"), "");
}

TEST_F(Typing, UndoWorksInAFieldAndStepsOverHalfTypedRules)
{
    enter("max", "n/3");
    enter("max", "n/(");
    enter("max", "n/(4)");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(textOf("max"), "n/3");
    expectDivisor(3);
    press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    expectDivisor(4);
}

TEST_F(Typing, UndoFromTheMenuTakesBackWhatStillWaits)
{
    enter("max", "n/3");
    type("max", "n/5");
    trigger("undo");
    EXPECT_EQ(textOf("max"), "n/3");
    trigger("redo");
    expectDivisor(5);
}

TEST_F(Typing, ShortcutsOnCtrlAndALetterWorkInAField)
{
    enter("max", "n/3");
    press(Qt::Key_Home);
    press(Qt::Key_K, Qt::ControlModifier); // To a field on X11, this is "delete to the end of the line".
    EXPECT_EQ(textOf("max"), "n/3");
    EXPECT_EQ(document.inputs().pinned.size(), 1);
}

TEST_F(Typing, CapitalNGetsANote)
{
    enter("max", "N/3");
    EXPECT_THAT(textOf("maxMessage"), HasSubstr("not the largest heap"));
    expectDivisor(3);
}

TEST_F(Typing, ANewLetterGetsASliderAtTwoWhoseDragIsOneStep)
{
    enter("max", "n/k");
    EXPECT_EQ(textOf("value-k"), "2");
    auto& slider = part<QSlider>("slider-k");
    press(Qt::Key_Tab);
    EXPECT_TRUE(slider.hasFocus());

    slider.setSliderDown(true);
    for (const int stop : {2, 3, 4}) slider.setValue(stop);
    slider.setSliderDown(false);
    expectDivisor(5);
    trigger("undo");
    EXPECT_EQ(slider.value(), 1);
    trigger("undo");
    EXPECT_FALSE(window->findChild<QSlider*>("slider-k"));
}

TEST_F(Typing, ASliderTakesAnExactRangeAndKeepsItWhileItsLetterIsGone)
{
    enter("max", "k*n");
    part<QAbstractButton>("range-k").click();
    enter("least-k", "0");
    enter("step-k", "0");
    EXPECT_THAT(textOf("message-k"), HasSubstr("above 0"));
    enter("step-k", "0.01");
    part<QSlider>("slider-k").setValue(29);
    enter("max", "n");
    EXPECT_TRUE(document.inputs().rule.parameters.empty());
    enter("max", "n*k");
    EXPECT_EQ(textOf("value-k"), "0.29");
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap n) { return 29 * n / 100; }));
}

TEST_F(Typing, NIsReadAsPeopleTypeItAndRefusedPastItsLimit)
{
    enter("lastHeap", "2e3");
    EXPECT_EQ(textOf("lastHeap"), "2e3");
    enter("lastHeap", "10^10");
    EXPECT_THAT(textOf("ruleMessage"), HasSubstr("1,000,000,000"));
    EXPECT_EQ(document.results()->lastHeap(), 2000);
    trigger("undo");
    EXPECT_EQ(textOf("lastHeap") + textOf("ruleMessage"), "1,000");
}

TEST_F(Typing, APresetFillsTheFieldsAndSaysWhatToLookFor)
{
    trigger("preset-max-fraction");
    EXPECT_EQ(textOf("max") + " " + textOf("value-k"), "floor(n/k) 4");
    EXPECT_THAT(window->findChild<PlotArea*>()->spec().caption.toStdString(),
                HasSubstr(findPreset(builtInPresets(), "max-fraction").sentence));
    expectDivisor(4);
}

TEST_F(Typing, TheFocusFollowsFromFormulaToScript)
{
    part("max").setFocus();
    startSlowScript();
    EXPECT_TRUE(window->focusWidget()->inherits("QPlainTextEdit"));
    trigger("undo");
    EXPECT_TRUE(part("max").hasFocus());
}

TEST_F(Typing, ASlowJobIsOvertakenByANewerOne)
{
    startSlowScript();
    trigger("preset-max-third");
    gate.open();
    expectDivisor(3);
}

TEST_F(Typing, ASlowJobOffersCancelAndThenTwoWaysOn)
{
    startSlowScript();
    waitUntil([&] { return part("cancelButton").isVisible(); });
    press(Qt::Key_Escape);
    EXPECT_FALSE(part("cancelButton").isVisible());
    EXPECT_THAT(textOf("ruleMessage"), HasSubstr("Cancelled"));
    EXPECT_TRUE(part("computeAgain").isVisible());

    part<QAbstractButton>("goBack").click();
    EXPECT_EQ(textOf("max") + textOf("ruleMessage"), "floor(n/2)");
    expectDivisor(2);
}

TEST_F(Typing, ComputeAgainTakesUpACancelledTestOfAGuess)
{
    document.edit("guess", [](Inputs& inputs) { inputs.conjectures.texts = {"g(n) <= n"}; });
    document.jobs().cancelAll();
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("cancelled"));

    trigger("recompute");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("holds"));
}

TEST_F(Typing, AFactorOfNStartsAtAHalfEvenIfItsLetterCameFirst)
{
    enter("max", "a");
    EXPECT_EQ(textOf("value-a"), "2");
    enter("max", "a*n");
    expectDivisor(2);
    EXPECT_EQ(part<QSlider>("slider-a").maximum(), 100);

    enter("value-a", "0.25");
    enter("max", "n/a");
    EXPECT_EQ(textOf("value-a"), "0.25");
}

TEST_F(Typing, ANameIsCompletedOnlyOnceItIsMarked)
{
    type("max", "2*sq");
    waitUntil([&] { return !textOf("maxMessage").empty(); });
    settle(document.jobs());
    EXPECT_TRUE(part("maxNames").isVisible());
    press(Qt::Key_Return);
    EXPECT_FALSE(part("maxNames").isVisible());
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "2*sq");

    press(Qt::Key_R);
    press(Qt::Key_Tab);
    press(Qt::Key_N);
    EXPECT_FALSE(part("maxNames").isVisible());
    press(Qt::Key_Return);
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "2*sqrt(n)");
}

TEST_F(Typing, TheWholeListTellsOfLettersAndWrapsWhatIsSelected)
{
    EXPECT_FALSE(part<QAction>("maxFunctions").isVisible());
    enter("max", "n/3");
    part<QLineEdit>("max").selectAll();
    trigger("maxFunctions");
    EXPECT_THAT(textOf("maxNamesHint"), HasSubstr("gets a slider"));
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(textOf("max"), "floor(n/3)");

    press(Qt::Key_Space, Qt::ControlModifier);
    EXPECT_TRUE(part("maxNames").isVisible());
    press(Qt::Key_Escape);
    EXPECT_FALSE(part("maxNames").isVisible());
}

TEST_F(Typing, ATextTooLongForItsFieldIsShownWhole)
{
    part<QComboBox>("ruleKind").setCurrentText("A set of takes");
    settle(document.jobs());
    EXPECT_EQ(textOf("takesWholeText"), "");
    const std::string takes = "1, 3, 4, 10, 17, 29, 31, 44, 58, 72, 90, 101, 133";
    enter("takes", takes.c_str());
    EXPECT_EQ(textOf("takesWholeText"), takes);
    EXPECT_EQ(textOf("takesReading"), "");
}

} // namespace
} // namespace grundyscope
