#include "core/analysis/findings/findings.h"
#include "core/analysis/proof/game_lemmas.h"
#include "core/analysis/proof/math_words.h"
#include "core/formula/exact/big_whole.h"
#include "tests/core/analysis/proof/sample_rules.h"

#include <gmock/gmock.h>

namespace grundyscope::proofs {
namespace {

/// The game's functions by brute force. It throws past its last heap.
class BruteGame {
public:
    BruteGame(const SampleRule& rule, Heap last) : rule_(rule), g_(rule.values(last))
    {
        std::map<Heap, Heap> counts;
        for (Heap n = 0; n <= last; ++n) {
            lists_[Kind::G].push_back(g_[n]);
            if (g_[n] == 0) lists_[Kind::Zeros].push_back(n);
            if (counts[g_[n]] == 0) lists_[Kind::First].push_back(n); // In normal play values come in order.
            lists_[Kind::Generation].push_back(counts[g_[n]]++);
            lists_[Kind::Min].push_back(rule.boundAt(Bound::Min, n));
            lists_[Kind::Max].push_back(rule.boundAt(Bound::Max, n));
        }
    }

    const std::vector<Heap>& listOf(Kind kind) const { return lists_.at(kind); }
    mpz_class at(Kind kind, const mpz_class& x) const
    {
        if (x < 0) ADD_FAILURE() << "a lemma of " << rule_.name() << " speaks of a negative heap";
        if (x < 0 || x >= bigOf(std::ssize(listOf(kind)))) throw OutOfReach("");
        return bigOf(listOf(kind)[heapOf(x)]);
    }

private:
    const SampleRule& rule_;
    std::vector<std::uint32_t> g_;
    std::map<Kind, std::vector<Heap>> lists_;
};

/// From its threshold on. Returns how often its guard was met.
int expectHolds(const Lemma& lemma, Evaluation at, int count)
{
    int met = 0;
    try {
        const bool isPair = lemma.use == Lemma::Use::Relates;
        for (at.x = lemma.least; at.x < lemma.least + (isPair ? 70 : count); ++at.x)
            for (at.y = lemma.least; at.y < lemma.least + (isPair ? 70 : 1); ++at.y) {
                if (!at.holds(lemma.guard)) continue;
                ++met;
                if (at.holds(lemma.claim)) continue;
                ADD_FAILURE() << wordsOf(lemma.claim) << " fails at x = " << at.x << ", y = " << at.y;
                return met;
            }
    } catch (const OutOfReach&) {
        return met;
    }
    return met;
}

constexpr std::array kindsOfGame{Kind::G, Kind::Generation, Kind::Zeros, Kind::First, Kind::Min, Kind::Max};

/// The last heap lies past the table that FarValues starts with.
void expectLemmasAndValues(const SampleRule& rule)
{
    SCOPED_TRACE(rule.name());
    const BruteGame brute(rule, 1500);
    const ResultsPointer results = rule.results();
    KnownGame game(*results, periodTheoremsOf(*results), {});
    ASSERT_TRUE(game.followsForEver(Kind::G));
    for (const Kind kind : kindsOfGame) {
        int met = 0;
        for (const Lemma& lemma : game.prover.lemmasOf({kind}))
            met += expectHolds(lemma, {0, std::bind_front(&BruteGame::at, &brute)}, 400);
        if (kind == Kind::G) {
            EXPECT_GT(met, 400);
        }
        if (!game.followsForEver(kind) && kind != Kind::First) continue;
        const std::vector<Heap>& list = brute.listOf(kind);
        EXPECT_TRUE(game.effort.within(10'000'000, [&] {
            for (Heap x = std::ssize(list) - 1; x >= 0; x -= 1 + std::ssize(list) / 300)
                ASSERT_EQ(game.values.at(kind, bigOf(x)), bigOf(list[x])) << static_cast<int>(kind) << " at " << x;
        }));
    }
}

TEST(Lemmas, HoldInEachKindOfGame)
{
    for (const SampleRule& rule : namedRules()) expectLemmasAndValues(rule);
}

TEST(Lemmas, HoldForRandomLinesAndUnderEdits)
{
    std::mt19937 random(28);
    for (int round = 0; round < scaled(40); ++round) expectLemmasAndValues(randomLine(random));
}

TEST(Lemmas, HoldForRootsAndPeriodsUnderEdits)
{
    std::mt19937 random(29);
    for (SampleRule rule : namedRules()) {
        rule.edits = {{Bound::Max, static_cast<Heap>(5 + random() % 50), static_cast<Heap>(random() % 30)}};
        const ResultsPointer results = rule.results();
        if (KnownGame(*results, periodTheoremsOf(*results), {}).followsForEver(Kind::G)) expectLemmasAndValues(rule);
    }
}

TEST(Lemmas, OfABoundStartPastAnEditThatChangesNoMove)
{
    SampleRule rule = minimumNim("floor(n/2) + 30", [](Heap n) { return n / 2 + 30; });
    rule.edits = {{Bound::Min, 50, 99}};
    expectLemmasAndValues(rule);
}

TEST(Lemmas, AreNotGivenWhereAHypothesisFailsFarOut)
{
    const auto follows = [](const RuleInput& rule) {
        const ResultsPointer results = computeResults(rule, 100, {});
        return KnownGame(*results, periodTheoremsOf(*results), {}).followsForEver(Kind::G);
    };
    for (const char* max : {"n/2 + 2floor(n/10^9)", "n/2 - (n % 10^12 == 10^11 + 1)", "n < 10^15 ? n/2 : n/3",
                            "n/2 + 0/(n - 10^9)", "(n + 5(n == 10^30))/phi^2", "sqrt(n) + 2(n > 10^20)"})
        EXPECT_FALSE(follows({.texts = {{"max", max}}})) << max;
    EXPECT_FALSE(follows({.texts = {{"min", "1 + (n == 10^10)"}, {"max", "n/2"}}}));
    EXPECT_FALSE(follows({.texts = {{"min", "n/2"}, {"max", "n - (n == 10^10)"}}}));
    EXPECT_FALSE(follows({.texts = {{"min", "n/2 + 2(n > 10^10)"}}}));

    RuleInput rule{.texts = {{"max", "n/2"}}};
    EXPECT_TRUE(follows(rule));
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        rule.variant = variant;
        EXPECT_FALSE(follows(rule));
    }
    rule.variant = Variant::Normal;
    rule.edits = Edits().with({{Bound::Max, 1'000'000'000'001, 1}});
    EXPECT_FALSE(follows(rule));
}

TEST(Lemmas, HoldForEachFunction)
{
    const std::map<Function, std::function<Heap(Heap)>> byDefinition{
        {{Kind::Root}, [](Heap x) { return roundedDown(std::sqrt(x)); }},
        {{Kind::Log, 2}, [](Heap x) { return x == 0 ? 0 : roundedDown(std::log2(x)); }},
        {{Kind::Log, 3}, [](Heap x) { return (x >= 3) + (x >= 9) + (x >= 27); }},
        {{Kind::Power, 2}, [](Heap x) { return Heap{1} << x; }},
        {{Kind::Fibonacci}, [](Heap x) { return std::llround(std::pow((1 + std::sqrt(5)) / 2, x) / std::sqrt(5)); }},
        {{Kind::Lowbit}, [](Heap x) { return x & -x; }},
        {{Kind::Popcount}, [](Heap x) { return std::popcount(static_cast<std::uint64_t>(x)); }},
        {{Kind::Half}, [](Heap x) { return brute::grundy(x, [](Heap n) { return n / 2; }).back(); }}};
    for (const auto& [function, valueOf] : byDefinition) {
        for (Heap x = 0; x < 60; ++x) ASSERT_EQ(valueOfFunction(function, bigOf(x)), bigOf(valueOf(x))) << x;
        ASSERT_FALSE(lemmasOfFunction(function).empty());
        for (const Lemma& lemma : lemmasOfFunction(function))
            EXPECT_GT(expectHolds(lemma, {}, 300), 0) << wordsOf(lemma.claim);
    }
}

} // namespace
} // namespace grundyscope::proofs
