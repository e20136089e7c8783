#include "core/games/bounded/huge_heaps/misere_values.h"
#include "core/grundy/grundy.h"
#include "tests/core/games/play/sample_games.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

/// Values, moves and misère values of the first heaps, by the method that serves huge ones.
void expectHugeMethodAsDefined(const Rule& rule, std::mt19937& random)
{
    constexpr Heap last = 2500;
    const std::vector<Bounds> bounds = boundsOf(rule, 0, last + 1);
    const auto g = bruteValuesOf(rule, last);
    const RuleValues found = valuesFor(rule, 1'000'000'000'000, 1);
    for (Heap heap = 0; heap <= last; ++heap) ASSERT_EQ(found.values->valueOf(heap, {}), g[heap]) << "heap " << heap;

    std::vector<Target> targets;
    std::vector<Move> expected;
    for (std::size_t place = 0; place < 300; ++place) {
        const Heap size = 1 + static_cast<Heap>(random() % (place % 2 == 0 ? last : 150));
        if (!bounds[size].hasMove()) continue;
        const auto value = static_cast<Nimber>(random() % (bounds[size].max + 2));
        targets.push_back({place, size, bounds[size].options(size), value});
        for (Heap take = bounds[size].min; take <= bounds[size].max; ++take)
            if (g[size - take] == value) expected.push_back({place, take});
    }
    ASSERT_EQ(found.values->movesTo(targets, 100'000, {}), expected);

    const MisereValues misere = misereValuesFor(found);
    const std::vector<Nimber> capped = cappedMisereOf(bounds);
    bool swaps = true;
    bool isTame = true;
    for (Heap heap = 0; heap <= last; ++heap) {
        swaps = swaps && capped[heap] == (g[heap] < 2 ? 1 - Nimber{g[heap]} : 2);
        isTame = isTame && (capped[heap] < 2) == (g[heap] < 2);
        ASSERT_EQ(heap <= misere.boutonUpTo, swaps) << "heap " << heap;
        ASSERT_EQ(heap <= misere.tameUpTo, isTame) << "heap " << heap;
        ASSERT_TRUE(!misere.capped || std::min<Nimber>(misere.capped->valueOf(heap, {}), 2) == capped[heap]) << heap;
    }
}

const std::vector<std::string> gentleMaxima{
    "sqrt(n)",         "(sqrt(8n+1)-1)/2", "sqrt(n)+3",         "sqrt(n)-4",          "ceil(sqrt(n))",
    "round(sqrt(n))",  "sqrt(n/3)",        "floor(sqrt(n))/2",  "sqrt(floor(n/2)+7)", "sqrt(2n)",
    "cbrt(n)",         "n^0.25+2",         "log2(n)",           "log(n)+2",           "log(n,3)",
    "log2(log2(n+1))", "min(n/2,10)",      "n < 100 ? n/2 : 7", "3+(-1)^n",           "2^n%7"};

TEST(SlowMaximum, IsAsDefined)
{
    std::mt19937 random(1901);
    std::vector<std::string> maxima{"sqrt(n)+40", "3sqrt(n)", "4floor(n^0.2)", "7floor(log2(n))", "log2(n)+100"};
    maxima.insert(maxima.end(), gentleMaxima.begin(), gentleMaxima.end());
    for (const std::string& max : maxima) {
        SCOPED_TRACE(max);
        expectHugeMethodAsDefined(formulaRule("1", max), random);
    }
}

TEST(SlowMaximum, IsAsDefinedAfterRandomEdits)
{
    std::mt19937 random(1901);
    for (std::size_t round = 0; round < 3 * gentleMaxima.size(); ++round) {
        const std::string& max = gentleMaxima[round % gentleMaxima.size()];
        std::vector<CellChange> changes(1 + random() % 12);
        for (CellChange& change : changes)
            change = {random() % 3 == 0 ? Bound::Min : Bound::Max, 4 + static_cast<Heap>(random() % 40),
                      static_cast<Heap>(random() % 9)};
        SCOPED_TRACE(max + " in round " + std::to_string(round));
        expectHugeMethodAsDefined(formulaRule("1", max, changes), random);
    }
}

TEST(SlowMaximum, AgreesWithTheEngineFarOut)
{
    constexpr Heap last = 1'000'000;
    for (const char* max : {"sqrt(n)+3", "sqrt(n)-9", "(sqrt(8n+1)-1)/2", "ceil(sqrt(n/5))", "cbrt(n)", "log2(n)"}) {
        const SeriesPointer g = computeGrundy(formulaRule("1", max), last).terms;
        const RuleValues found = valuesFor(formulaRule("1", max), hugest, 1);
        for (Heap heap = last; heap > 0; heap -= 997) ASSERT_EQ(found.values->valueOf(heap, {}), g->at(heap)) << max;
    }
}

TEST(SlowMaximum, TheRootFollowsItsClosedFormUpToTheLargestHeap)
{
    std::mt19937_64 random(1901);
    const Rule rule = formulaRule("1", "sqrt(n)");
    const RuleValues found = valuesFor(rule, hugest, 1);
    for (Heap heap = hugest; heap > 10; heap -= static_cast<Heap>(random() % (heap / 4))) {
        const Heap root = rule.at(heap).max;
        Heap odd = 2 * root + 1 - (heap - root * root) % (root + 1);
        while (odd % 2 == 0) odd /= 2;
        ASSERT_EQ(found.values->valueOf(heap, {}), (odd - 1) / 2) << heap;
    }
}

TEST(SlowMaximum, AHugeHeapHasOneMoveToEachOtherValue)
{
    for (const char* max : {"sqrt(n)", "sqrt(n)-7", "(sqrt(8n+1)-1)/2", "n^0.2", "log2(n)", "log10(n)"}) {
        const Rule rule = formulaRule("1", max);
        const Bounds takes = rule.at(hugest);
        const RuleValues found = valuesFor(rule, hugest, 1);
        for (const Nimber value : {Nimber{0}, Nimber{1}, takes.max / 3, takes.max}) {
            const std::array targets{Target{0, hugest, takes.options(hugest), value}};
            const std::vector<Move> moves = found.values->movesTo(targets, 10, {});
            ASSERT_EQ(moves.size(), found.values->valueOf(hugest, {}) == value ? 0U : 1U) << max;
            for (const Move& move : moves) EXPECT_EQ(found.values->valueOf(hugest - move.take, {}), value) << max;
        }
    }
}

TEST(SlowMaximum, RefusesWithTheCause)
{
    const auto refusal = [](const Rule& rule, std::size_t heapCount = 1) {
        return errorOf([&] { valuesFor(rule, hugest, heapCount); });
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusal(formulaRule("1", "n^0.7")), HasSubstr("rises too often"));
    EXPECT_THAT(refusal(formulaRule("1", "sqrt(2n)")), HasSubstr("is too large: its max rises too often"));
    EXPECT_THAT(refusal(formulaRule("1", "primepi(n)")), HasSubstr("a heap can be at most"));
    EXPECT_THAT(refusal(formulaRule("1", "cbrt(n)"), 100'000), HasSubstr("so many heaps"));
    EXPECT_THAT(refusal(formulaRule("1", "2floor(log2(n))", {{Bound::Max, 9, 1}})), HasSubstr("jumps"));
    EXPECT_THAT(refusal(formulaRule("1", "log2(n) - 2(n == 10^15)")), HasSubstr("have a shortcut"));
    EXPECT_THAT(refusal({Formula("2"), Formula("sqrt(n)")}), HasSubstr("have a shortcut"));
}

} // namespace
} // namespace grundyscope
