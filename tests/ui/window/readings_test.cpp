#include "tests/ui/window/open_window.h"

#include <QComboBox>
#include <QPushButton>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class WindowReadings : public OpenWindow {
protected:
    /// Several forms have parts of one name.
    template <class Part> Part& shown(const QString& name) const
    {
        const QList<Part*> parts = window->findChildren<Part*>(name);
        const auto found = std::ranges::find_if(parts, &QWidget::isVisible);
        if (found == parts.end()) throw std::logic_error("the window shows no " + name.toStdString());
        return **found;
    }

    void click(const QString& button)
    {
        shown<QPushButton>(button).click();
        settle(document.jobs());
    }
};

TEST_F(WindowReadings, AClickAppliesEitherSpelling)
{
    document.edit("paste", [](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, "⌊phi(n+1)⌋/4"); });
    settle(document.jobs());
    EXPECT_THAT(textOf("maxMessage"), HasSubstr("ambiguous"));
    EXPECT_EQ(textOf("maxReading"), "");
    click("maxSpelling1");
    EXPECT_EQ(describe(document.results()->input()), "max = ⌊totient(n+1)⌋/4");
    EXPECT_THAT(textOf("maxReading"), HasSubstr("⌊totient(<i>n</i>"));
    EXPECT_EQ(textOf("maxSpelling1") + textOf("maxMessage"), "");

    enter("max", "n+1 mod 5");
    click("maxSpelling2");
    EXPECT_EQ(textOf("max"), "n+(1 mod 5)");
}

TEST_F(WindowReadings, SpellingsGoWhenTheTextChanges)
{
    enter("max", "1/2n");
    EXPECT_EQ(textOf("maxSpelling1"), "(1/2)*n");
    type("max", "3");
    EXPECT_EQ(textOf("maxSpelling1"), "");
}

TEST_F(WindowReadings, AConjectureHasThemToo)
{
    enter("conjecture1", "g(2n+1) ^ g(n) = 0");
    click("conjecture1Spelling1");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("holds"));
    EXPECT_THAT(textOf("conjecture1Reading"), HasSubstr("xor("));
}

TEST_F(WindowReadings, ASequenceWithoutItsForGetsNoSliderUnasked)
{
    part<QComboBox>("ruleKind").setCurrentText("A set of takes");
    enter("takes", "2^k");
    EXPECT_TRUE(document.problem());
    click("takesSpelling1");
    EXPECT_EQ(describe(document.results()->input()), "takes = 2^k for k = 0..");

    enter("takes", "2^k");
    click("takesSpelling3");
    EXPECT_EQ(describe(document.results()->input()), "takes = t = 2^k, k = 2");
}

TEST_F(WindowReadings, TheOpeningInForceStandsInItsField)
{
    enter("lastHeap", "40");
    enter("max", "min(3, 2*last)");
    EXPECT_EQ(shown<QLineEdit>("opening").placeholderText(), "1..3");
}

TEST_F(WindowReadings, ADashedRangeIsNoValue)
{
    enter("max", "n/k");
    enter("value-k", "1-5");
    EXPECT_THAT(textOf("message-k"), HasSubstr("(1-5)"));
    EXPECT_EQ(document.inputs().rule.parameters.at('k').value, "2");
    enter("value-k", "2");
    EXPECT_EQ(textOf("message-k"), "");
}

} // namespace
} // namespace grundyscope
