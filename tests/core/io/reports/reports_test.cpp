#include "core/analysis/map/map_fill.h"
#include "core/io/graphs/graph_reader.h"
#include "core/io/json/json_text.h"
#include "core/io/reports/findings_report.h"
#include "core/io/reports/findings_table.h"
#include "core/io/reports/graph_report.h"
#include "core/io/reports/map_report.h"

#include <gmock/gmock.h>

#include <sstream>

namespace grundyscope {
namespace {

using testing::HasSubstr;
using testing::Not;

Analysis analysisOfRule(const RuleInput& rule)
{
    return {findStructure(*computeResults(rule, 100, {}), {}, {}, ScaleSearch::Skip)};
}

template <class Write, class... Arguments> std::string writtenBy(Write write, const Arguments&... arguments)
{
    std::ostringstream out;
    write(out, arguments...);
    return out.str();
}

TEST(Reports, TextAndLatexTellTheSameFinding)
{
    const RuleInput rule{.texts = {{"max", "sqrt(n)"}}};
    const Analysis analysis = analysisOfRule(rule);
    const std::string text = writtenBy(writeStatements, rule, analysis.findings.lastHeap, statementsOf(analysis, ""));
    EXPECT_THAT(text, HasSubstr("\nA closed form  [proved]\n  Let m = floor(√n) and x = 2m + 1"));
    EXPECT_THAT(text, HasSubstr("\n  Why: Between squares g has period m + 1"));
    EXPECT_THAT(text, Not(HasSubstr("$")));

    const std::string latex = findingsAsLatex(rule, 100, statementsOf(analysis, ""));
    EXPECT_THAT(latex,
                HasSubstr(R"(\item \textbf{A closed form} (\emph{proved}). Let $m = \lfloor \sqrt{n}\rfloor $)"));
    EXPECT_THAT(text, HasSubstr("No OEIS match"));
    EXPECT_THAT(latex, Not(HasSubstr("No OEIS match")));
}

TEST(Reports, ALineInTheLetterEIsNoPowerOfTen)
{
    const RuleInput rule{.texts = {{"min", "n/4"}, {"max", "n/2"}}};
    EXPECT_THAT(findingsAsLatex(rule, 100, statementsOf(analysisOfRule(rule), "")),
                HasSubstr("the next starts at $2e+1$"));
}

TEST(Reports, TheNameOfAComparedFileStaysText)
{
    Analysis analysis = analysisOfRule({});
    analysis.comparison = Comparison{.shift = -1, .agreeing = {1, 9}};
    EXPECT_THAT(
        findingsAsLatex({}, 100, statementsOf(analysis, "g(n)_1.txt")),
        HasSubstr(R"(Agrees with g(n)$\_$1.txt} (\emph{observed: 9 terms}). With $a$ for its terms, $g(n) = a(n-1)$)"));
}

TEST(Reports, JsonHasNullForWhatWasNotFound)
{
    const RuleInput rule{.texts = {{"max", "3"}}};
    const JsonValue json = JsonValue::parse(writtenBy(writeAnalysisJson, rule, analysisOfRule(rule)));
    EXPECT_EQ(json["period"].dump(), R"({"length":4,"start":0,"saltus":0,"certainty":"proved"})");
    EXPECT_EQ(json["losing_heaps"]["count"], 26);
    EXPECT_EQ(json["recurrences"][1], "g(4n+1) = 1");
    EXPECT_TRUE(json["scale"].is_null() && json["ray_slopes"].is_null() && json["losing_heaps"]["growth"].is_null());
}

TEST(Reports, ATableHasARowForARuleThatFails)
{
    FindingsTable table = emptyFindingsTable({{SweepAxis{.letter = 'k'}}}, false);
    table.rows = {findingsRow({"3"}, analysisOfRule({.texts = {{"max", "3"}}})), problemRow(table, {"0"}, "1, 2")};
    EXPECT_THAT(writtenBy(writeFindingsCsv, table),
                testing::EndsWith("\n3,regular,trivially,,4,0,0,proved,26,,\n0,\"error: 1, 2\",,,,,,,,,\n"));
    EXPECT_THAT(writtenBy(writeFindingsColumns, table), testing::AllOf(HasSubstr("saltus"), Not(HasSubstr("OEIS"))));
}

TEST(Reports, AGraphHasItsValuesOrItsOddCircuit)
{
    const auto jsonOfGraph = [](std::string_view edges) {
        const Drawing drawing = parseEdgeList(edges);
        return JsonValue::parse(writtenBy(writeGraphJson, drawing, analyzeGraph(Digraph(drawing))));
    };
    const JsonValue path = jsonOfGraph("a b\nb c"), triangle = jsonOfGraph("a b\nb c\nc a");
    EXPECT_EQ(path["grundy"], "unique");
    EXPECT_EQ(path["values"].dump(), R"({"a":0,"b":1,"c":0})");
    EXPECT_EQ(triangle["grundy"], "none");
    EXPECT_TRUE(triangle["values"].is_null());
    EXPECT_THAT(triangle["odd_circuit"].get<std::vector<std::string>>(), testing::IsSupersetOf({"a", "b", "c"}));
}

TEST(Reports, AMapHasTheSameCellsInCsvAndJson)
{
    const std::vector<SweptLetter> letters{{'k', "1..2"}};
    MapGrid grid(planMap({{.texts = {{"max", "k"}}}, parseSweep(letters, 2), 2}, MapQuantity::Value));
    fillMap(grid);
    EXPECT_THAT(writtenBy(writeMapCsv, grid, Progress()),
                testing::EndsWith("\n0,1,0\n1,1,1\n2,1,0\n0,2,0\n1,2,1\n2,2,2\n"));
    const JsonValue json = JsonValue::parse(writtenBy(writeMapJson, grid, Progress()));
    EXPECT_EQ(json["cells"].dump(), "[[0,1,0],[0,1,2]]");
    EXPECT_EQ(json["y"]["values"].dump(), "[1,2]");
}

} // namespace
} // namespace grundyscope
