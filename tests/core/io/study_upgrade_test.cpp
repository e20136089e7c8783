#include "core/games/families.h"
#include "core/io/studies/study_json.h"
#include "core/io/studies/study_upgrade.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"
#include "tests/support/study_fixture.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

void expectOldGame(const RuleInput& rule, const brute::Allows& allows)
{
    const SeriesPointer g = makeGame({rule})->values(40, {}).terms;
    const auto expected = brute::normalValues(40, allows);
    for (Heap n = 0; n <= 40; ++n) ASSERT_EQ(g->at(n), expected[n]) << describe(rule) << " at " << n;
}

TEST(StudyUpgrade, KeepsTheGamesOfFormatTwo)
{
    Notices notices;
    const Study study = parseStudy(studyFixture("format_2_readings.grundy"), &notices);
    const Inputs& inputs = study.inputs;
    EXPECT_THAT(notices, testing::IsEmpty());

    brute::LastTakeGame capped{[](Heap n, Heap last, Heap t) { return last == 0 ? t < n : t <= 3 && t <= 2 * last; }};
    const SeriesPointer g = makeGame({inputs.rule})->values(40, {}).terms;
    for (Heap n = 0; n <= 40; ++n) ASSERT_EQ(g->at(n), capped.value(n, 0)) << n;

    ASSERT_EQ(inputs.pinned.size(), 3U);
    expectOldGame(inputs.pinned[0], [](Heap n, Heap t) { return 4 * t <= 1.6180339887 * n; });
    expectOldGame(inputs.pinned[1], [](Heap n, Heap t) { return t <= (n % 2 != n % 3 ? 2 : 5); });
    expectOldGame(inputs.pinned[2], [](Heap, Heap t) { return t < 4 || t == 6; });
    EXPECT_THAT(inputs.conjectures.texts, testing::ElementsAre("g(n) <= phi*(n)"));
    EXPECT_EQ(inputs.position.heaps[1].rule, (OwnRule{"1", "min(2, last)", "n-1"}));

    ASSERT_EQ(inputs.otherGames.size(), 2U);
    EXPECT_EQ(inputs.otherGames.at("script").rule.script(), "this.max[5] = 2;");
    EXPECT_EQ(describe(inputs.otherGames.at("octal").rule), "octal = 0.137");
    EXPECT_EQ(study.view.coloring, Coloring::Rarity);
    EXPECT_TRUE(study.view.logHeaps && study.view.logValues && study.view.keepsDiagonal);
    EXPECT_EQ(std::tuple(study.figure.unit, study.figure.width), std::tuple(LengthUnit::Millimetre, 60));
    EXPECT_TRUE(parseStudy(writeStudy(study)) == study);
}

TEST(StudyUpgrade, AnAbsentOpeningStaysAllButOne)
{
    const auto ruleOf = [](int format) {
        const std::string json = R"({"rule": {"takes": "1, 2 except last"}, "format": )" + std::to_string(format) + "}";
        return describe(parseStudy(json).inputs.rule);
    };
    EXPECT_THAT(ruleOf(2), HasSubstr("opening = n-1"));
    EXPECT_THAT(ruleOf(3), HasSubstr("opening = 1, 2"));
    EXPECT_THAT(errorOf([] { parseStudy(R"({"format": 2, "rule": {"max": "2*last", "openning": "n"}})"); }),
                HasSubstr("did you mean \"opening\""));
}

TEST(StudyUpgrade, ATextThatIsNowRefusedOpensAndIsSavedAsItWas)
{
    const Study study = parseStudy(R"json({"format": 1, "rule": {"max": "phi(n+1)/4"}})json");
    EXPECT_THAT(errorOf([&] { makeGame({study.inputs.rule}); }), testing::StartsWith("max, column 1"));
    EXPECT_THAT(writeStudy(study), HasSubstr("phi(n+1)/4"));
}

TEST(StudyUpgrade, RespellsTheValueOfAParameter)
{
    const Study study = parseStudy(R"({"format": 2, "rule": {"max": "n/k", "parameters": {"k": "1 == 2 == 0"}}})");
    EXPECT_EQ(study.inputs.rule.parameters.at('k').value, "(1 == 2) == 0");
}

TEST(StudyUpgrade, TheLetterAInALineNamesNoFile)
{
    const Study study = parseStudy(
        R"json({"format": 2, "rule": {"max": "n/2"}, "conjectures": {"texts": ["a(n) = n/3", "g(n) < a(n+1)"]}})json");
    EXPECT_THAT(study.inputs.conjectures.texts, testing::ElementsAre("n/3", "g(n) < a*(n+1)"));
}

TEST(StudyUpgrade, APinnedRuleLosesNoText)
{
    const Study study = parseStudy(R"({"format": 2, "rule": {"kind": "formula", "script": "a"},
        "pinned": [{"kind": "formula", "script": "a"}, {"kind": "formula", "script": "only here"}]})");
    EXPECT_EQ(study.unknownKeys.contents().byObject.size(), 1U);
    EXPECT_THAT(writeStudy(study), HasSubstr("only here"));
}

TEST(StudyUpgrade, BracketsComparisonsAsCDoes)
{
    EXPECT_EQ(respeltFormula("n%2 == n%3 == 0 ? 2 : 5"), "(n%2 == n%3) == 0 ? 2 : 5");
    EXPECT_EQ(respeltFormula("max(n<5 != n>9 == 1, π(n))"), "max(((n<5) != (n>9)) == 1, π*(n))");
    EXPECT_EQ(respeltFormula("1..3, t > 9 == t % 2 except 2"), "1..3, (t > 9) == t % 2 except 2");
    for (const char* same : {"n == 1 || n == 2", "(n == 1) == (n < 3)", "phi*(n)", "log_phi(n)", "n € 2", ""})
        EXPECT_EQ(respeltFormula(same), same);
}

} // namespace
} // namespace grundyscope
