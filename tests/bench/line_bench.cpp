#include "core/analysis/conjecture/line.h"
#include "tests/bench/benchmarks.h"

namespace grundyscope {
namespace {

void lineWithThreeLookups(benchmark::State& state)
{
    constexpr Heap lastHeap = 1'000'000;
    const Scope scope(computeResults({.texts = {{"max", "n/3"}}}, lastHeap, {}));
    while (state.KeepRunning()) benchmark::DoNotOptimize(calculate({"g(n) + g(n-1) - g(floor(n/2))"}, scope));
    reportTimePerTerm(state, lastHeap);
}
BENCHMARK(lineWithThreeLookups)->Apply(timeByWallClock);

/// It fails for most n, all of which are counted.
void lineWithVerdict(benchmark::State& state)
{
    const Scope scope(computeResults({.texts = {{"max", "n/3"}}}, 100'000, {}));
    while (state.KeepRunning()) benchmark::DoNotOptimize(workOutLine("g(n+12) = g(n) + g(n-1)", {}, scope));
}
BENCHMARK(lineWithVerdict)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
