#include "tests/support/program.h"

#include <QDir>
#include <QImage>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include <set>

namespace {

class Plot : public testing::Test {
protected:
    QByteArray plot(const QString& file, const QStringList& options)
    {
        const Program::Outcome outcome = program.run(QStringList{"plot", "-o", file} + options);
        EXPECT_EQ(outcome.exit, 0) << outcome.err;
        return program.read(file);
    }

    Program program;
};

TEST_F(Plot, APngHasItsSizeAndDpiAndOpensAsItsStudy)
{
    const QImage image = QImage::fromData(plot(
        "a.PNG", {"--max", "n/k", "--set", "k=5", "-n", "80", "--range", "3:60", "--size", "3x2in", "--dpi", "254"}));
    EXPECT_EQ(image.size(), QSize(762, 508));
    EXPECT_EQ(image.dotsPerMeterX(), 10'000);
    EXPECT_EQ(image.pixelColor(0, 0), Qt::white);

    EXPECT_EQ(program.run({"terms", "--study", "a.PNG"}).out, program.run({"terms", "--max", "n/5", "-n", "80"}).out);
    EXPECT_TRUE(QImage::fromData(plot("b.png", {"--study", "a.PNG"})) == image);
    EXPECT_EQ(QImage::fromData(plot("c.png", {"--study", "a.PNG", "--transparent"})).pixelColor(0, 0).alpha(), 0);
}

TEST_F(Plot, DrawsShadowsOnlyIfAskedAndSaysWhenTheyAreTooMany)
{
    // Under this rule each of the heaps 1 to 39 casts one shadow. No move leaves heap 0.
    const QStringList rule{"--max", "n/2", "-n", "40", "--series", "g", "--no-legend"};
    const qsizetype plain = plot("a.svg", rule).count("<rect");
    EXPECT_EQ(plot("b.svg", rule + QStringList{"--shadows"}).count("<rect") - plain, 39);
    EXPECT_THAT(program.run({"plot", "--max", "n/2", "-n", "1e5", "--shadows", "-o", "c.png"}).err,
                testing::HasSubstr("too many"));
}

TEST_F(Plot, ACurveOverAnotherSeriesReadsGOfTheRule)
{
    const auto figureWith = [&](const QString& curve) {
        return plot("a.svg", {"--max", "3", "-n", "40", "--series", "zeros", "--no-legend", "--curve", curve});
    };
    EXPECT_TRUE(figureWith("g(n)") == figureWith("n % 4"));
    EXPECT_FALSE(figureWith("g(n)") == figureWith("n % 3"));
}

TEST_F(Plot, DrawsAMereDiagonalOnlyIfAsked)
{
    const QByteArray label = "n − g(n)</text>";
    EXPECT_FALSE(plot("a.svg", {"--max", "3", "--no-title"}).contains(label));
    EXPECT_TRUE(plot("a.svg", {"--max", "3", "--series", "g,diff"}).contains(label));
    EXPECT_TRUE(plot("a.svg", {"--max", "n/2"}).contains(label));
}

TEST_F(Plot, SaysWhatItCannotDraw)
{
    const auto noticeOf = [&](const QStringList& options) {
        return program.run(QStringList{"plot", "-o", "a.png"} + options).err;
    };
    EXPECT_THAT(noticeOf({"--max", "3", "--scale-marks"}), testing::HasSubstr("no scale is marked"));
    EXPECT_THAT(noticeOf({"--max", "3", "-n", "2e4", "--lines"}), testing::HasSubstr("--range"));
    EXPECT_EQ(noticeOf({"--max", "n/2", "--scale-marks", "--lines"}), "");
}

TEST_F(Plot, TextKeepsItsPhysicalSizeAtAnyDpi)
{
    const auto titleInches = [&](int dpi) {
        const QImage image = QImage::fromData(plot("a.png", {"--size", "4x3in", "--dpi", QString::number(dpi)}));
        int right = 0;
        for (int y = 0; y < dpi / 5; ++y)
            for (int x = 0; x < image.width(); ++x)
                if (image.pixelColor(x, y).lightness() < 128) right = std::max(right, x);
        return 1.0 * right / dpi;
    };
    const double coarse = titleInches(100);
    EXPECT_GT(coarse, 0.4);
    EXPECT_NEAR(titleInches(300), coarse, 0.02);
}

TEST_F(Plot, AnSvgKeepsATitleAsTextAndItsDotsAsVectorsWhileTheyAreFew)
{
    const auto read = [&](const QStringList& options) {
        std::multiset<QString> parts;
        QXmlStreamReader svg(plot("a.svg", options));
        while (!svg.atEnd()) {
            svg.readNext();
            parts.insert(svg.isStartElement() ? svg.name().toString() : svg.text().toString());
        }
        EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
        return parts;
    };
    const auto few = read({"--max", "n < 9 && n > 2 ? 1 : 3", "-n", "50", "--series", "g,diff", "--no-legend"});
    EXPECT_EQ(few.count("max = n < 9 && n > 2 ? 1 : 3"), 1U); // The file's title. The figure's is set as mathematics.
    EXPECT_EQ(few.count("circle") + few.count("ellipse"), 2U * 51);
    EXPECT_EQ(few.count("image"), 0U);

    const auto many = read({"-n", "10000", "--title", "</text>\x01]]>"});
    EXPECT_EQ(many.count("</text> ]]>"), 2U);
    EXPECT_EQ(many.count("image"), 2U);
}

TEST_F(Plot, APdfHasItsPageSizeAndNoLossyImage)
{
    const QByteArray pdf = plot("a.pdf", {"--max", "n/k", "--set", "k=2..5", "-n", "20000", "--size", "5x4in"});
    EXPECT_TRUE(pdf.contains("/MediaBox [0 0 360.000000 288.000000]"));
    EXPECT_TRUE(pdf.contains("/Subtype /Image"));
    EXPECT_FALSE(pdf.contains("DCTDecode"));
}

TEST_F(Plot, RefusesByNameAndLeavesNoFile)
{
    const auto expectRefusal = [&](const QStringList& options, int exit, const char* words) {
        const Program::Outcome outcome = program.run(QStringList{"plot"} + options);
        EXPECT_EQ(outcome.exit, exit) << words;
        EXPECT_THAT(outcome.err, testing::HasSubstr(words));
        EXPECT_TRUE(QDir(program.path(".")).isEmpty());
    };
    expectRefusal({"-o", "a.jpg"}, 2, ".png, .pdf or .svg");
    expectRefusal({"-o", "a.png", "--range", "9:3"}, 2, "is empty");
    expectRefusal({"-o", "a.png", "--size", "20000x10"}, 2, "16,384");
    expectRefusal({"-o", "a.pdf", "--size", "30x20in", "--dpi", "600"}, 2, "16,384");
    expectRefusal({"-o", "a.png", "--size", "3cmx2in"}, 2, "--size");
    expectRefusal({"-o", "a.png", "--series", "ones"}, 2, "g, diff");
    expectRefusal({"-o", "a.png", "--max", "k", "--set", "k=1..65"}, 2, "64");
    expectRefusal({"-o", "missing/a.svg"}, 1, "missing/a.svg");
}

} // namespace
