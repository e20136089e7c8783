#include "core/io/studies/study_json.h"
#include "tests/support/error_of.h"
#include "tests/support/study_fixture.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

/// What the fixture says. No member has its default.
Study studyWithEveryKey()
{
    constexpr Heap largest = std::numeric_limits<Heap>::max();
    const RuleInput rule{
        scriptKind,
        {{"script", "// \"Thirds\"\nfor (let i = 0; i <= n; i++)\n  this.max[i] = floor(i / 3);\n"}},
        {{'k', {"2.5", "1/2", "8", "0.5"}}},
        Edits().with(
            {{Bound::Min, 3, 2}, {Bound::Min, 70, -1}, {Bound::Max, 10, 4}, {Bound::Max, 1'000'000'000, largest}})};
    const RuleInput pinned{.texts = {{"min", "2"}, {"max", "5"}}, .edits = Edits().with({{Bound::Max, 6, 3}})};
    const Position position{{{largest}, {12, OwnRule{"2", "k"}}}, true, Opponent::Easy, true};
    const Drawing graph{{"a", "é", "c,d"}, {{0, 1}, {1, 2}, {2, 2}}, {{0, 0}, {-40.25, 80}, {120, 0.1}}};
    const OtherGame formulas{{formulaKind, {{"min", "⌈n/7⌉"}, {"max", "floor(n/k)"}}, rule.parameters}, 5000};
    return {{rule, 5000, {pinned}, position, std::make_shared<const Drawing>(graph), {}, {{formulaKind, formulas}}},
            {HeapRange{100, 900}, Coloring::Zeros, 2, true, true, false, true, false, true},
            {FigureFormat::Svg, false, false, LengthUnit::Centimetre, 12.5, 8, 600, 8.5, false,
             "n − g(n) <for> 50% & more", false, true}};
}

void expectEveryKey(Study study)
{
    const Study expected = studyWithEveryKey();
    ASSERT_TRUE(study.inputs.graph);
    EXPECT_EQ(*study.inputs.graph, *expected.inputs.graph);
    study.inputs.graph = expected.inputs.graph;
    EXPECT_EQ(writeStudy(study), writeStudy(expected));
    EXPECT_TRUE(study == expected);
}

std::string studyFault(const std::string& members)
{
    return errorOf([&] { parseStudy(R"({"format": 1, )" + members + "}"); });
}

TEST(StudyJson, FormatOneOpensForEver)
{
    expectEveryKey(parseStudy(studyFixture("format_1.grundy")));
}

TEST(StudyJson, FormatTwoOpensWhole)
{
    const Study study = parseStudy(studyFixture("format_2.grundy"));
    const Inputs& inputs = study.inputs;
    EXPECT_TRUE(inputs.rule == (RuleInput{.kind = "takes",
                                          .texts = {{"max", "n/2"}, {"takes", "1, k, j^2 for j = 3.."}},
                                          .parameters = {{'k', {"4"}}},
                                          .variant = Variant::Misere}));
    EXPECT_EQ(inputs.lastHeap, 321);
    ASSERT_EQ(inputs.pinned.size(), 3U);
    EXPECT_EQ(inputs.pinned[0].texts.get("octal", ""), "0.137");
    EXPECT_EQ(inputs.pinned[1].texts.get("opening", ""), "n-2");
    EXPECT_EQ(inputs.pinned[2].variant, Variant::Pass);
    EXPECT_EQ(inputs.conjectures, (Conjectures{{"g(n) <= c"}, {{'c', {"5"}}}}));
    EXPECT_EQ(inputs.position.heaps, (std::vector<HeapSetup>{{.size = 10, .state = 3}, {4}}));
    EXPECT_EQ(study.view.map,
              (MapSettings{{{'k', "2..9"}}, MapQuantity::Zeros, true, 77, MapBlock{{3, 40}, {1, 5}}, MapForm::Table}));
    EXPECT_EQ(study.view.tab, Tab::Map);
    EXPECT_TRUE(study.view.logHeaps);
    EXPECT_EQ(study.view.valueRange.most, 9);
    EXPECT_EQ(study.figure.unit, LengthUnit::Millimetre);
    EXPECT_DOUBLE_EQ(study.figure.width, 89);
    EXPECT_TRUE(parseStudy(writeStudy(study)) == study);
}

TEST(StudyJson, FormatThreeOpensWhole)
{
    expectEveryKey(parseStudy(studyFixture("format_3.grundy")));
}

TEST(StudyJson, WhatIsWrittenReadsBack)
{
    expectEveryKey(parseStudy(writeStudy(studyWithEveryKey())));
    EXPECT_TRUE(parseStudy(writeStudy({})) == Study());
}

TEST(StudyJson, ConjecturesAndAxesReadBack)
{
    Study study;
    study.inputs.conjectures = {{"g(n) ≤ a*sqrt(n)", "n/2"}, {{'a', {"1.5", "0", "3", "0.1"}}}};
    study.view.logHeaps = true;
    study.view.valueRange.most = 12;
    study.figure.unit = LengthUnit::Millimetre;
    study.figure.width = 89;
    study.figure.height = 60.3;
    const std::string json = writeStudy(study);
    EXPECT_TRUE(parseStudy(json) == study) << json;
    EXPECT_THAT(json, HasSubstr(R"("unit": "mm")"));
}

TEST(StudyJson, AShortStudyAsPeopleWriteIt)
{
    const Study study = parseStudy("// mine\r\n{\"Format\": 1.0, \"n\": \"10^4\", \"view\": null, \"later\": [{}],\r\n"
                                   R"("rule": {"min": 2, "max": "n/k", "parameters": {"K": 0.7}}})");
    const Study expected{.inputs = {.rule = {.texts = {{"min", "2"}, {"max", "n/k"}}, .parameters = {{'k', {"0.7"}}}},
                                    .lastHeap = 10'000},
                         .unknownKeys = UnknownKeys({.byObject = {{"", {{"later", "[{}]"}}}}})};
    EXPECT_TRUE(study == expected) << writeStudy(study);
    EXPECT_EQ(parseStudy(R"({"format": 1, "rule": {"script": "1"}})").inputs.rule.kind, scriptKind);
}

TEST(StudyJson, ForeignAndNewerFilesAreRefusedByName)
{
    EXPECT_THAT(errorOf([] { parseStudy(R"({"format": 7, "rule": "another shape"})"); }), HasSubstr("format 7"));
    for (const char* text : {"", "n,min,max", "[1]", R"({"name": "x"})"})
        EXPECT_THAT(errorOf([&] { parseStudy(text); }), HasSubstr("not a study")) << text;
}

TEST(StudyJson, EveryTruncationIsRefused)
{
    const std::string whole = studyFixture("format_1.grundy");
    for (std::size_t size = 1; size < whole.rfind('}'); size += 7)
        EXPECT_THAT(errorOf([&] { parseStudy(whole.substr(0, size)); }), HasSubstr("cut short")) << size;
}

TEST(StudyJson, BadSyntaxIsPlaced)
{
    EXPECT_EQ(errorOf([] { parseStudy("{\"format\": 1,\n  \"N\": ;}"); }),
              R"(line 2, column 8: this is not valid JSON: ""N": ;}")");
    EXPECT_THAT(studyFault(R"("N": 5, "N": 6)"), HasSubstr("twice"));
    EXPECT_THAT(studyFault(R"("x": )" + std::string(100'000, '[')), HasSubstr("limit of 200"));
}

TEST(StudyJson, WrongTypesAndRangesNameTheirKey)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("N": 2.5)", "N must be a whole number"},
        {R"("N": -1)", "N must be at least 0"},
        {R"("N": 4294967297)", "N can be at most 1,000,000,000"},
        {R"("N": 18446744073709551615)", "N can be at most"},
        {R"("max": "n/2")", "max belongs inside"},
        {R"("rule": "n/2")", "rule must be an object"},
        {R"("rule": {"max": true})", "rule.max must be text"},
        {R"("rule": {"kind": "chess"})", "rule.kind must be one of formula, script"},
        {R"("rule": {"parameters": {"n": 1}})", "one letter other than"},
        {R"("rule": {"parameters": {"k": 0.12345678901234567891}})", "rule.parameters.k must be text"},
        {R"("rule": {"edits": {"max": [[1, 2], [3]]}})", "rule.edits.max[1] must be a pair"},
        {R"("rule": {"edits": {"max": [[5, 2], [5, 3]]}})", "heap 5 two different values"},
        {R"("view": {"range": [9, 3]})", "view.range[1] must be at least 9"},
        {R"("view": {"log": "yes"})", "view.log must be true or false"},
        {R"("export": {"width": 0})", "export.width must be from"},
        {R"("position": {"heaps": [1e17]})", "position.heaps[0] is too large to be exact"},
        {R"("position": {"heaps": [{}]})", "position.heaps[0].size is missing"},
        {R"("pinned": [{}, {}, {}, {}, {}, {}, {}])", "the limit is 6"},
        {R"("graph": {"vertices": ["a", "a"]})", R"("a" twice)"},
        {R"("graph": {"vertices": ["a"], "arcs": [[0, 1]]})", "graph.arcs[0][1] can be at most 0"},
        {R"("graph": {"vertices": ["a", "b"], "points": [[0, 1]]})", "one point for each vertex"}};
    for (const auto& [members, message] : cases) EXPECT_THAT(studyFault(members), HasSubstr(message));
}

} // namespace
TEST(StudyView, HasOneKeyForTheColor)
{
    const Study study{.view = {.coloring = Coloring::Ramp, .joinsGenerations = true, .showsScale = true}};
    const std::string json = writeStudy(study);
    EXPECT_THAT(json, testing::HasSubstr(R"("color": "ramp")"));
    EXPECT_EQ(parseStudy(json).view, study.view);
}

TEST(StudyView, TakesAnOlderStudysSecondPlotAsAskedFor)
{
    EXPECT_TRUE(parseStudy(R"({"format": 1, "view": {"show_diff": true}})").view.keepsDiagonal);
    EXPECT_FALSE(parseStudy(R"({"format": 1})").view.keepsDiagonal);
}

} // namespace grundyscope
