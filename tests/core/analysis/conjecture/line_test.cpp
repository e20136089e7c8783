#include "core/analysis/conjecture/line.h"
#include "core/analysis/conjecture/line_findings.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

#include <numeric>

namespace grundyscope {
namespace {

using testing::ElementsAreArray;
using testing::HasSubstr;

Scope scopeOfMax(const std::string& max, Heap lastHeap, Surroundings surroundings = {})
{
    return {computeResults({.texts = {{"max", max}}}, lastHeap, {}), std::move(surroundings)};
}

TEST(Sequences, GiveTheOrderInWhichPeopleLeaveACircle)
{
    std::vector<std::int64_t> circle(41), leavesAs(41);
    std::iota(circle.begin(), circle.end(), 0);
    for (std::size_t at = 0, turn = 1; !circle.empty(); ++turn) {
        at = (at + 2) % circle.size();
        leavesAs[circle[at]] = static_cast<std::int64_t>(turn);
        circle.erase(circle.begin() + static_cast<std::ptrdiff_t>(at));
    }
    const CalculatedPointer order = calculate({"41 - g(123 - n)", {}, 1, 41}, scopeOfMax("n/3", 123));
    EXPECT_THAT(order->terms(), ElementsAreArray(leavesAs));
}

TEST(Sequences, RunWhereTheirHeapsAreAndSeeAPinnedRule)
{
    const auto halves = brute::grundy(90, [](Heap n) { return n / 2; });
    const auto thirds = brute::grundy(90, [](Heap n) { return n / 3; });
    const Scope scope = scopeOfMax("n/2", 90, {.pinned = {{.texts = {{"max", "n/3"}}}}});
    const CalculatedPointer sequence = calculate({"g(n-2) - pin1(2n)"}, scope);
    ASSERT_EQ(sequence->indices(), (HeapRange{2, 45}));
    for (Heap n = 2; n <= 45; ++n) EXPECT_EQ(sequence->at(n), Heap{halves[n - 2]} - Heap{thirds[2 * n]}) << n;
    EXPECT_EQ(scope.table("pin1", {}), scope.table("pin1", {}));
    EXPECT_THROW(calculate({"pin2(n)"}, scope), InputError);
}

TEST(Sequences, FirstAndMexFollowTheirDefinitions)
{
    const auto g = brute::grundy(90, [](Heap n) { return n / 3; });
    const CalculatedPointer firsts = calculate({"first(n)"}, scopeOfMax("n/3", 90));
    ASSERT_EQ(firsts->indices().last, std::ranges::max(g));
    for (Heap v = 0; v <= firsts->indices().last; ++v) EXPECT_EQ(firsts->at(v), std::ranges::find(g, v) - g.begin());
    EXPECT_FALSE(testConjecture({"g(n) = mex(g(n-1), g(n-2), g(n-3))"}, scopeOfMax("3", 90)).counterexample);
    EXPECT_TRUE(testConjecture({"g(n) = mex(g(n-1), g(n-2))"}, scopeOfMax("3", 90)).counterexample);
}

TEST(LineKinds, AConditionAWholeFormulaAndAnyOther)
{
    const Scope scope = scopeOfMax("n/2", 50);
    EXPECT_TRUE(std::holds_alternative<ConjectureVerdict>(workOutLine("g(n) <= n", {}, scope)));
    EXPECT_TRUE(std::holds_alternative<CalculatedPointer>(workOutLine("g(n) - n", {}, scope)));
    EXPECT_TRUE(std::holds_alternative<DrawnAsCurve>(workOutLine("sqrt(n)", {}, scope)));
    EXPECT_THAT(std::get<DrawnAsCurve>(workOutLine("g(n)/2", {}, scope)).whyNoSequence, HasSubstr("whole"));
}

TEST(Verdicts, CountTheFailuresAndSayFromWhereItHolds)
{
    const auto g = brute::grundy(200, [](Heap n) { return n / 2; });
    Heap failures = 0, last = 0;
    for (Heap n = 0; n <= 200; ++n)
        if (g[n] + 20 > n) ++failures, last = n;
    const ConjectureVerdict verdict = testConjecture({"g(n) + 20 <= n"}, scopeOfMax("n/2", 200));
    EXPECT_EQ(verdict.failureCount, failures);
    EXPECT_EQ(verdict.holdsFrom, last + 1);
}

TEST(Verdicts, NameTheSecondLetterAtTheFirstFailure)
{
    const auto g = brute::grundy(60, [](Heap n) { return n / 2; });
    const auto firstFailure = [&] {
        for (Heap n = 0;; ++n)
            for (Heap m = 0; m <= n; ++m)
                if (g[n + m] > g[n] + g[m] + 1) return std::pair(n, m);
    };
    const auto [n, m] = firstFailure();
    const ConjectureVerdict verdict = testConjecture({"g(n+m) <= g(n) + g(m) + 1 for m = 0..n"}, scopeOfMax("n/2", 60));
    EXPECT_EQ(verdict.counterexample, n);
    EXPECT_EQ(verdict.at, std::pair('m', m));
}

TEST(FindingsOfALine, APeriodMayFallAndStartsNoSoonerThanTheTerms)
{
    const Scope scope = scopeOfMax("3", 200);
    EXPECT_EQ(findStructure(calculate({"g(n-7) - n"}, scope)).period, (Period{4, 7, -4}));
    EXPECT_EQ(findStructure(calculate({"g(n) + g(n+2)"}, scope)).period, (Period{2, 0, 0}));
    EXPECT_FALSE(findStructure(calculate({"g(n)"}, scopeOfMax("n/2", 200))).period);
    EXPECT_NE(findStructure(calculate({"g(n) + 10^12"}, scope)).whyNotSought, "");
}

TEST(FindingsOfALine, EachRecurrenceHoldsOnTheTermsThemselves)
{
    int found = 0;
    for (const char* text : {"g(n-1) + 1", "g(n) - 5", "g(n-9)", "2*g(n+1) - 70", "n - g(n)"}) {
        const CalculatedPointer f = calculate({text}, scopeOfMax("n/2", 600));
        for (const Recurrence& each : findStructure(f).recurrences.byClass) {
            ++found;
            for (Heap n = each.from; each.target(n) <= f->indices().last; ++n) {
                ASSERT_TRUE(f->indices().contains(each.target(n)));
                ASSERT_TRUE(each.factor == 0 || f->indices().contains(each.source(n)));
                const Heap earlier = each.factor == 0 ? 0 : f->at(each.source(n));
                ASSERT_EQ(f->at(each.target(n)), each.factor * earlier + each.added(n)) << text;
            }
        }
    }
    EXPECT_GE(found, 6);
}

} // namespace
} // namespace grundyscope
