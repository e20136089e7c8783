#include "core/grundy/grundy.h"
#include "core/sequence/series/stored_series.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

using engine::Method;
using engine::Tuning;
using testing::HasSubstr;
using testing::Not;

std::vector<Term> valuesOf(const Rule& rule, Heap last, const Tuning& tuning = {})
{
    return termsOf(*computeGrundy(rule, last, {}, tuning).terms, {0, last});
}

/// Each method forced, those with a premise beside the plain scan, and then the chooser's own mix.
std::vector<Tuning> everyMethod(Heap blockSize)
{
    std::vector<Tuning> tunings;
    for (const std::set<Method>& methods : {std::set{Method::DirectScan},
                                            {Method::MinimumNim},
                                            {Method::MovingWindow},
                                            {Method::RangeMex},
                                            {Method::RangeMexFiled},
                                            {Method::MaximumNim, Method::DirectScan},
                                            {Method::CopiedPeriod, Method::DirectScan},
                                            Tuning().methods})
        tunings.push_back({.methods = methods, .blockSize = blockSize, .undoDepth = 8, .helpers = 0});
    return tunings;
}

testing::AssertionResult allMethodsGive(const std::vector<Term>& expected, const Rule& rule,
                                        const std::vector<Tuning>& tunings)
{
    for (const Tuning& tuning : tunings) {
        const GrundyValues values = computeGrundy(rule, std::ssize(expected) - 1, {}, tuning);
        const std::vector<Term> found = termsOf(*values.terms, values.terms->indices());
        if (found != expected)
            return testing::AssertionFailure()
                   << values.algorithm << " in blocks of " << tuning.blockSize << " is wrong at heap "
                   << std::ranges::mismatch(found, expected).in1 - found.begin();
    }
    return testing::AssertionSuccess();
}

/// Calls check(tables) for every way to give each heap from `heap` on a window, or none.
template <class Check> void forEveryRule(BoundTables& tables, Heap heap, Heap mostMin, const Check& check)
{
    if (heap == std::ssize(tables.min)) return check(tables);
    for (Heap min = 1; min <= std::min(heap, mostMin); ++min) {
        for (Heap max = min == 1 ? 0 : min; max <= heap; ++max) {
            tables.min[heap] = static_cast<double>(min);
            tables.max[heap] = static_cast<double>(max);
            forEveryRule(tables, heap + 1, mostMin, check);
        }
    }
}

void checkEveryRule(Heap last, Heap mostMin, int expectedCount)
{
    const std::array tunings{everyMethod(1), everyMethod(2), everyMethod(8)};
    int count = 0;
    BoundTables all{std::vector<double>(last + 1), std::vector<double>(last + 1)};
    forEveryRule(all, 1, mostMin, [&](const BoundTables& tables) {
        const auto expected =
            brute::grundy(last, [&](Heap n) { return tables.min[n]; }, [&](Heap n) { return tables.max[n]; });
        ASSERT_TRUE(allMethodsGive(expected, Rule(tables), tunings[count++ % 3]))
            << testing::PrintToString(tables.min) << testing::PrintToString(tables.max);
    });
    EXPECT_EQ(count, expectedCount);
}

TEST(Grundy, EveryMethodOnEveryRuleUpToHeapFive)
{
    checkEveryRule(5, 5, 2 * 4 * 7 * 11 * 16);
}

TEST(Grundy, EveryMethodOnEveryMaximumNimUpToHeapSix)
{
    checkEveryRule(6, 1, 2 * 3 * 4 * 5 * 6 * 7);
}

TEST(Grundy, EveryMethodOnRandomRulesWithEdits)
{
    const std::vector<std::string> mins{"1",     "1",         "1",      "2",          "n/2",          "sqrt(n)",
                                        "1+n%5", "lowbit(n)", "n^2%53", "cycle(1,3)", "(7919n)%(n+1)"};
    const std::vector<std::string> maxes{
        "n",      "n/2",       "n/phi",           "sqrt(n)",         "2^floor(log2(n))-1", "5",      "cycle(4,6)",
        "n^2%17", "lowbit(n)", "n*abs(sin(n/9))", "(n^2%101)*n/101", "n<100 ? n : 7",      "log2(n)"};
    std::mt19937 random(1901);
    const auto below = [&](std::size_t end) { return static_cast<Heap>(random() % end); };

    for (int round = 0; round < 400; ++round) {
        const Heap last = 1 + below(400);
        std::vector<CellChange> edits(below(4));
        for (CellChange& edit : edits) {
            const Heap heap = below(last + 5);
            edit = {below(2) == 0 ? Bound::Min : Bound::Max, heap, below(below(2) == 0 ? 5 : heap + 3) - 1};
        }
        const std::string& min = mins[below(mins.size())];
        const std::string& max = maxes[below(maxes.size())];
        const Rule rule = formulaRule(min, max, edits);
        ASSERT_TRUE(allMethodsGive(bruteValuesOf(rule, last), rule, everyMethod(1 + below(below(2) == 0 ? 8 : 70))))
            << "round " << round << ": " << min << " .. " << max;
    }
}

// Too long for the brute force, so methods that share no code check each other. The values pass 64², 16³ and 2¹⁶.
TEST(Grundy, MethodsAgreeAcrossBlocksThreadsAndTreeLevels)
{
    constexpr Heap last = 140'000;
    const std::vector<CellChange> edits{{Bound::Max, Tuning().blockSize, 3},
                                        {Bound::Min, 4 * Tuning().blockSize + 1, 20'000}};
    for (const auto& [min, max] : {std::pair{"1", "n/2"},
                                   {"1", "n/phi"},
                                   {"1", "n"},
                                   {"1", "n^0.3"},
                                   {"2", "n"},
                                   {"n/2", "n"},
                                   {"sqrt(n)", "n/2"},
                                   {"3", "2n/3"},
                                   {"cycle(1,2)", "9+n%7"}}) {
        for (const Rule& rule : {formulaRule(min, max), formulaRule(min, max, edits)}) {
            const std::vector<Term> expected = valuesOf(rule, last, {.methods = {Method::RangeMexFiled}, .helpers = 0});
            EXPECT_TRUE(allMethodsGive(
                expected, rule,
                {{.helpers = 1}, {.blockSize = 1000, .helpers = 3}, {.methods = {Method::MovingWindow}}}))
                << min << " .. " << max;
        }
    }
}

TEST(Grundy, FilingAllHeapsAgreesWithTheTreeThatStepsBack)
{
    const Rule rule = formulaRule("1 + n^2 % 1009", "(n^2 % 100003) * n / 100003");
    EXPECT_EQ(valuesOf(rule, 100'000, {.methods = {Method::RangeMexFiled}}),
              valuesOf(rule, 100'000, {.methods = {Method::RangeMex}}));
}

TEST(Grundy, HalfRuleFollowsItsPublishedRecurrence)
{
    // OEIS A025480: a(2n) = n, a(2n+1) = a(n).
    const std::vector<Term> g = valuesOf(formulaRule("1", "floor(n/2)"), 300'001);
    for (Term n = 0; 2 * n + 1 < g.size(); ++n) ASSERT_TRUE(g[2 * n] == n && g[2 * n + 1] == g[n]) << n;
}

std::string algorithmFor(const Rule& rule)
{
    return computeGrundy(rule, 200'000, {}, {.blockSize = 1024}).algorithm;
}

TEST(Chooser, PicksTheMethodMadeForEachKindOfRule)
{
    EXPECT_EQ(algorithmFor(formulaRule("1", "2^floor(log2(n))-1")), "Levine's recurrence");
    EXPECT_THAT(algorithmFor(formulaRule("n/2", "n")), testing::EndsWith("running maximum"));
    EXPECT_THAT(algorithmFor(formulaRule("sqrt(n)", "n/2")), testing::EndsWith("moving window"));
    EXPECT_THAT(algorithmFor(formulaRule("1", "1+n%7")), testing::EndsWith("copy of a proved period"));
    EXPECT_THAT(algorithmFor(formulaRule("1+n%5", "(n^2%1009)*n/1009")), testing::EndsWith("range-mex tree"));
    EXPECT_THAT(algorithmFor(formulaRule("(n^2%1009)*n/2018", "n-n%1000")), testing::EndsWith("all heaps filed"));
}

TEST(Chooser, ReturnsToTheFastestMethodAfterAnEdit)
{
    for (const CellChange& edit :
         {CellChange{Bound::Max, 5000, 3}, {Bound::Max, 5001, 2000}, {Bound::Min, 5000, 700}}) {
        const std::string algorithm = algorithmFor(formulaRule("1", "n/2", {edit}));
        EXPECT_THAT(algorithm, testing::EndsWith("then Levine's recurrence"));
        EXPECT_THAT(algorithm, Not(HasSubstr("tree")));
    }
}

TEST(Grundy, HeapZeroAloneNeedsNoBound)
{
    EXPECT_THAT(valuesOf(formulaRule("1/0", "log(0)"), 0), testing::ElementsAre(0));
}

TEST(Grundy, NamesTheFirstBadHeapWhicheverThreadFindsOne)
{
    const Rule rule = formulaRule("n < 5001 ? 1 : 1/0", "sqrt(4998 - n)");
    EXPECT_THAT(errorOf([&] { valuesOf(rule, 50'000, {.blockSize = 100, .helpers = 3}); }),
                testing::StartsWith("max, column 1: no value at n = 4999:"));
    EXPECT_EQ(errorOf([&] { valuesOf(rule, 4998); }), "no error");
}

TEST(Grundy, ACopiedPeriodDoesNotHideABadHeapBehindAnEdit)
{
    const Rule rule = formulaRule("1", "6/(n % 50)", {{Bound::Max, 50, 1}, {Bound::Max, 100, 1}});
    EXPECT_THAT(errorOf([&] { valuesOf(rule, 10'000, {.blockSize = 4}); }), HasSubstr("n = 150"));
}

TEST(Grundy, EveryMethodReportsRisingProgressAndStopsWhenAsked)
{
    for (Tuning tuning : everyMethod(64)) {
        tuning.helpers = 2;
        std::stop_source stop;
        std::vector<double> fractions;
        const Progress progress(stop.get_token(), [&](double fraction) {
            fractions.push_back(fraction);
            if (fraction > 0.3) stop.request_stop();
        });
        EXPECT_THROW(computeGrundy(formulaRule("1", "sqrt(n)"), 40'000, progress, tuning), Cancelled);
        EXPECT_TRUE(std::ranges::is_sorted(fractions));
        EXPECT_LT(fractions.back(), 0.6);
    }
}

} // namespace
} // namespace grundyscope
