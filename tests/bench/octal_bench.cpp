#include "core/games/octal/octal_computation.h"
#include "tests/bench/benchmarks.h"

namespace grundyscope {
namespace {

void octalValues(benchmark::State& state, const char* code, Heap lastHeap)
{
    for ([[maybe_unused]] auto iteration : state) {
        OctalComputation computation(parseOctalCode(code), {.copiesPeriod = false});
        computation.extendTo(lastHeap);
    }
    reportTimePerTerm(state, lastHeap);
}

BENCHMARK_CAPTURE(octalValues, sparse_0_354, "0.354", 10'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, sparse_0_376, "0.376", 2'500'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, sparse_grundy, "grundy", 1'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, sparse_officers, "0.6", 1'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, no_mask_treblecross, "0.007", 150'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, repeating_splits, "0.1(64)", 100'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(octalValues, repeating_takes, "0.3(12)", 10'000'000)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
