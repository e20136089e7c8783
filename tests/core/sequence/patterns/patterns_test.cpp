#include "core/games/bounded/theorems/rule_period.h"
#include "core/grundy/grundy.h"
#include "core/rules/repeating_edits.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/recurrence_search.h"
#include "tests/core/sequence/patterns/small_rules.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

std::optional<Period> periodByTrial(const TermList& g)
{
    const Heap size = std::ssize(g);
    for (Heap length = 1; 4 * length <= size - size / 4; ++length) {
        const Nimber saltus = Nimber{g.back()} - g[size - 1 - length];
        Heap start = size - length;
        while (start > 0 && Nimber{g[start - 1 + length]} - g[start - 1] == saltus) --start;
        if (start <= size / 4) return Period{length, start, saltus};
    }
    return std::nullopt;
}

std::optional<Period> periodOf(const std::string& min, const std::string& max, Heap lastHeap)
{
    const Rule rule = formulaRule(min, max);
    const auto proved = rulePeriodOf(rule, lastHeap + 1);
    return proved ? proved->period : observePeriod(*computeGrundy(rule, lastHeap).terms);
}

std::vector<std::string> recurrencesOf(const std::string& min, const std::string& max, Heap lastHeap)
{
    std::vector<std::string> found;
    for (const Recurrence& recurrence :
         findRecurrences(*computeGrundy(formulaRule(min, max), lastHeap).terms, RecurrenceSearch::All))
        found.push_back(describe(recurrence).plain());
    return found;
}

TEST(Period, ObservedIsTheLeastThatTrialFinds)
{
    std::mt19937 random(1903);
    int periodic = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const std::size_t length = 1 + random() % 14;
        const Term saltus = random() % 3;
        TermList g(16 + random() % 70);
        for (std::size_t n = 0; n < g.size(); ++n) g[n] = n < length ? random() % 2 : g[n - length] + saltus;
        if (trial % 2 == 0) g[random() % g.size()] += 1;

        const std::optional<Period> expected = periodByTrial(g);
        periodic += expected ? 1 : 0;
        ASSERT_EQ(observePeriod(*makeSeries(g)), expected) << testing::PrintToString(g);
    }
    EXPECT_GT(periodic, 1000);
    EXPECT_LT(periodic, 2500);
}

TEST(Period, ProvedOnFewTermsHoldsOnMany)
{
    std::mt19937 random(1904);
    for (int trial = 0; trial < 25; ++trial) {
        const BoundList cycle{Heap(random() % 7), Heap(random() % 7), Heap(random() % 7)};
        const std::string max =
            "cycle(" + std::to_string(cycle[0]) + "," + std::to_string(cycle[1]) + "," + std::to_string(cycle[2]) + ")";
        std::optional<Period> expected = periodByTrial(brute::grundy(1500, [&](Heap n) { return cycle[n % 3]; }));
        ASSERT_TRUE(expected) << max;
        expected->certainty = Certainty::Proved;
        ASSERT_EQ(periodOf("1", max, 5), expected) << max;
    }
}

TEST(Period, IsOnlyObservedWhereTheFormulasProveNothing)
{
    EXPECT_EQ(periodOf("1", "n < 5000 ? 3 : n/2", 1000), (Period{4, 0, 0, Certainty::Observed}));
    EXPECT_EQ(periodOf("1", "n < 5000 ? 3 : n/2", 10'000), std::nullopt);
    EXPECT_EQ(periodOf("n < 5000 ? 2 : 3", "n", 1000), (Period{2, 0, 1, Certainty::Observed}));
    EXPECT_EQ(periodOf("1", "floor(log2(n))", 1023), std::nullopt);
    EXPECT_EQ(periodOf("1", "n < 5000 ? n : 1 + n/2", 10), std::nullopt);
    EXPECT_EQ(periodOf("1", "10^12", 10), (Period{1'000'000'000'001, 0, 0, Certainty::Proved}));
}

TEST(Period, OfEditsMustShowTwice)
{
    const auto editsOf = [](const BoundList& values) {
        std::vector<CellChange> changes{{Bound::Max, 2, 9}};
        for (Heap at = 0; at < std::ssize(values); ++at) changes.push_back({Bound::Max, 10 + at, values[at]});
        return findRepeatingEdits(Edits().with(changes));
    };
    const auto repeating = editsOf({4, 6, 4, 6, 4});
    ASSERT_TRUE(repeating);
    EXPECT_EQ(repeating->length, 2);
    EXPECT_EQ(repeating->cells, (HeapRange{10, 14}));
    EXPECT_FALSE(editsOf({4, 6, 5, 4, 6}));
    EXPECT_FALSE(editsOf({4, 4}));
}

TEST(Recurrences, AreFoundAndWrittenAsPeopleDo)
{
    EXPECT_THAT(recurrencesOf("1", "n/2", 200), ElementsAre("g(2n) = n", "g(2n+1) = g(n)"));
    EXPECT_THAT(recurrencesOf("1", "2n/3", 200), ElementsAre("g(3n) = 2n", "g(3n+1) = g(n)", "g(3n+2) = 2n+1"));
    EXPECT_THAT(recurrencesOf("1", "lowbit(n)-1", 200), ElementsAre("g(2n) = g(n) + 1 for n ≥ 1", "g(2n+1) = 0"));
    EXPECT_THAT(recurrencesOf("lowbit(n)", "lowbit(n)", 200), ElementsAre("g(2n) = g(n)", "g(2n+1) = 1 - g(n)"));
    EXPECT_THAT(recurrencesOf("1", "n", 200), ElementsAre("g(n) = n"));
    EXPECT_THAT(recurrencesOf("1", "n/10", 1000), testing::IsSupersetOf({"g(10n) = n", "g(10n+4) = g(9n+3)"}));
}

TEST(Recurrences, MayStartLateAndAreTheFewestThatCoverTheirHeaps)
{
    EXPECT_THAT(recurrencesOf("1", "n/2 + 3", 1000),
                ElementsAre("g(2n) = n+3 for n ≥ 3", "g(2n+1) = g(n-3) for n ≥ 3"));
    EXPECT_THAT(recurrencesOf("1", "n == 41 ? 3 : n/2", 1000),
                ElementsAre("g(2n) = n for n ≥ 32", "g(2n+1) = g(n) for n ≥ 32"));

    TermList g;
    for (Term n = 0; n < 400; ++n) g.push_back(n % 4 * (n % 3 == 0 ? 0 : 1));
    const auto found = findRecurrences(*makeSeries(g), RecurrenceSearch::ClosedForms);
    EXPECT_TRUE(coverAllHeaps(found));
    EXPECT_EQ(found.size(), 8U); // 3n, 4n, and the other six classes of 12.
}

TEST(Recurrences, ThatOnlyDodgeALateEditAreNotListed)
{
    for (const char* max : {"n == 700 ? 349 : n/2", "n == 901 ? n : n/2"})
        EXPECT_THAT(recurrencesOf("1", max, 1000), IsEmpty()) << max;
}

TEST(Recurrences, AreFoundAmongManyThatFitTheSamples)
{
    // The values come in long runs, so g(9n+7) = g(2n) holds at nearly every n too.
    EXPECT_THAT(recurrencesOf("n/3", "2n/3", 100'000),
                testing::IsSupersetOf({"g(9n+7) = g(2n+2)", "g(9n+8) = g(2n+2)"}));
}

TEST(Recurrences, NeedEnoughTermsAndAllOfThem)
{
    EXPECT_THAT(recurrencesOf("1", "n/2", 12), IsEmpty());
    for (const char* broken : {"2000", "3456", "5000"})
        EXPECT_THAT(recurrencesOf("1", std::string("n == ") + broken + " ? 1 : n/2", 5000), Not(Contains("g(2n) = n")));
}

TEST(Recurrences, ThatAreReportedHoldAtEveryHeap)
{
    std::mt19937 random(1905);
    std::size_t reported = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const Heap divisor = 2 + random() % 5;
        const Heap slope = 1 + random() % (divisor - 1);
        const Heap offset = random() % 3;
        const Heap edited = random() % 800;
        const TermList g = brute::grundy(400, [&](Heap n) { return n == edited ? 2 : (slope * n - offset) / divisor; });

        for (const Recurrence& found : findRecurrences(*makeSeries(g), RecurrenceSearch::All)) {
            ++reported;
            for (Heap n = found.from; found.target(n) <= 400; ++n)
                ASSERT_EQ(g[found.target(n)], found.factor * g.at(found.source(n)) + found.added(n)) << describe(found);
        }
    }
    EXPECT_GT(reported, 60U);
}

} // namespace
} // namespace grundyscope
