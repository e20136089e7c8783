#include "ui/figure/paint/math_text.h"

#include <QImage>
#include <QPainter>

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

TEST(MathText, RaisesAndShrinksAnExponentInAFontSizedInPoints)
{
    const auto rowsInkedBy = [](const QString& label) {
        QImage image(80, 80, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setFont(QFont(painter.font().family(), 24));
        paintLabel(painter, image.rect(), label);
        std::vector<int> rows;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (qGray(image.pixel(x, y)) < 128) rows.push_back(y);
        return rows;
    };
    const std::vector<int> plain = rowsInkedBy("8"), raised = rowsInkedBy(asMathematics("2^8").mid(1));
    ASSERT_FALSE(plain.empty() || raised.empty());
    EXPECT_LT(raised.back(), plain.back() - 8);
    EXPECT_LT(raised.back() - raised.front(), plain.back() - plain.front() - 2);
}

TEST(MathText, IsCutBetweenWholeCharacters)
{
    EXPECT_EQ(asShortMathematics("12345", 5).toStdString(), "12345");
    EXPECT_EQ(asShortMathematics("123456", 5).toStdString(), "1234…");
    EXPECT_EQ(asShortMathematics("123𝑛6", 5).toStdString(), "123…");
}

} // namespace
} // namespace grundyscope
