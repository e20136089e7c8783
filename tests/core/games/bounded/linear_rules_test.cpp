// The theorems on lines are claimed from the formulas alone, so each is compared with the definition of the game.

#include "core/formula/forms/line.h"
#include "core/games/bounded/theorems/linear_rules.h"
#include "core/games/bounded/theorems/rule_period.h"
#include "core/sequence/patterns/recurrence_search.h"
#include "tests/core/sequence/patterns/small_rules.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// floor((slope·n + offset)/divisor), with 0 < slope < divisor.
struct TestLine {
    Heap slope = 1;
    Heap offset = 0;
    Heap divisor = 2;

    Heap operator()(Heap n) const { return (slope * n + offset + 1000 * divisor) / divisor - 1000; }
    std::string text() const { return fmt::format("floor(({}n + {})/{})", slope, offset, divisor); }
};

TestLine randomLine(std::mt19937& random, Heap largestDivisor)
{
    const auto upTo = [&](Heap most) { return static_cast<Heap>(1 + random() % most); };
    const Heap divisor = 1 + upTo(largestDivisor - 1);
    return {upTo(divisor - 1), upTo(8 * divisor) - 4 * divisor, divisor};
}

constexpr Heap lastTried = 700;

TermList minimumNimBy(const TestLine& min)
{
    return brute::grundy(lastTried, min, [](Heap n) { return n; });
}

bool holdsIn(const TermList& g, const Recurrence& recurrence, Heap n)
{
    const Heap source = recurrence.source(n);
    if (recurrence.factor == 0) return g[recurrence.target(n)] == recurrence.added(n);
    return source >= 0 && source < recurrence.target(n) &&
           g[recurrence.target(n)] == recurrence.factor * g[source] + recurrence.added(n);
}

void expectTrueFromTheirLeastStart(const std::vector<Recurrence>& recurrences, const TermList& g)
{
    for (const Recurrence& recurrence : recurrences) {
        for (Heap n = recurrence.from; recurrence.target(n) < std::ssize(g); ++n)
            ASSERT_TRUE(holdsIn(g, recurrence, n)) << describe(recurrence) << " at " << n;
        if (recurrence.from == 0 || recurrence.target(recurrence.from) >= std::ssize(g)) continue;
        EXPECT_FALSE(holdsIn(g, recurrence, recurrence.from - 1)) << describe(recurrence);
    }
}

void expectEachGivesTheNext(const BoundList& heaps, const Shape::Linear& next)
{
    for (std::size_t at = 1; at < heaps.size(); ++at)
        ASSERT_EQ(heaps[at], std::max(heaps[at - 1] + 1, static_cast<Heap>(heightAt(next, heaps[at - 1]))));
}

TEST(LinearRules, RecurrencesHoldForAnyDenominatorAndOffset)
{
    std::mt19937 random(2001);
    int inOneLine = 0;
    for (int trial = 0; trial < 160; ++trial) {
        const TestLine line = randomLine(random, 24);
        const bool isMax = trial % 2 == 0;
        SCOPED_TRACE((isMax ? "max " : "min ") + line.text());
        const TermList g = isMax ? brute::grundy(lastTried, line) : minimumNimBy(line);
        const Recurrences found =
            recurrencesOf(linearRuleOf(isMax ? formulaRule("1", line.text()) : formulaRule(line.text(), "n")).value());

        expectTrueFromTheirLeastStart(found.byClass, g);
        ASSERT_NE(coverAllHeaps(found.byClass), found.inOneLine.has_value());
        if (!found.inOneLine) continue;
        ++inOneLine;
        for (Heap n = found.inOneLine->from; n <= lastTried; ++n) {
            const std::optional<Heap> source = found.sourceOf(n);
            ASSERT_EQ(g[n], source ? g.at(*source) + (isMax ? 0 : 1) : line(n)) << n;
        }
    }
    EXPECT_GT(inOneLine, 30);
}

TEST(LinearRules, SayALargeDenominatorInOneLine)
{
    const auto linesOf = [](const char* min, const char* max) {
        return recurrencesOf(linearRuleOf(formulaRule(min, max)).value()).lines();
    };
    using testing::ElementsAre;
    EXPECT_THAT(linesOf("1", "n/13"), ElementsAre("g(n) = floor(n/13) if n mod 13 = 0, else g(n - floor(n/13) - 1)"));
    EXPECT_THAT(linesOf("1", "(2n-1)/15"), ElementsAre("g(n) = floor((2n-1)/15) if (2n-1) mod 15 < 2, else "
                                                       "g(n - floor((2n-1)/15) - 1) for n ≥ 2"));
    EXPECT_THAT(linesOf("floor(n/13)", "n"), ElementsAre("g(n) = g(n - floor(n/13)) + 1 for n ≥ 13"));
}

TEST(LinearRules, EachGenerationLiesOnItsRayAndEachLosingHeapGivesTheNext)
{
    std::mt19937 random(2002);
    for (int trial = 0; trial < 80; ++trial) {
        const TestLine max = randomLine(random, 9);
        SCOPED_TRACE(max.text());
        const LinearRule rule = linearRuleOf(formulaRule("1", max.text())).value();
        const TermList g = brute::grundy(lastTried, max);
        const TermList generations = brute::generations(g);
        const std::vector<Ray> rays = raysOf(rule);
        expectEachGivesTheNext(heapsWithValue(g, 0), nextHeapOf(rule));

        for (Heap n = 0; n <= lastTried; ++n) {
            if (g[n] < rule.leastValueOnRays.value() || generations[n] >= Ray::mostListed) continue;
            Heap above = max.slope * n + max.offset;
            Heap below = max.divisor;
            for (Term step = 0; step < generations[n]; ++step) {
                above *= max.divisor - max.slope;
                below *= max.divisor;
            }
            ASSERT_TRUE(above >= 0 && g[n] == above / below) << n;
            ASSERT_NEAR(g[n], rays[generations[n]].slope * static_cast<double>(n), 5) << n;
        }
        EXPECT_DOUBLE_EQ(rule.scale.factor, rays[0].slope / rays[1].slope);
    }

    // Below the least value the closed form fails: under n/2 + 3, heap 1 is new and has the value 1.
    EXPECT_EQ(linearRuleOf(formulaRule("1", "n/2 + 3"))->leastValueOnRays, 6);
    EXPECT_NE(brute::grundy(1, [](Heap n) { return n / 2 + 3; })[1], 3U);
}

TEST(LinearRules, EachStepOfMinimumNimGivesTheNext)
{
    std::mt19937 random(2003);
    for (int trial = 0; trial < 60; ++trial) {
        const TestLine min = randomLine(random, 9);
        SCOPED_TRACE(min.text());
        const TermList g = minimumNimBy(min);
        BoundList starts;
        for (Term value = 0; value <= g.back(); ++value) starts.push_back(heapsWithValue(g, value).at(0));
        expectEachGivesTheNext(starts, nextHeapOf(linearRuleOf(formulaRule(min.text(), "n")).value()));
    }
}

TEST(LinearRules, AreNotClaimedOnceAnEditOrABendBreaksThem)
{
    EXPECT_NE(brute::grundy(20, [](Heap n) { return n == 20 ? 1 : n / 2; })[20], 10U);
    EXPECT_FALSE(linearRuleOf(formulaRule("1", "n/2", {{Bound::Max, 20, 1}})));
    EXPECT_FALSE(losingRunsOf(formulaRule("n/3", "2n/3", {{Bound::Max, 20, 1}})));
    EXPECT_FALSE(linearRuleOf(formulaRule("1", "n < 5000 ? n/2 : n/3")));

    // With a min of 2, new values come too seldom for the rays of n/3.
    EXPECT_LT(std::ranges::max(brute::grundy(300, [](Heap) { return 2; }, [](Heap n) { return n / 3; })), 70U);
    EXPECT_FALSE(linearRuleOf(formulaRule("2", "n/3")));
}

TEST(LosingRuns, FollowEachOtherAsClaimed)
{
    std::mt19937 random(2004);
    int claimed = 0;
    for (int trial = 0; trial < 200; ++trial) {
        TestLine min = randomLine(random, 7);
        const TestLine max = randomLine(random, 7);
        if (trial % 5 == 0) min.slope = 0;
        SCOPED_TRACE(min.text() + " to " + max.text());
        const auto runs = losingRunsOf(formulaRule(min.text(), max.text()));
        if (!runs || runs->from > 300) continue;

        ++claimed;
        const TermList g = brute::grundy(1500, min, max);
        Heap start = runs->from;
        for (Heap n = start; n <= 1500; ++n) {
            const WideHeap end = std::max<WideHeap>(start, heightAt(runs->end, start));
            ASSERT_EQ(g[n] == 0, n >= start) << n;
            if (n == end) start = static_cast<Heap>(heightAt(runs->next, end));
        }
        const auto rest = [](const TestLine& line) {
            return 1 - static_cast<double>(line.slope) / static_cast<double>(line.divisor);
        };
        EXPECT_NEAR(runs->growth.factor, 1 / rest(min) / rest(max), 1e-9);
    }
    EXPECT_GT(claimed, 60);
}

TEST(LosingRuns, AreNotClaimedWhereHeapsWithNoMoveKeepComing)
{
    const TermList g = brute::grundy(101, [](Heap n) { return (n + 1) / 2; }, [](Heap n) { return n / 2; });
    for (Heap n = 1; n <= 101; n += 2) ASSERT_EQ(g[n], 0U);
    EXPECT_FALSE(losingRunsOf(formulaRule("n/2", "n/2")));
    EXPECT_FALSE(losingRunsOf(formulaRule("n/2", "n/3")));
}

void expectPeriodOf(const std::string& min, const std::string& max, const TermList& g)
{
    SCOPED_TRACE(min + " to " + max);
    const RulePeriod proved = rulePeriodOf(formulaRule(min, max), 1).value();
    const auto [length, start, saltus, certainty] = proved.period;
    for (Heap n = 0; n + length < std::ssize(g); ++n) {
        ASSERT_EQ(proved.valueOf(n), g[n]);
        ASSERT_TRUE(n < start - 1 || (g[n + length] == g[n] + saltus) == (n >= start)) << n;
    }
    const std::vector<Recurrence> forms = closedFormsOf(proved.period, proved.valueOf);
    expectTrueFromTheirLeastStart(forms, g);
    EXPECT_TRUE(length > largestRecurrenceBase || coverAllHeaps(forms));
}

TEST(RulePeriods, AndTheirClosedFormsAgreeWithTheGame)
{
    for (Heap gap = 0; gap <= 4; ++gap) {
        const std::string text = fmt::format("n - {}", gap);
        const auto belowHeap = [&](Heap n) { return n - gap; };
        expectPeriodOf(text, "n", brute::grundy(200, belowHeap, [](Heap n) { return n; }));
        for (Heap least = 1; least <= 4; ++least)
            expectPeriodOf(std::to_string(least), text, brute::grundy(200, [&](Heap) { return least; }, belowHeap));
    }

    std::mt19937 random(2005);
    for (int trial = 0; trial < 30; ++trial) {
        const std::array<Heap, 2> cycle{Heap(random() % 8), Heap(random() % 8)};
        expectPeriodOf("1", fmt::format("cycle({}, {})", cycle[0], cycle[1]),
                       brute::grundy(500, [&](Heap n) { return cycle[n % 2]; }));
    }

    EXPECT_NE(brute::grundy(9, [](Heap n) { return n == 9 ? 1 : n; })[9], 9U);
    EXPECT_FALSE(rulePeriodOf(formulaRule("1", "n", {{Bound::Max, 9, 1}}), 100));
}

} // namespace
} // namespace grundyscope
