#include "core/analysis/map/map_fill.h"
#include "core/analysis/sweep/column_fit.h"
#include "core/analysis/sweep/swept_conjecture.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

SweptRules familyUpTo60(const std::string& max, const std::vector<SweptLetter>& letters)
{
    return {{.texts = {{"max", max}}}, parseSweep(letters, 100), 60};
}

std::string summaryOver(const SweptRules& rules, const std::string& statement)
{
    std::vector<RuleVerdict> verdicts(rules.sweep.size());
    runSweep(rules,
             {[&](SweptRule& rule) { verdicts[rule.index()] = testOnRule({statement}, rule); },
              [&](std::size_t index, const InputError& error) { verdicts[index] = RuleVerdict::ofError(error); }});
    return describeVerdicts(rules, verdicts);
}

// Bachet's game: with max = k, g(n) = n mod (k + 1).
TEST(SweptConjectures, AreSummedUpWithWhatIsProvedAndWhatIsNotTested)
{
    EXPECT_EQ(summaryOver(familyUpTo60("k", {{'k', "1..9"}}), "period > 3"),
              "It holds for k = 3 to 9, and fails for 1 and 2. Where it holds, that is proved, rule by rule.");
    EXPECT_EQ(summaryOver(familyUpTo60("k", {{'k', "10..70:10"}}), "g(n + k + 1) = g(n)"),
              "It holds for k = 10 to 50 in steps of 10. It was not tested for k = 60 and 70. Where it holds, that is "
              "observed up to N = 60, not proved.");
    EXPECT_EQ(summaryOver(familyUpTo60("6/k", {{'k', "0,1,2,3"}}), "g(n) < 2"),
              "It fails for k = 1, 2 and 3. There is an error for k = 0.");
    EXPECT_THAT(
        summaryOver(familyUpTo60("a + b", {{'a', "1..2"}, {'b', "1..2"}}), "period = 4"),
        testing::StartsWith("It holds for (a, b) = (1, 2) and (2, 1), and fails for (a, b) = (1, 1) and (2, 2)."));
    EXPECT_THAT(errorOf([] { sweptConjectureOf("g(n)", {}); }), testing::HasSubstr("not a condition"));
}

TEST(SweptConjectures, ColorEachHeapOfAMapOfOneLetter)
{
    MapGrid grid(planMapOfConjecture(familyUpTo60("n/k", {{'k', "2..5"}}), {"g(n + k) > g(n)"}));
    fillMap(grid);
    for (Heap k = 2; k <= 5; ++k) {
        const auto g = brute::grundy(60, [k](Heap n) { return n / k; });
        for (Heap n = 0; n <= 60; ++n) {
            const bool isTested = n + k <= 60;
            ASSERT_EQ(grid.stateAt(n, k - 2), isTested ? CellState::Exact : CellState::NotFound);
            if (!isTested) continue;
            EXPECT_EQ(grid.numberAt(n, k - 2).whole == 1, g[n + k] > g[n]) << n << ", " << k;
        }
    }
}

TEST(SweptConjectures, RunAPinnedScriptOnceForAllLinesAndAlsoAtAGlance)
{
    int runs = 0;
    const ScriptRunner runScript = [&](const std::string&, Heap lastHeap, const Progress&) {
        ++runs;
        return BoundTables{std::vector(lastHeap + 1, 1.0), std::vector(lastHeap + 1, 2.0)};
    };
    const std::vector<RuleInput> pinned{{.kind = scriptKind}};
    const std::vector<SweptConjecture> lines{{.text = "pin1(n) = g(n)", .pinned = pinned},
                                             {.text = "pin2(n) = 0", .pinned = pinned},
                                             {.text = "pin1(n) < 2", .pinned = pinned}};
    const SweptRules rules = familyUpTo60("k", {{'k', "2..3"}});
    SweptRule rule(rules, 0, runScript, {});
    const auto is = [](RuleOutcome outcome) { return testing::Field(&RuleVerdict::outcome, outcome); };
    EXPECT_THAT(testAllOnRule(lines, rule, runScript),
                testing::ElementsAre(is(RuleOutcome::Holds), is(RuleOutcome::Error), is(RuleOutcome::Fails)));
    EXPECT_EQ(runs, 1);
    EXPECT_THAT(glanceAt(planMapOfConjecture(rules, lines[0]), 1, runScript).remark, testing::HasSubstr("n = 3"));
}

TEST(SweptConjectures, StayInTheStudyOfTheirMap)
{
    const SweptRules rules = familyUpTo60("k", {{'c', "1..3"}, {'k', "1..4"}});
    const MapPlan plan = planMapOfConjecture(rules, {"g(n) <= c"});
    EXPECT_TRUE(planMapOf(studyWithMap({.inputs = {.rule = rules.rule}}, plan)) == plan);
}

std::optional<ColumnFit> fitUpTo(int last, const std::function<int(int)>& numberAt)
{
    std::vector<ColumnPoint> points;
    points.reserve(last);
    for (int k = 1; k <= last; ++k) points.push_back({k, mpq_class(numberAt(k))});
    return fitColumn(points);
}

TEST(ColumnFits, MayStartLateAndNeedRowsThatConfirmThem)
{
    const ColumnFit late = fitUpTo(12, [](int k) { return k < 3 ? 0 : 12 * k + 10; }).value();
    EXPECT_EQ(late.formula('k'), "12k + 10");
    EXPECT_EQ(late.first, 3);
    EXPECT_EQ(late.confirmations, 8U);
    EXPECT_EQ(fitUpTo(9, [](int k) { return k * (1 - k) / 2; }).value().formula('k'), "(-k^2 + k)/2");
    EXPECT_FALSE(fitUpTo(5, [](int k) { return k; }));
    EXPECT_FALSE(fitUpTo(20, [](int k) { return 1 << k; }));
    EXPECT_FALSE(fitUpTo(20, [](int k) { return k < 20 ? k : 0; }));
    EXPECT_FALSE(fitColumn(std::vector<ColumnPoint>(9, {1, mpq_class(2)})));
}

} // namespace
} // namespace grundyscope
