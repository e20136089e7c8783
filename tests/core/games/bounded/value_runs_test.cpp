#include "core/games/bounded/huge_heaps/misere_values.h"
#include "tests/core/games/bounded/huge_heap_checks.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(ValueRuns, AreAsDefinedBetweenAnyTwoLines)
{
    RuleSampler sampler(1949);
    const auto anyLine = [&] {
        const Heap divisor = sampler.between(1, 9);
        return Shape::Linear{sampler.between(0, divisor), sampler.between(-3, 3) * sampler.between(0, 15), divisor};
    };
    const auto sideOf = [](const Shape::Linear& line) {
        return RuleSampler::line(line.slope, static_cast<Heap>(line.offset), line.divisor);
    };
    for (int round = 0; round < 600; ++round) {
        ValueRuns::Lines lines{anyLine(), anyLine()};
        // Between lines that are this close, moves come and go.
        if (round % 4 == 0)
            lines.max = {lines.min.slope * 40, lines.min.offset * 40 + sampler.between(-60, 90),
                         lines.min.divisor * 40 + sampler.between(0, 1)};
        SampleRule sample{sideOf(lines.min), sideOf(lines.max)};
        if (round % 3 == 0) sample = sampler.edited(sample, 60);
        SCOPED_TRACE(sample.text());

        const Heap last = sampler.between(80, 130);
        const auto allows = [&](Heap n, Heap take) {
            return take >= sample.leastTake(n) && take <= sample.mostTake(n);
        };
        const std::vector<Term> g = brute::normalValues(last, allows), misere = brute::misereValues(last, allows);
        const ValueRuns runs(sample.rule(), lines, 0, last, 10'000, {});
        const auto misereRuns = runs.misere({});
        ASSERT_EQ(runs.knownUpTo(), last);
        for (Heap heap = 0; heap <= last; ++heap) {
            ASSERT_EQ(runs.valueOf(heap, {}), g[heap]) << heap;
            ASSERT_EQ(misereRuns->valueOf(heap, {}), misere[heap]) << heap;
        }

        const Target target{0, last, {last - sample.mostTake(last), last - sample.leastTake(last)}, round % 3};
        std::vector<Move> moves;
        for (Heap take = 1; take <= last; ++take)
            if (allows(last, take) && g[last - take] == target.value) moves.push_back({0, take});
        if (!target.options.empty()) {
            ASSERT_EQ(runs.movesTo({&target, 1}, 1000, {}), moves);
        }

        const ValueRuns cutShort(sample.rule(), lines, 0, last, 7, {});
        for (Heap heap = 0; heap <= cutShort.knownUpTo(); ++heap) ASSERT_EQ(cutShort.valueOf(heap, {}), g[heap]);
    }
}

TEST(ValueRuns, HugeHeapsReachEachLowerValueAndNotTheirOwn)
{
    RuleSampler sampler(1953);
    for (int round = 0; round < 60; ++round) {
        const Heap min = sampler.between(3, 10);
        SampleRule sample{RuleSampler::line(min, sampler.between(-50, 50), 12),
                          RuleSampler::line(sampler.between(min + 1, 11), sampler.between(-50, 50), 12)};
        if (round % 2 == 0) sample = sampler.edited(sample, 3000);
        expectMovesToLowerValues(sample, round % 5 == 0 ? hugest : sampler.between(hugest / 3, hugest), sampler);
    }
}

TEST(ValueRuns, SayOfMiserePlayWhatTheTableDoes)
{
    RuleSampler sampler(1956);
    constexpr Heap last = 400'000;
    for (int round = 0; round < 12; ++round) {
        SampleRule sample{RuleSampler::line(1, sampler.between(0, 5), 3),
                          RuleSampler::line(2, sampler.between(0, 5), 3)};
        if (round % 2 == 0) sample = sampler.edited(sample, 50);
        const RuleValues runs = valuesFor(sample.rule(), last, 1);
        ASSERT_TRUE(std::holds_alternative<ValueRunsPointer>(runs.method)) << sample.text();
        const SeriesPointer table = computeGrundy(sample.rule(), last).terms;
        const MisereValues found = misereValuesFor(runs, {});
        const MisereValues expected = misereValuesFor({sample.rule(), last, tableValues(table), table}, {});
        EXPECT_EQ(found.boutonUpTo, expected.boutonUpTo) << sample.text();
        EXPECT_EQ(found.tameUpTo, expected.tameUpTo) << sample.text();
    }
}

TEST(ValueRuns, ThatAreTooManyAreRefused)
{
    EXPECT_THAT(errorOf([] { valuesFor(formulaRule("2", "n/2"), hugest, 1); }), testing::HasSubstr("change too often"));
}

} // namespace
} // namespace grundyscope
