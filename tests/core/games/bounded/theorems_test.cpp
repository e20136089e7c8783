// Each theorem that the findings state, against the definition of the game; and a rule outside its hypothesis,
// for which it fails and is not claimed.

#include "core/games/bounded/theorems/rule_class.h"
#include "core/sequence/patterns/self_similarity.h"
#include "tests/core/sequence/patterns/small_rules.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <set>

namespace grundyscope {
namespace {

Classification classOf(const BoundList& max)
{
    return classifyRule(tableRule(max), std::ssize(max) - 1);
}

TermList byLevine(const BoundList& max)
{
    TermList g{0};
    for (Heap n = 1; n < std::ssize(max); ++n) g.push_back(max[n] > max[n - 1] ? max[n] : g[n - max[n] - 1]);
    return g;
}

BoundList regularised(BoundList max)
{
    for (std::size_t n = 1; n < max.size(); ++n) max[n] = std::min(max[n], max[n - 1] + 1);
    return max;
}

/// Whether the partner counts the losing heaps, and tells apart the heaps of one value.
bool partnerTheoremHolds(const BoundList& max)
{
    BoundList min = max;
    for (Heap& bound : min) ++bound;
    const TermList g = bruteValues(max);
    const TermList h = bruteValues(min, BoundList(max.size(), std::ssize(max)));

    std::set<std::pair<Term, Term>> pairs;
    for (std::size_t n = 0; n < g.size(); ++n)
        if (h[n] != std::count(g.begin() + 1, g.begin() + n + 1, 0U) || !pairs.emplace(g[n], h[n]).second) return false;
    return true;
}

TermList byRunningMaximum(const BoundList& min)
{
    TermList g;
    for (Heap n = 0; n < std::ssize(min); ++n)
        g.push_back(n < min[n] ? 0 : 1 + *std::max_element(g.begin(), g.begin() + n - min[n] + 1));
    return g;
}

bool givesJosephusOrder(const TermList& g, Heap step, Heap people)
{
    BoundList circle(people);
    std::iota(circle.begin(), circle.end(), 1);
    for (Heap turn = 1, at = 0; turn <= people; ++turn) {
        at = (at + step - 1) % std::ssize(circle);
        if (g[people * step - circle[at]] != people - turn) return false;
        circle.erase(circle.begin() + at);
    }
    return true;
}

TEST(Theorems, HoldForEverySmallRuleThatIsClassedUnderThem)
{
    int regular = 0;
    int increasing = 0;
    forEachMax(6, [&](const BoundList& max) {
        const Classification kind = classOf(max);
        const TermList g = bruteValues(max);
        ASSERT_EQ(kind.hasPartner, kind.ruleClass == RuleClass::Regular);
        if (kind.ruleClass == RuleClass::General) return;

        ++increasing;
        ASSERT_TRUE(testSelfSimilarity(*makeSeries(g)).holds());
        ASSERT_EQ(bruteValues(regularised(max)), g);
        if (kind.ruleClass != RuleClass::Regular) return;

        ++regular;
        ASSERT_EQ(byLevine(max), g);
        ASSERT_TRUE(partnerTheoremHolds(max));
    });
    EXPECT_EQ(regular, 64);     // Each of six steps is 0 or 1.
    EXPECT_EQ(increasing, 429); // A Catalan number.
}

TEST(Theorems, HoldForLongerRisingRules)
{
    std::mt19937 random(1901);
    for (int trial = 0; trial < 60; ++trial) {
        const BoundList regular = risingMax(random, 120, 1);
        ASSERT_EQ(classOf(regular).ruleClass, RuleClass::Regular);
        ASSERT_EQ(byLevine(regular), bruteValues(regular));
        ASSERT_TRUE(partnerTheoremHolds(regular));

        const BoundList increasing = risingMax(random, 120, 4);
        ASSERT_EQ(bruteValues(regularised(increasing)), bruteValues(increasing));
        ASSERT_TRUE(testSelfSimilarity(*makeSeries(bruteValues(increasing))).holds());
    }
}

TEST(Theorems, TheRecurrenceAndThePartnerFailWhereMaxJumps)
{
    const BoundList max{0, 0, 2};
    EXPECT_NE(byLevine(max), bruteValues(max));
    EXPECT_FALSE(partnerTheoremHolds(max));
    EXPECT_EQ(classOf(max).ruleClass, RuleClass::Increasing);
    EXPECT_FALSE(classOf(max).hasPartner);
}

TEST(Theorems, RegularisingAndSelfSimilarityFailWhereMaxFalls)
{
    EXPECT_NE(bruteValues(regularised({0, 1, 0, 2})), bruteValues({0, 1, 0, 2}));
    EXPECT_EQ(classOf({0, 1, 0, 2}).ruleClass, RuleClass::General);

    EXPECT_EQ(testSelfSimilarity(*makeSeries(bruteValues({0, 1, 0, 0}))).firstFailure, 3);
    EXPECT_EQ(classOf({0, 1, 0, 0}).firstFall, 2);
}

TEST(Theorems, MinimumNimClimbsByItsRunningMaximum)
{
    std::mt19937 random(1902);
    for (int trial = 0; trial < 100; ++trial) {
        BoundList min{1, 2};
        for (Heap n = 2; n <= 40; ++n) min.push_back(1 + random() % (n + 1));
        const BoundList max(min.size(), 40);
        ASSERT_EQ(classifyRule(tableRule(min, max), 40).ruleClass, RuleClass::Minimum);
        ASSERT_EQ(byRunningMaximum(min), bruteValues(min, max));
    }

    const BoundList min(6, 2);
    const BoundList max(6, 3);
    EXPECT_NE(byRunningMaximum(min), bruteValues(min, max));
    EXPECT_EQ(classifyRule(tableRule(min, max), 5).ruleClass, RuleClass::General);
}

TEST(Theorems, ConstantBoundsGiveAStaircaseThatRepeats)
{
    for (Heap least = 1; least <= 6; ++least) {
        for (Heap most = least; most <= 9; ++most) {
            ASSERT_EQ(constantBounds(formulaRule(std::to_string(least), std::to_string(most))), (Bounds{least, most}));
            const TermList g = bruteValues(BoundList(60, least), BoundList(60, most));
            for (Heap n = 0; n < 60; ++n) ASSERT_EQ(g[n], n % (least + most) / least);
        }
    }

    EXPECT_NE(bruteValues({0, 3, 3, 1})[3], 3U);
    EXPECT_FALSE(constantBounds(formulaRule("1", "3", {{Bound::Max, 3, 1}})));
    EXPECT_FALSE(constantBounds(formulaRule("4", "3")));
    EXPECT_FALSE(constantBounds(formulaRule("1", "n < 5000 ? 3 : 4")));
}

TEST(Theorems, AFractionOfTheHeapGivesTheJosephusOrder)
{
    for (Heap step = 2; step <= 7; ++step) {
        ASSERT_EQ(josephusStep(formulaRule("1", "floor(n/" + std::to_string(step) + ")")), step);
        const TermList g = brute::grundy(20 * step, [&](Heap n) { return n / step; });
        for (Heap people = 1; people <= 20; ++people) ASSERT_TRUE(givesJosephusOrder(g, step, people));
    }

    EXPECT_FALSE(givesJosephusOrder(brute::grundy(30, [](Heap n) { return (n + 1) / 3; }), 3, 10));
    for (const char* max : {"floor((n+1)/3)", "2n/5", "n", "3"})
        EXPECT_FALSE(josephusStep(formulaRule("1", max))) << max;
    EXPECT_FALSE(josephusStep(formulaRule("2", "n/3")));
}

TEST(Theorems, TheSquareRootHasAClosedForm)
{
    const auto root = [](Heap n) { return static_cast<Heap>(std::sqrt(static_cast<double>(n))); };
    const auto closedForm = [&](Heap n) {
        Heap x = 2 * root(n) + 1 - (n - root(n) * root(n)) % (root(n) + 1);
        while (x % 2 == 0) x /= 2;
        return (x - 1) / 2;
    };
    const TermList g = brute::grundy(5000, root);
    for (Heap n = 0; n <= 5000; ++n) ASSERT_EQ(g[n], closedForm(n)) << n;
    for (const char* max : {"sqrt(n)", "floor(sqrt(n))"}) EXPECT_TRUE(isMaximumNimOfSquareRoot(formulaRule("1", max)));

    EXPECT_NE(brute::grundy(3, [&](Heap n) { return root(n + 1); })[3], closedForm(3));
    for (const char* max : {"sqrt(n+1)", "ceil(sqrt(n))", "3"})
        EXPECT_FALSE(isMaximumNimOfSquareRoot(formulaRule("1", max))) << max;
    EXPECT_FALSE(isMaximumNimOfSquareRoot(formulaRule("2", "sqrt(n)")));
}

TEST(RuleClass, IsProvedOnlyWhereTheFormulasReachBeyondN)
{
    const auto certaintyOf = [](const Rule& rule) { return classifyRule(rule, 100).certainty; };
    EXPECT_EQ(certaintyOf(formulaRule("1", "n/2")), Certainty::Proved);
    EXPECT_EQ(certaintyOf(formulaRule("n/2", "n")), Certainty::Proved);
    EXPECT_EQ(certaintyOf(formulaRule("1", "n == 500 ? 1 : n/2")), Certainty::Observed);
    EXPECT_EQ(certaintyOf(formulaRule("1", "n < 500 ? 3 : 5")), Certainty::Observed); // No far sample shows its jump.
    EXPECT_EQ(certaintyOf(formulaRule("1", "n/2", {{Bound::Max, 100, 90}})), Certainty::Observed);
}

TEST(RuleClass, SeesOneEditWhereverItFallsInABlock)
{
    for (const Heap heap : {2048, 2049, 2050, 5000}) {
        const auto classWith = [&](const char* min, const char* max, Bound bound, Heap value) {
            return classifyRule(formulaRule(min, max, {{bound, heap, value}}), 5000);
        };
        EXPECT_EQ(classWith("1", "5", Bound::Max, 4).firstFall, heap);
        EXPECT_NE(classWith("1", "5", Bound::Max, 7).ruleClass, RuleClass::Regular);
        EXPECT_EQ(classWith("1", "5", Bound::Min, 2).ruleClass, RuleClass::General);
        EXPECT_EQ(classWith("3", "n", Bound::Max, heap - 1).ruleClass, RuleClass::General);
        EXPECT_TRUE(classWith("3", "n", Bound::Min, 3).hasPartner);
        EXPECT_FALSE(classWith("3", "n", Bound::Min, 5).hasPartner);
    }
}

TEST(SelfSimilarity, AgreesWithDeletingFirstOccurrences)
{
    forEachList(
        7, [](const BoundList&) { return 3; },
        [](const BoundList& list) {
            const TermList g(list.begin(), list.end());
            std::optional<Heap> failure;
            bool isInOrder = true;
            std::set<Term> seen;
            TermList left;
            for (Heap n = 0; n < std::ssize(g) && !failure; ++n) {
                if (!seen.insert(g[n]).second) left.push_back(g[n]);
                if (!std::equal(left.begin(), left.end(), g.begin())) failure = n;
                isInOrder = isInOrder && *seen.rbegin() + 1 == seen.size();
            }
            ASSERT_EQ(testSelfSimilarity(*makeSeries(g)).firstFailure, failure);
            ASSERT_EQ(testSelfSimilarity(*makeSeries(g)).isInOrder, isInOrder);
        });
}

} // namespace
} // namespace grundyscope
