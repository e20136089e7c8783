#include "core/base/sentence.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace grundyscope {
namespace {

TEST(Sentence, IsWrittenOnceForTextTheScreenAndLatex)
{
    const Sentence sentence = say("A non-loser: $floor(√n/{}) - 2^j ≥ max(x, {})$.", 3, -1);
    EXPECT_EQ(sentence.plain(), "A non-loser: floor(√n/3) - 2^j ≥ max(x, -1).");
    EXPECT_EQ(sentence.onScreen({.blank = "_"}), "A non-loser: ⌊√n/3⌋_−_2^j_≥_max(x,_−1).");
    EXPECT_EQ(sentence.onScreen(htmlMarkup), "A non-loser: ⌊√<i>n</i>/3⌋ − 2<sup><i>j</i></sup> ≥ max(<i>x</i>, −1).");
    EXPECT_EQ(sentence.latex(), R"(A non-loser: $\lfloor \sqrt{n}/3\rfloor  - 2^{j} \ge  \mathrm{max}(x, -1)$.)");
}

TEST(Sentence, AShortPairStaysOnOneLineAndALongListMayBreak)
{
    EXPECT_EQ(say("at $(4095, 2531)$, $(0, 1)$").onScreen({.blank = "_"}), "at (4095,_2531), (0,_1)");
    EXPECT_EQ(mathOf("cycle(1, 2, 3, 4, 5, 6)").onScreen({.blank = "_"}), "cycle(1, 2, 3, 4, 5, 6)");
}

TEST(Sentence, OnlyWhatIsMarkedIsMathematics)
{
    EXPECT_EQ(say("I have a g(n), 3 - 2.").latex(), "I have a g(n), 3 - 2.");
    EXPECT_EQ(say("$k~n$ and $kn$").latex(), R"($kn$ and $\mathrm{kn}$)");
    EXPECT_EQ(say("$k~n$").plain(), "kn");
}

TEST(Sentence, AnArgumentStaysText)
{
    const std::string name = "<b>$n-1$ {}";
    EXPECT_EQ(say("{0}, ${0}$", name).plain(), name + ", " + name);
    EXPECT_EQ(say("${}$", name).onScreen(htmlMarkup), "&lt;b&gt;$n-1$ {}");
    EXPECT_EQ(say("{}", name).latex(), R"($<$b$>$$\$$n-1$\$$ $\{$$\}$)");
    EXPECT_EQ(say("${}(j)$", "A002960").latex(), R"($\mbox{A002960}(j)$)");
}

TEST(Sentence, AFormulaCanBeAnArgumentInsideOrOutsideAnother)
{
    EXPECT_EQ(say("{0} or $2^({0})$", mathOf("n+1")).latex(), "$n+1$ or $2^{n+1}$");
    EXPECT_EQ(joined({mathOf("x"), "y", mathOf("z")}, "\n").latex(), "$x$; y; $z$");
}

TEST(Sentence, AnyTextIsReadAndKeepsItsSpelling)
{
    constexpr std::array pieces{"floor", "ceil", "sqrt", "(", "(", ")", ")", "^", "**", "_",  "√", "n",   "pi",
                                "2",     ".",    "e-",   " ", "-", "$", "{", "}", "~",  "<=", "è", "\x80"};
    std::mt19937 random(1935);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (int piece = 0; piece < trial % 12; ++piece) text += pieces[random() % pieces.size()];
        const Sentence read = mathOf(text);
        ASSERT_EQ(read.plain(), text);
        ASSERT_EQ(read.onScreen(htmlMarkup).empty(), text.empty());
        ASSERT_EQ(read.latex().empty(), text.empty());
    }
}

} // namespace
} // namespace grundyscope
