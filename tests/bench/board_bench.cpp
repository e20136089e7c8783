#include "core/study/results.h"
#include "tests/bench/benchmarks.h"

namespace grundyscope {
namespace {

void boardValues(benchmark::State& state, const char* moves, Heap lastHeap)
{
    const RuleInput rule{.kind = movesKind, .texts = {{"moves", moves}}};
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(computeResults(rule, lastHeap, {}));
}

BENCHMARK_CAPTURE(boardValues, wythoff, "(x-t, y); (x, y-t); (x-t, y-t)", 4095)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, windows, "(x-t, y) for t = 1..x/2; (x, y-t) for t = 1..y/2; (x-2t, y-t) for t = 2..x/3",
                  4095)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, euclid, "(x - t*y, y) if y > 0; (x, y - t*x) if x > 0", 255)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, chocolate, "(x, y-t); (x-t, min(y, floor((x-t)/2)))", 255)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
