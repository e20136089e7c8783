#include "ui/figure/paint/math_text.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// With _ round what is in italics, and ' round what is raised.
std::string visibleMarksOf(const char* typed)
{
    return asMathematics(typed).replace(QChar(0xE000), '_').replace(QChar(0xE001), '\'').toStdString();
}

TEST(MathText, SetsFloorsRootsPowersAndLetters)
{
    EXPECT_EQ(visibleMarksOf("max = floor(n/2), k = 4"), "max = ⌊_n_/2⌋, _k_ = 4");
    EXPECT_EQ(visibleMarksOf("ceil(sqrt(n))-1"), "⌈√_n_⌉−1");
    EXPECT_EQ(visibleMarksOf("2^(n + 1)*phi^2"), "2'_n_+1'·φ'2'");
}

TEST(MathText, LeavesWhatWouldReadAsAnotherFormula)
{
    EXPECT_EQ(visibleMarksOf("sqrt(n)^2"), "(√_n_)'2'");
    EXPECT_EQ(visibleMarksOf("2^2n"), "2^2_n_");
    EXPECT_EQ(visibleMarksOf("n^0.5 + 1e6 + isqrt(n)"), "_n_^0.5 + 1e6 + isqrt(_n_)");
    EXPECT_EQ(visibleMarksOf("2^(n^2) + 2**n**2"), "2^(_n_'2') + 2^_n_'2'");
    EXPECT_EQ(visibleMarksOf("floor((n+1…"), "floor((_n_+1…");
    EXPECT_EQ(visibleMarksOf("\\sqrt{n}"), "\\sqrt{n}");
}

} // namespace
} // namespace grundyscope
