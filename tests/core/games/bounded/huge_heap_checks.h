#pragma once

#include "core/games/bounded/huge_heaps/rule_values.h"
#include "tests/core/games/play/sample_rules.h"

#include <gtest/gtest.h>

#include <array>

namespace grundyscope {

/// No table can check a huge heap, but the definition still binds: the move to a lower value exists, is legal and gets
/// there, and none keeps the heap's own.
inline void expectMovesToLowerValues(const SampleRule& sample, Heap size, RuleSampler& sampler)
{
    SCOPED_TRACE(sample.text() + " at " + std::to_string(size));
    const HeapValuesPointer values = valuesFor(sample.rule(), size, 1).values;
    const Nimber value = values->valueOf(size, {});
    const HeapRange options{size - sample.mostTake(size), size - sample.leastTake(size)};

    EXPECT_TRUE(values->movesTo(std::array{Target{0, size, options, value}}, 1, {}).empty());
    if (value == 0) return;
    for (const Nimber lower : {Nimber{0}, value - 1, sampler.between(0, value - 1)}) {
        const std::vector<Move> moves = values->movesTo(std::array{Target{0, size, options, lower}}, 1, {});
        ASSERT_EQ(moves.size(), 1U);
        EXPECT_TRUE(options.contains(size - moves[0].take));
        EXPECT_EQ(values->valueOf(size - moves[0].take, {}), lower);
    }
}

} // namespace grundyscope
