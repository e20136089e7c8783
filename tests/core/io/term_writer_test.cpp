#include "core/io/sequences/latex_table.h"
#include "core/io/sequences/term_writer.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

#include <sstream>

namespace grundyscope {
namespace {

std::string termText(const TermRequest& request, Heap last = 7, const RuleInput& rule = {.texts = {{"max", "n/2"}}})
{
    std::ostringstream text;
    writeTerms(text, *computeResults(rule, last, {}), request);
    return text.str();
}

TEST(TermWriter, ListsEachSeries)
{
    EXPECT_EQ(termText({}), "0, 0, 1, 0, 2, 1, 3, 0\n");
    EXPECT_EQ(termText({.series = TermSeries::Difference, .from = 5}), "4, 3, 7\n");
    EXPECT_EQ(termText({.series = TermSeries::Generation, .from = 3, .last = 5}), "2, 0, 1\n");
    EXPECT_EQ(termText({.series = TermSeries::Zeros, .from = 1, .last = 6}), "1, 3\n");
    EXPECT_EQ(termText({.series = TermSeries::Zeros, .from = 4}, 6), "\n");
}

TEST(TermWriter, WritesEachFormat)
{
    EXPECT_EQ(termText({.format = TermFormat::BFile, .from = 6}), "6 3\n7 0\n");
    EXPECT_EQ(termText({.series = TermSeries::Difference, .format = TermFormat::Json, .from = 6}),
              "{\"series\": \"diff\", \"from\": 6, \"terms\": [3, 7]}\n");
    EXPECT_EQ(termText({.format = TermFormat::Latex, .from = 6}),
              "\\begin{tabular}{rr}\n$n$ & $g(n)$ \\\\\n\\hline\n6 & 3 \\\\\n7 & 0 \\\\\n\\end{tabular}\n");
    EXPECT_EQ(termText({.format = TermFormat::Summary, .from = 2}),
              R"({"terms": 6, "largest": 3, "zeros": 2, "sum": 7, "algorithm": "Levine's recurrence"})"
              "\n");
}

TEST(TermWriter, ALongLatexTableIsSeveralThatFitAPage)
{
    const std::string text = termText({.format = TermFormat::Latex}, 80);
    EXPECT_THAT(text, testing::HasSubstr(
                          "39 & 2 \\\\\n\\end{tabular}\n\\begin{tabular}[t]{rr}\n$n$ & $g(n)$ \\\\\n\\hline\n40 & 20"));
    EXPECT_THAT(text, testing::EndsWith("\\hline\n80 & 40 \\\\\n\\end{tabular}\n\\end{flushleft}\n"));

    std::ostringstream signs;
    writeLatexRows(signs, "$n$", "$a$", std::nullopt, [](const AddLatexTerm& add) { add(0, "-1"); });
    EXPECT_THAT(signs.str(), testing::HasSubstr("0 & $-1$"));
}

TEST(TermWriter, NumbersLosingHeapsTheSameWhateverIsLeftOut)
{
    EXPECT_EQ(termText({.series = TermSeries::Zeros, .format = TermFormat::BFile, .from = 2}), "2 3\n3 7\n");
}

TEST(TermWriter, ACsvHasTheClampedBounds)
{
    EXPECT_EQ(termText({.format = TermFormat::Csv}, 2, {.texts = {{"min", "10^(6n)"}, {"max", "2n"}}}),
              "n,min,max,g,n-g\n0,1,0,0,0\n1,1000000,1,0,1\n2,1000000000000,2,0,2\n");
    EXPECT_EQ(termText({.series = TermSeries::Zeros, .format = TermFormat::Csv, .from = 2}),
              "n,min,max,g,n-g\n3,1,1,0,3\n7,1,3,0,7\n");
    EXPECT_EQ(termText({.series = TermSeries::Generation, .format = TermFormat::Csv, .from = 7}),
              "n,min,max,g,n-g,generation\n7,1,3,0,7,3\n");
}

TEST(TermWriter, LosesNothingBetweenBlocksOrPiecesOfText)
{
    std::string expected = "n,min,max,g,n-g\n";
    const std::vector<Term> g = brute::grundy(12'000, [](Heap n) { return n % 13; });
    for (std::size_t n = 0; n < g.size(); ++n)
        expected += std::to_string(n) + ",1," + std::to_string(n % 13) + "," + std::to_string(g[n]) + "," +
                    std::to_string(n - g[n]) + "\n";
    EXPECT_TRUE(termText({.format = TermFormat::Csv}, 12'000, {.texts = {{"max", "n % 13"}}}) == expected);
}

} // namespace
} // namespace grundyscope
