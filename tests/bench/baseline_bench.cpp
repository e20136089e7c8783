// What the engine is measured against, all on max = floor(n/2) compiled in.

#include "core/base/large_array.h"
#include "tests/bench/benchmarks.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace grundyscope {
namespace {

/// The least that storing the terms can cost.
void bareFill(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        LargeArray<std::uint32_t> terms(state.range() + 1, "the terms");
        std::ranges::fill(terms.span(), 1);
        benchmark::DoNotOptimize(terms.data());
        benchmark::ClobberMemory();
    }
    reportTimePerTerm(state, state.range());
}

/// O(N²).
std::vector<std::uint32_t> halfRuleByMexLoop(Heap lastHeap)
{
    std::vector<std::uint32_t> g(lastHeap + 1);
    std::vector<Heap> reachedFrom(lastHeap + 1);
    for (Heap heap = 1; heap <= lastHeap; ++heap) {
        for (Heap take = 1; take <= heap / 2; ++take) reachedFrom[g[heap - take]] = heap;
        while (reachedFrom[g[heap]] == heap) ++g[heap];
    }
    return g;
}

/// O(N log N), with each value's last heap in a binary tree of minima.
std::vector<std::uint32_t> halfRuleByBinaryTree(Heap lastHeap)
{
    const std::size_t leaves = std::bit_ceil<std::size_t>(lastHeap / 2 + 2);
    std::vector<std::int32_t> lastSeen(2 * leaves, -1);
    std::vector<std::uint32_t> g(lastHeap + 1);
    for (std::int32_t heap = 1; heap <= lastHeap; ++heap) {
        std::size_t node = leaves + g[heap - 1];
        lastSeen[node] = heap - 1;
        while ((node /= 2) > 0) lastSeen[node] = std::min(lastSeen[2 * node], lastSeen[2 * node + 1]);

        for (node = 1; node < leaves;) node = 2 * node + (lastSeen[2 * node] >= heap - heap / 2 ? 1 : 0);
        g[heap] = node - leaves;
    }
    return g;
}

void baseline(benchmark::State& state, std::vector<std::uint32_t> (*halfRule)(Heap))
{
    for ([[maybe_unused]] auto iteration : state)
        if (halfRule(state.range()).back() != state.range() / 2) state.SkipWithError("g(2n) is not n");
    reportTimePerTerm(state, state.range());
}

BENCHMARK(bareFill)->Arg(50'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(baseline, mex loop, halfRuleByMexLoop)->Arg(100'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(baseline, binary tree, halfRuleByBinaryTree)->Arg(50'000'000)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
