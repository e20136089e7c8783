#include "core/analysis/conjecture/calculated.h"
#include "core/analysis/conjecture/conjecture.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <cmath>

namespace grundyscope {
namespace {

using testing::HasSubstr;

ConjectureVerdict verdictOn(const std::string& text, const std::string& max = "n/2", Heap from = 0)
{
    return testConjecture({text, {{'k', "3"}}, from}, computeResults({.texts = {{"max", max}}}, 200, {}));
}

TEST(Conjectures, FailExactlyWhereTheDefinitionDoes)
{
    const std::vector<Term> g = brute::grundy(200, [](Heap n) { return n / 2; });
    const ConjectureVerdict verdict = verdictOn("g(3n-7) <= g(n) + k");
    std::vector<Heap> failures;
    for (Heap n = 0; n <= 200; ++n) {
        const bool fails = 3 * n - 7 >= 0 && 3 * n - 7 <= 200 && g[3 * n - 7] > g[n] + 3;
        if (fails) failures.push_back(n);
        ASSERT_EQ(verdict.failures->at(n), fails ? 1 : 0) << n;
    }
    EXPECT_EQ(verdict.counterexample, failures.front());
    EXPECT_EQ(verdict.failureCount, std::ssize(failures));
    EXPECT_EQ(verdict.tested, failures.front() - 2); // From n = 3 on.
}

TEST(Conjectures, MarkTheLosingHeapsThatNCounts)
{
    // The losing heaps are 2^n - 1 (Levine), and n^2 - n + 1 meets them only at n = 1, 2 and 3.
    const ConjectureVerdict verdict = verdictOn("zeros(n) = n^2 - n + 1", "n/2", 1);
    EXPECT_EQ(verdict.counterexample, 4);
    EXPECT_EQ(describe(verdict),
              "It fails at n = 4, where zeros(n) is 15 and n^2 - n + 1 is 13. It fails for 4 of the 7 n tested.");
    for (Heap n = 0; n <= 200; ++n) ASSERT_EQ(verdict.failures->at(n), n == 15 || n == 31 || n == 63 || n == 127) << n;

    EXPECT_EQ(verdictOn("g(zeros(n) + 1) < 3").firstMarked, 7);
    EXPECT_EQ(verdictOn("zeros(n-1) < 100").firstMarked, std::nullopt) << "zeros(8) is beyond N";
    EXPECT_EQ(verdictOn("zeros(g(n)) < 7").firstMarked, 6);
    EXPECT_EQ(verdictOn("n < zeros(3)").firstMarked, 7);
    EXPECT_FALSE(verdictOn("n < zeros(3)").countsLosingHeaps);
}

TEST(Conjectures, SkipOnlyWhatTheyReallyAskFor)
{
    EXPECT_EQ(verdictOn("g(2n+1) == g(n)").tested, 100);
    EXPECT_EQ(verdictOn("g(2n+1) = g(n)", "n/2", 90).tested, 10);
    EXPECT_EQ(verdictOn("n > 50 || g(2n+1) == g(n)").tested, 201);
    EXPECT_EQ(verdictOn("g(n) == (n % 2 == 0 ? n/2 : g((n-1)/2))").tested, 201);
    EXPECT_EQ(verdictOn("g(n) = n/2 for n % 2 = 0").tested, 101);
    EXPECT_EQ(verdictOn("zeros(n) == 2^n - 1").tested, 8);
    EXPECT_EQ(verdictOn("g(g(n) + 150) >= 0", "n").tested, 51);
}

TEST(Conjectures, KnowTheBoundsAndGenerations)
{
    EXPECT_FALSE(verdictOn("max(n) == floor(n/2) && min(n) == 1 && max(n, 3) >= 3").counterexample);
    EXPECT_FALSE(verdictOn("generation(n) == log2(lowbit(n+1))").counterexample);
    EXPECT_EQ(verdictOn("g(n) < 1e-30 + n/2 && g(n) < n/2 + (n != 64)").counterexample, 64);
}

TEST(Conjectures, NeverHoldWhenTheyMeanNothing)
{
    EXPECT_THAT(errorOf([] { verdictOn("g(n+500) == 0"); }), HasSubstr("no n from 0 to 200 tests it"));
    EXPECT_THAT(errorOf([] { verdictOn("g(n) + 1"); }), HasSubstr("not a condition"));
    EXPECT_THAT(errorOf([] { verdictOn("g(n/2) >= 0"); }),
                testing::AllOf(HasSubstr("column 1"), HasSubstr("no whole number")));
    EXPECT_THAT(errorOf([] { verdictOn("g(n) == == 1"); }), HasSubstr("statement, column 9"));
    EXPECT_THAT(errorOf([] { verdictOn("g(n) < m"); }), HasSubstr("m has no value"));
    EXPECT_THAT(errorOf([] { testConjecture({"max(n) > 0"}, computeResults({.kind = "octal"}, 9, {})); }),
                HasSubstr("no min(n)"));
}

TEST(Conjectures, ACurveHasAGapWhereItHasNoValue)
{
    const std::vector<double> values =
        curveValues("sqrt(n-1)/k", {{'k', "2"}}, computeResults({}, 9, {}), std::array<Heap, 2>{0, 3});
    EXPECT_TRUE(std::isnan(values[0]));
    EXPECT_DOUBLE_EQ(values[1], std::sqrt(2.0) / 2);
}

} // namespace
} // namespace grundyscope
