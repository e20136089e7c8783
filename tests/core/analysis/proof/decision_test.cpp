#include "core/analysis/conjecture/decision.h"
#include "core/analysis/findings/statements.h"
#include "tests/core/analysis/proof/sample_rules.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::Contains, testing::ElementsAre, testing::HasSubstr, testing::Not;

ConjectureVerdict decided(const RuleInput& rule, const std::string& text, Heap from = 0, const Progress& progress = {})
{
    const Scope scope(computeResults(rule, 200, {}));
    const ConjectureTest test{.text = text, .parameters = {{'k', "3"}}, .from = from, .goesOnToProof = true};
    return decideConjecture(testConjecture(test, scope), test, scope, progress);
}

RuleInput underMax(const std::string& max)
{
    return {.texts = {{"max", max}}};
}

RuleInput underMin(const std::string& min)
{
    return {.texts = {{"min", min}}};
}

TEST(Decisions, ProveWhatIsKnownOfEachKindOfGame)
{
    const RuleInput golden = underMax("floor((n+3)/phi^2)-1"), takes{.kind = "takes", .texts = {{"takes", "1, 3, 4"}}};
    RuleInput edited = underMax("n/2");
    edited.edits = Edits().with({{Bound::Max, 9, 2}});
    const std::vector<std::pair<RuleInput, std::string>> theorems{
        {underMax("3n/4"), "zeros(n) = (4^n - 1)/3"},
        {underMax("n/2"), "g(5n+4) = 5g(n) + 2"},
        {underMax("n/2"), "g(n) = ((n+1)/lowbit(n+1) - 1)/2"},
        {underMax("n/2"), "g(2n-k) = g(n-2)"},
        {underMax("n/4"), "first(n) = 4n"},
        {underMax("n/5"), "g(n) <= max(n)"},
        {underMax("n/4"), "zeros(n) >= (4/3)^n - 1"},
        {edited, "g(2n+1) = g(n) for n >= 12"},
        {underMin("n/2"), "g(n) = bitlength(n)"},
        {underMin("floor(sqrt(n))"), "g(n^2+n) = 2n"},
        {underMax("sqrt(n)"), "g(4n^2+2n) = n"},
        {underMax("(sqrt(8n+1)-1)/2"), "2zeros(n) = n^2 + 3n"},
        {golden, "zeros(n) = fibonacci(n+2) - 1"},
        {takes, "g(n^2) != 3 or n % 7 = 0 or g(n) = g(n+7)"},
        {underMax("n/phi"), "g(floor(n*phi) + 1) = n"},
        {underMax("n/phi"), "first(n) = ceil(n*phi)"},
        {underMax("sqrt(n)"), "g(n^2+2n) <= n"},
        {underMax("sqrt(n)"), "g(n) <= n/10 + 3"},
        {underMax("2n"), "first(n) + generation(n) = n"},
        {golden, "zeros(n+3) = 2zeros(n+1) + zeros(n) + 2"},
        {underMin("n/4"), "g(n) <= 3log2(n) + 1 for n >= 1"},
        {underMin("floor(sqrt(n))"), "g(n+1) <= g(n) + 1"},
        {takes, "zeros(2n) = 7n"},
        {takes, "g(n + period) = g(n)"},
        {underMax("1000000000"), "g(n) = n % 1000000001"},
        {underMax("xor(n, 5)"), "g(n) <= n"},
        {underMax("xor(n, 5)"), "isprime(n) <= g(n) + 1 for 3 <= n < 100"},
        {underMax("n/2"), "g(10^30) = 5*10^29"}};
    for (const auto& [rule, text] : theorems) {
        const ConjectureVerdict verdict = decided(rule, text);
        EXPECT_TRUE(verdict.proof && verdict.certainty == Certainty::Proved) << text << ": " << describe(verdict);
    }
}

TEST(Decisions, WriteAProofForAPerson)
{
    const ConjectureVerdict verdict = decided(underMax("n/2"), "g(3n+2) = 3g(n) + 1");
    EXPECT_EQ(describe(verdict), "It holds for all n. That is proved by induction.");
    const std::vector<std::string> lines = verdict.proof->lines();
    EXPECT_THAT(lines, Contains(HasSubstr("g(2j) = j, g(2j+1) = g(j)")));
    EXPECT_THAT(
        std::span(lines).last(2),
        ElementsAre("  Case n = 2m. We have g(6m+2) = 3m + 1 and g(2m) = m, by Lemma 1. So both sides are 3m + 1.",
                    "  Case n = 2m + 1. We have g(6m+5) = g(3m+2) and g(2m+1) = g(m), by Lemma 1. So the claim "
                    "reads: g(3m+2) = 3g(m) + 1. That holds by the claim for m."));
    EXPECT_THAT(decided(underMax("3n/4"), "zeros(n) = (4^n - 1)/3").proof->latex(), HasSubstr("(4^{n-1} - 1)/3"));
}

TEST(Decisions, SayForWhichNAProofHolds)
{
    EXPECT_EQ(describe(decided(underMax("n/2"), "g(n) != g(n+1)", 5)), "It holds for all n ≥ 5. That is proved.");
    EXPECT_EQ(describe(decided(underMax("n/2"), "g(n) < 600 for n <= 1000")),
              "It holds for each n from 0 to 1000. That is proved by computation.");
}

TEST(Decisions, DoNotSayAllNOfAClaimOnSome)
{
    for (const char* text : {"g(n) = n/2 for n % 2 = 0", "g(5-n) <= 2", "g(n) = 0 for n = 3 or n = 7"})
        EXPECT_THAT(describe(decided(underMax("n/2"), text)), HasSubstr("every n that it applies to")) << text;
    EXPECT_THAT(describe(decided(underMax("n/2"), "g(n) = -1 for g(n) > n")), HasSubstr("there may be none"));
    EXPECT_THROW(decided(underMax("n/2"), "g(-n-1) = 5"), Untested);
    EXPECT_THROW(decided(underMax("n/2"), "g(n) = 7 for n > 5 and n < 3"), Untested);
}

TEST(Decisions, RewriteNoFurtherThanTheOtherSide)
{
    for (const char* text : {"g(n+4) = g(n) for n > 100", "g(n) = g(n+4) for n > 100"})
        EXPECT_EQ(decided(underMax("3"), text).proof->lines().back(),
                  "  We have g(n+4) = g(n), by Lemma 1. So both sides are g(n).");
}

TEST(Decisions, RefuteBeyondN)
{
    // Under n/2 the heap 2n is the first with the value n, and 2^j − 1 is losing heap number j (Levine).
    const ConjectureVerdict generation = decided(underMax("n/2"), "generation(n) < 40");
    EXPECT_EQ(generation.certainty, Certainty::Proved);
    EXPECT_EQ(describe(generation),
              "It holds for all 201 tested with heaps up to N, but fails at n = 1,099,511,627,775, "
              "where generation(n) is 40. A smaller n may fail too.");
    const ConjectureVerdict near = decided(underMax("n/2"), "g(n) < 600");
    EXPECT_EQ(near.farCounterexample, "1200");
    EXPECT_TRUE(near.isFirstFailure);
    EXPECT_EQ(decided(underMin("n/2"), "g(n) <= 100").farCounterexample, mpz_class(mpz_class(1) << 100).get_str());
    EXPECT_EQ(decided(underMax("n/2"), "g(2n) = n + (n = 10^25 + 7)").farCounterexample, "10000000000000000000000007");
    EXPECT_EQ(decided(underMax("n/2"), "g(n) < 600 for n <= 1200").farCounterexample, "1200");
    EXPECT_TRUE(decided(underMax("n/2"), "g(n) + sin(n) < 10^6").fails()) << "no proof could speak of it";
    EXPECT_TRUE(decided(underMax("n/2"), "n <= 1000k for k && n > 0").fails()) << "the claim is no part of its for";
    EXPECT_TRUE(decided(underMin("n/3"), "g(n) = g(n+1) for n > 10^15").fails());
    EXPECT_TRUE(decided(underMax("n/4"), "zeros(n) % 1000 != 999").fails());
    EXPECT_TRUE(decided(underMax("sqrt(n)"), "g(n) < 10^15").fails());
    EXPECT_TRUE(decided(underMax("log2(n)"), "g(n) < 30").fails());
    EXPECT_TRUE(decided(underMax("n/2"), "1100 <= n <= 1300 implies g(n) < 600").fails())
        << "201 n, as many as were tested";
}

TEST(Decisions, DoNotMistakeAHugeMinForASmallerOne)
{
    EXPECT_EQ(decided(underMin("2^n"), "min(n) <= 2^52 for n <= 100").farCounterexample, "53");
    EXPECT_FALSE(decided(underMin("2^n"), "min(n) = 2^n").fails());
    for (const char* isFalse : {"min(n) <= 2^52", "min(n) <= 2^63 for n <= 100"})
        EXPECT_FALSE(decided(underMin("n = 7 ? inf : 1"), isFalse).proof) << isFalse;
    EXPECT_FALSE(decided(underMin("n = 7 ? inf : 1"), "n = 7 implies min(n) > 2^60").fails());
}

TEST(Decisions, ReadAAsGWithoutAFile)
{
    EXPECT_TRUE(decided(underMax("n/2"), "a(2n+1) = g(n)").proof);
    EXPECT_EQ(decided(underMax("n/2"), "a(n) < 600").sides, "a(n) is 600");
}

TEST(Decisions, FollowAnEditBeyondN)
{
    SampleRule rule = namedRules()[0];
    rule.edits = {{Bound::Max, 901, 1}};
    const std::vector<std::uint32_t> g = rule.values(1000);
    Heap first = 0;
    while (g[2 * first + 1] == g[first]) ++first;
    EXPECT_EQ(decided(rule.results()->input(), "g(2n+1) = g(n)").farCounterexample, std::to_string(first));
}

TEST(Decisions, NameWhatStoodInTheWay)
{
    const auto obstacle = [](const RuleInput& rule, const std::string& text) {
        const ConjectureVerdict verdict = decided(rule, text);
        EXPECT_EQ(verdict.certainty, Certainty::Observed) << text;
        return verdict.obstacle;
    };
    EXPECT_EQ(obstacle(underMax("lowbit(n)-1"), "g(3n) = g(n)"), "no recurrence or period of this game is proved");
    EXPECT_THAT(obstacle(underMax("n/2"), "gcd(g(n), 1) = 1"), HasSubstr("cannot reason about"));
    EXPECT_THAT(obstacle(underMax("n/2"), "g(n) <= n + m for m = 0..3"), HasSubstr("second letter"));
    EXPECT_THAT(obstacle(underMin("n/2"), "zeros(n) = 0"), HasSubstr("no theorem on zeros"));
    EXPECT_THAT(obstacle(underMax("n/2"), "g(n) >= 0 + 0/(n - 10^9)"), Not(testing::IsEmpty()))
        << "it has no value at one n";
    EXPECT_EQ(obstacle(underMax("n/2"), "log2(g(n)) <= n for n > 255 or n = 2"), "it has no value at n = 511");
    EXPECT_THROW(decided(underMax("lowbit(n)-1"), "g(n + 10^12) < 99"), Untested);
}

TEST(Decisions, StopWhenAsked)
{
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(decided(underMax("n/2"), "g(3n+2) = 3g(n) + 1", 0, Progress(stop.get_token())), Cancelled);
}

TEST(Decisions, TurnTheProgramsOwnGuessesIntoTheorems)
{
    RuleInput rule = underMax("n/2");
    rule.edits = Edits().with({{Bound::Max, 9, 2}});
    EXPECT_EQ(findStructure(*computeResults(rule, 2000, {}), {}).recurrences.certainty, Certainty::Proved);

    const Findings golden = findStructure(*computeResults(underMax("floor((n+3)/phi^2)-1"), 2000, {}), {});
    const std::vector<Statement> statements = statementsOf(golden);
    const auto losing = std::ranges::find(statements, "A recurrence for the losing heaps",
                                          [](const Statement& each) { return each.title.plain(); });
    ASSERT_NE(losing, statements.end());
    EXPECT_EQ(losing->certainty, Certainty::Proved);
}

} // namespace
} // namespace grundyscope
