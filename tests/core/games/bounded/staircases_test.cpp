#include "core/games/bounded/huge_heaps/misere_values.h"
#include "tests/core/games/bounded/huge_heap_checks.h"
#include "tests/core/games/play/sample_rules.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

SampleRule takesOf(Heap min, Heap max)
{
    return {RuleSampler::constant(min), RuleSampler::constant(max)};
}

TEST(Staircases, AreAsDefinedFarPastTheFirstPeriod)
{
    RuleSampler sampler(1935);
    for (int round = 0; round < 400; ++round) {
        const Heap min = sampler.between(2, round % 2 == 0 ? 4 : 15);
        SampleRule sample = takesOf(min, sampler.between(min - 2, round % 3 == 0 ? 2 * min : 60));
        for (int times = round % 4; times >= 0; --times) sample = sampler.edited(sample, sampler.between(5, 150));
        SCOPED_TRACE(sample.text());

        constexpr Heap last = 900;
        const std::vector<std::uint32_t> g = brute::grundy(last, std::cref(sample.min), std::cref(sample.max));
        const RuleValues found = valuesFor(sample.rule(), hugest, 1);
        ASSERT_TRUE(std::holds_alternative<StaircasesPointer>(found.method));
        for (Heap heap = 0; heap <= last; ++heap) ASSERT_EQ(found.values->valueOf(heap, {}), g[heap]) << heap;
    }
}

TEST(Staircases, AnEditUnderWideBoundsDelaysTheValuesAfterIt)
{
    // With no move from heap 5, heap 4 is the last with 2, and the pairs go on with 3 at heaps 6 and 7.
    // Heap 5 repeats the value 0, which therefore comes back only when heap 5 is out of reach.
    constexpr Heap max = 1'000'000'000'000;
    SampleRule sample = takesOf(2, max);
    sample.max.edits[5] = 0;
    const HeapValuesPointer values = valuesFor(sample.rule(), hugest, 1).values;
    EXPECT_EQ(values->valueOf(max, {}), max / 2);
    for (const Heap periods : {1, 2, 9'000'000}) {
        const Heap zero = 4 + periods * (max + 2);
        EXPECT_GT(values->valueOf(zero - 1, {}), 0);
        EXPECT_EQ(values->valueOf(zero, {}), 0);
        EXPECT_EQ(values->valueOf(zero + 1, {}), 0);
        EXPECT_GT(values->valueOf(zero + 2, {}), 0);
    }
}

TEST(Staircases, HugeHeapsUnderHugeBoundsReachEachLowerValueAndNotTheirOwn)
{
    RuleSampler sampler(1939);
    const auto upToPowerOfTwo = [&](Heap bits) { return sampler.between(1, Heap{1} << sampler.between(1, bits)); };
    for (int round = 0; round < 300; ++round) {
        const Heap min = 1 + upToPowerOfTwo(61);
        const SampleRule sample = sampler.edited(takesOf(min, min + upToPowerOfTwo(62) - 1), 3000);
        const Heap size = round % 5 == 0 ? hugest : sampler.between(hugest / 3, hugest);
        expectMovesToLowerValues(sample, size, sampler);
    }
}

TEST(Staircases, PassAnEditBeyondEveryTableUnlessThatTakesTooManyFlights)
{
    // These edits change nothing, so g(n) = floor((n mod 10⁶) / 2).
    SampleRule sample = takesOf(2, 999'998);
    sample.max.edits[5'000'000'000] = 999'998;
    EXPECT_EQ(valuesFor(sample.rule(), hugest, 1).values->valueOf(7'000'000'000'011, {}), 5);

    sample.max.edits[5'000'000'000'000'000] = 999'998;
    EXPECT_THAT(errorOf([&] { valuesFor(sample.rule(), hugest, 1); }), testing::HasSubstr("an edit beyond"));
}

} // namespace
} // namespace grundyscope
