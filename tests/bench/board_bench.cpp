#include "core/study/results.h"
#include "tests/bench/benchmarks.h"

#include <chrono>
#include <future>

namespace grundyscope {
namespace {

void boardValues(benchmark::State& state, const char* moves, Heap lastHeap)
{
    const RuleInput rule{.kind = movesKind, .texts = {{"moves", moves}}};
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(computeResults(rule, lastHeap, {}));
}

/// The time from asking a long computation to stop until it has.
void boardCancel(benchmark::State& state, const char* moves)
{
    const RuleInput rule{.kind = movesKind, .texts = {{"moves", moves}}};
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        std::stop_source stop;
        const std::future<ResultsPointer> work = std::async(std::launch::async, [&] {
            return computeResults(rule, limits::lastHeapOnBoard, {}, Progress(stop.get_token()));
        });
        work.wait_for(std::chrono::milliseconds(700));
        state.ResumeTiming();
        stop.request_stop();
        work.wait();
    }
}

BENCHMARK_CAPTURE(boardCancel, jumping, "(x, y-t) for t = 1 + (x+y)%2*y/2..y; (x-t, y) for t = 1 + x%2*x/2..x")
    ->Apply(timeByWallClock)
    ->Iterations(3);
BENCHMARK_CAPTURE(boardCancel, two_ranges, "(x-s, y-t) for s = 1..x for t = 1..y")
    ->Apply(timeByWallClock)
    ->Iterations(3);
BENCHMARK_CAPTURE(boardValues, wythoff, "(x-t, y); (x, y-t); (x-t, y-t)", 4095)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, windows, "(x-t, y) for t = 1..x/2; (x, y-t) for t = 1..y/2; (x-2t, y-t) for t = 2..x/3",
                  4095)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, euclid, "(x - t*y, y) if y > 0; (x, y - t*x) if x > 0", 255)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, coprime, "(x-s, y-t) for s = 1..x for t = 1..y if gcd(s, t) = 1", 255)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, half_of_all, "(x-s, y-t) for s = 0..x for t = 0..y if 1 <= s + t <= (x+y)/2", 255)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(boardValues, chocolate, "(x, y-t); (x-t, min(y, floor((x-t)/2)))", 255)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
