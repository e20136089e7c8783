#include "core/games/families.h"
#include "core/games/play/game_sum.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace grundyscope {
namespace {

using testing::HasSubstr;

RuleInput takesRule(const std::string& takes, const std::string& min = "1", const std::string& max = "n")
{
    return {.kind = "takes", .texts = {{"min", min}, {"max", max}, {"takes", takes}}};
}

bool isPrimeByTrial(Heap number)
{
    for (Heap factor = 2; factor * factor <= number; ++factor)
        if (number % factor == 0) return false;
    return number > 1;
}

bool isSquareByTrial(Heap number)
{
    Heap root = 0;
    while (root * root < number) ++root;
    return root * root == number;
}

/// The values of all three variants, and the moves of a few heaps.
void expectGame(RuleInput rule, Heap last, const brute::Allows& allows)
{
    SCOPED_TRACE(describe(rule));
    const HeapGamePointer game = makeGame({rule});
    EXPECT_EQ(termsOf(*game->values(last, {}).terms, {0, last}), brute::normalValues(last, allows));
    for (const Heap heap : {Heap{0}, last / 3, last}) {
        std::vector<Move> expected;
        for (Heap take = 1; take <= heap; ++take)
            if (allows(heap, take)) expected.push_back({.take = take});
        EXPECT_EQ(firstMovesOf(game->optionsOf(heap, heap + 1), heap, heap + 1), expected) << heap;
    }
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        rule.variant = variant;
        EXPECT_EQ(termsOf(*makeGame({rule})->values(last, {}).terms, {0, last}),
                  (variant == Variant::Pass ? brute::passValues : brute::misereValues)(last, allows));
    }
}

TEST(TakeSets, EachFormAgreesWithTheDefinition)
{
    expectGame(takesRule("{1, 3, 4}"), 200, [](Heap, Heap t) { return t == 1 || t == 3 || t == 4; });
    expectGame(takesRule("{}"), 20, [](Heap, Heap) { return false; });
    expectGame(takesRule("2..3, 7"), 0, [](Heap, Heap) { return false; });
    expectGame(takesRule("1, n/2"), 200, [](Heap n, Heap t) { return t == 1 || 2 * t == n; });
    expectGame(takesRule("n/3..n/2, 2"), 200, [](Heap n, Heap t) { return t == 2 || (3 * t >= n && 2 * t <= n); });
    expectGame(takesRule("j^2 for j = 1.."), 200, [](Heap, Heap t) { return isSquareByTrial(t); });
    expectGame(takesRule("3j for j = 1..5"), 200, [](Heap, Heap t) { return t % 3 == 0 && t <= 15; });
    expectGame(takesRule("n - 2^j for j = 0..9"), 200,
               [](Heap n, Heap t) { return std::has_single_bit<std::uint64_t>(n - t); });
    expectGame(takesRule("t != 2 && t != 3 && t != 7"), 300, [](Heap, Heap t) { return t != 2 && t != 3 && t != 7; });
    expectGame(takesRule("isprime(t) except 2, 5"), 200,
               [](Heap, Heap t) { return isPrimeByTrial(t) && t != 2 && t != 5; });
    expectGame(takesRule("gcd(n, t) == 1"), 200, [](Heap n, Heap t) { return std::gcd(n, t) == 1; });
}

TEST(TakeSets, CombineWithBoundsAndEdits)
{
    expectGame(takesRule("isprime(t)", "3", "n/2"), 300,
               [](Heap n, Heap t) { return isPrimeByTrial(t) && t >= 3 && 2 * t <= n; });
    expectGame(takesRule("t % 2 == 1", "2", "9"), 300, [](Heap, Heap t) { return t % 2 == 1 && t >= 2 && t <= 9; });
    expectGame(takesRule("1..n except 4", "n % 5", "n^2 % 61"), 300,
               [](Heap n, Heap t) { return t != 4 && t >= n % 5 && t <= n * n % 61; });
    RuleInput edited = takesRule("1, 3, 4");
    edited.edits = Edits().with({{Bound::Max, 10, 2}, {Bound::Min, 150, 4}});
    expectGame(edited, 900, [](Heap n, Heap t) {
        return (t == 1 && n != 150) || (t == 3 && n != 10 && n != 150) || (t == 4 && n != 10);
    });
}

TEST(TakeSets, DivisorsAreSievedOnlyWhereTheFormShowsThem)
{
    expectGame(takesRule("n % t == 0 && t < n"), 400, [](Heap n, Heap t) { return n % t == 0 && t < n; });
    expectGame(takesRule("isprime(t) && 0 == n % t, 4"), 400,
               [](Heap n, Heap t) { return t == 4 || (n % t == 0 && isPrimeByTrial(t)); });
    expectGame(takesRule("!(n % t)", "2"), 400, [](Heap n, Heap t) { return n % t == 0 && t > 1; });
    expectGame(takesRule("n % t == 0 || t == 5"), 200, [](Heap n, Heap t) { return n % t == 0 || t == 5; });
    expectGame(takesRule("n % t != 0"), 200, [](Heap n, Heap t) { return n % t != 0; });
    expectGame(takesRule("!(n % t == 0 && t > 2)"), 200, [](Heap n, Heap t) { return n % t != 0 || t <= 2; });

    // With proper divisors g counts the factors 2. This passes several segments of the sieve.
    const SeriesPointer g = makeGame({takesRule("n % t == 0 && t < n")})->values(100'000, {}).terms;
    for (unsigned heap = 1; heap <= 100'000; ++heap) ASSERT_EQ(g->at(heap), std::countr_zero(heap)) << heap;
}

TEST(TakeSets, RandomSetsOfEveryDensityAgreeWithTheDefinition)
{
    std::mt19937 random(17);
    for (const unsigned percent : {2, 10, 30, 97}) {
        std::vector<bool> isTake(401);
        std::string text = "401";
        for (Heap take = 2; take <= 400; ++take)
            if (isTake[take] = random() % 100 < percent; isTake[take]) text += "," + std::to_string(take);
        expectGame(takesRule(text), 450, [&](Heap, Heap take) { return take == 401 || (take < 401 && isTake[take]); });
    }
}

/// The definition again, but quick enough for the sizes at which the fast methods set in.
std::vector<Term> valuesByMarking(const std::vector<Heap>& takes, Heap last)
{
    std::vector<Term> g(last + 1);
    std::vector<Heap> reachedFrom(takes.size() + 2, -1);
    for (Heap n = 0; n <= last; ++n) {
        for (const Heap take : takes)
            if (take <= n) reachedFrom[g[n - take]] = n;
        while (reachedFrom[g[n]] == n) ++g[n];
    }
    return g;
}

void expectMethod(const std::string& text, Heap last, bool (*isTake)(Heap), const std::string& method)
{
    std::vector<Heap> takes;
    for (Heap take = 1; take <= last; ++take)
        if (isTake(take)) takes.push_back(take);
    const GameValues values = makeGame({takesRule(text)})->values(last, {});
    EXPECT_THAT(values.algorithm, HasSubstr(method));
    EXPECT_EQ(termsOf(*values.terms, {0, last}), valuesByMarking(takes, last)) << text;
}

TEST(TakeSets, TheFastMethodsAgreeWithTheDefinition)
{
    expectMethod("isprime(t)", 9000, isPrimeByTrial, "lists");
    expectMethod("issquare(t)", 30'000, isSquareByTrial, "marks");
    expectMethod("t <= 2100 || t % 2 == 0", 7000, [](Heap take) { return take <= 2100 || take % 2 == 0; }, "marks");
    expectMethod("t <= 200 || issquare(t)", 20'000, [](Heap take) { return take <= 200 || isSquareByTrial(take); }, "");
    expectMethod("t % 7 < 3", 5000, [](Heap take) { return take % 7 < 3; }, "");
    expectMethod("t != 2 && t != 900", 5000, [](Heap take) { return take != 2 && take != 900; }, "counts");
}

TEST(TakeSets, AProvedPeriodHoldsFarBeyondItsProof)
{
    std::mt19937 random(18);
    for (int round = 0; round < 40; ++round) {
        const std::array<Heap, 3> takes{Heap(1 + random() % 5), Heap(2 + random() % 9), Heap(3 + random() % 12)};
        const std::string text =
            std::to_string(takes[0]) + "," + std::to_string(takes[1]) + "," + std::to_string(takes[2]);
        const int kind = round % 3;
        RuleInput rule = takesRule(text, "1", std::array{"n", "n/3", "cycle(4, 20)"}[kind]);
        rule.edits = Edits().with({{Bound::Max, 50, 1}});
        const std::vector<Term> expected = brute::normalValues(700, [&](Heap n, Heap take) {
            const Heap max = n == 50 ? 1 : std::array<Heap, 3>{n, n / 3, n % 2 == 0 ? 4 : 20}[kind];
            return take <= max && std::ranges::count(takes, take) > 0;
        });
        const std::optional<ProvedPeriod> period = makeGame({rule})->theory().provedPeriod(350, {});
        ASSERT_TRUE(period) << describe(rule);
        for (Heap n = 0; n <= 700; ++n) ASSERT_EQ(period->valueOf(n), expected[n]) << describe(rule);
    }
}

TEST(TakeSets, WhatOnlyLooksPeriodicIsNotProved)
{
    // A014587 repeats every 25 heaps until a(5050) = 4.
    const HeapGamePointer factorials = makeGame({takesRule("factorial(j) for j = 1..")});
    EXPECT_EQ(factorials->values(5050, {}).terms->at(5050), 4);
    EXPECT_FALSE(factorials->theory().provedPeriod(5000, {}));
    EXPECT_FALSE(makeGame({takesRule("1, 2, n == 9000 ? 3 : 1")})->theory().provedPeriod(5000, {}));
    EXPECT_FALSE(makeGame({takesRule("1, 2", "1", "n == 9000 ? 0 : n")})->theory().provedPeriod(5000, {}));
}

TEST(TakeSets, ClaimNoTheoremOfMinAndMax)
{
    const HeapGamePointer game = makeGame({takesRule("t != 2", "1", "n/2")});
    const Theorems theorems = game->theory().theorems(game->values(200, {}).terms, {});
    EXPECT_FALSE(theorems.fractal || theorems.period || theorems.scale || theorems.recurrences || theorems.growth);
}

TEST(TakeSets, AFiniteSetSolvesTheLargestHeap)
{
    // With 1, 3 and 4 the values are 0, 1, 0, 1, 2, 3, 2 over and over, and 7 divides 2⁶³ − 1.
    constexpr Heap largest = std::numeric_limits<Heap>::max();
    const GameSum sum({makeGame({takesRule("1, 3, 4")})}, {{largest}, {largest - 2}}, false);
    const Advice advice = sum.advise(sum.start());
    EXPECT_EQ(std::pair(advice.heaps[0].value, advice.heaps[1].value), (std::pair<Nimber, Nimber>(0, 3)));
    ASSERT_EQ(advice.winningMoves.size(), 1U);
    EXPECT_EQ(Move(advice.winningMoves[0]), (Move{.heap = 1, .take = 3}));
}

TEST(TakeSets, OneHugeHeapIsSolvedInMisere)
{
    // These values have the period 7 from the start, and 10¹² leaves 1 on division by 7.
    const auto g = brute::misereValues(20, [](Heap, Heap take) { return take == 2 || take == 5; });
    for (Heap more = 0; more < 7; ++more) {
        const GameSum sum({makeGame({takesRule("2, 5")})}, {{1'000'000'000'000 + more}}, true);
        EXPECT_EQ(sum.advise(sum.start()).winner, g[8 + more] == 0 ? Winner::Second : Winner::First) << more;
    }
}

TEST(TakeSets, AProvedPeriodSaysThatNoMoreValuesCome)
{
    const HeapGamePointer game = makeGame({takesRule("1, 3, 4")});
    EXPECT_THAT(*game->theory().heapsByTheorem(std::nullopt, 4, {}), testing::ElementsAre("0", "1", "4", "5"));
    EXPECT_THAT(errorOf([&] { game->theory().heapsByTheorem(std::nullopt, 5, {}); }), HasSubstr("only 4 values"));
    EXPECT_THAT(errorOf([&] { game->theory().heapsByTheorem(7, 1, {}); }), HasSubstr("no heap has the value 7"));
}

TEST(TakeSets, AWrongSetIsNamedWithItsPlace)
{
    const auto faultOf = [](const std::string& text) {
        return errorOf([&] { makeGame({takesRule(text)})->values(30, {}); });
    };
    EXPECT_THAT(faultOf("1,,3"), HasSubstr("takes, column 3: a take is missing"));
    EXPECT_THAT(faultOf("1 3 4"), HasSubstr("put commas"));
    EXPECT_THAT(faultOf("1 or 2"), HasSubstr("put commas"));
    EXPECT_THAT(faultOf("Primes"), HasSubstr("isprime(t)"));
    EXPECT_THAT(faultOf("t^2"), HasSubstr("j^2 for j = 1.."));
    EXPECT_THAT(faultOf("1, 3, ..."), HasSubstr("column 7"));
    EXPECT_THAT(faultOf("j % 5 for j = 1.."), HasSubstr("must rise strictly"));
    EXPECT_THAT(faultOf("2, 1/(t - 7) > 0"), HasSubstr("t = 7"));
}

TEST(TakeSets, ASwitchChangesOneTakeAndNoOther)
{
    const SwitchRules rules = *familyOf(takesRule("1")).fields[0].switches;
    EXPECT_EQ(rules.set("1, 3, 4", {}, 1, true, {}), "1..4");
    EXPECT_TRUE(rules.of("n % t == 0", {}, {}).boxes.empty());
    std::mt19937 random(19);
    for (std::string text : {"1, 3, 4", "isprime(t)", "1..n", "k, 2k", "j^2 for j = 1.. except k"}) {
        const ParameterValues parameters{{'k', "4"}};
        Switches expected = rules.of(text, parameters, {});
        for (int click = 0; click < 30; ++click) {
            const std::size_t box = random() % expected.boxes.size();
            expected.boxes[box].isOn = !expected.boxes[box].isOn;
            text = rules.set(text, parameters, box, expected.boxes[box].isOn, {});
            ASSERT_EQ(rules.of(text, parameters, {}), expected) << text;
        }
    }
}

} // namespace
} // namespace grundyscope
