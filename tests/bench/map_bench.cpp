#include "core/analysis/map/map_fill.h"
#include "tests/bench/benchmarks.h"
#include "ui/figure/paint/map_picture.h"

#include <chrono>
#include <future>
#include <thread>

namespace grundyscope {
namespace {

/// Adds the column "first_ms": the time until 64 rules are known and a picture of 800 × 600 is drawn from them.
void wholeMap(benchmark::State& state, const char* max, const char* takes, const char* first, const char* second,
              Heap lastHeap)
{
    using Clock = std::chrono::steady_clock;
    RuleInput rule{.texts = {{"max", max}}};
    if (takes != nullptr) rule = {.kind = "takes", .texts = {{"takes", takes}}};
    std::vector<SweptLetter> letters{{'a', first}};
    if (second != nullptr) letters.push_back({'b', second});
    for ([[maybe_unused]] auto iteration : state) {
        const Clock::time_point start = Clock::now();
        const auto grid = std::make_shared<MapGrid>(planMap({rule, parseSweep(letters, mostMapCellsASide), lastHeap}));
        std::future<SweepLog> filling = std::async(std::launch::async, [&] { return fillMap(*grid); });
        while (grid->rulesDone() < 64) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        const MapPicture picture(specOfMap(grid, {}), {.size = {800, 600}}, {});
        state.counters["first_ms"] = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
        filling.get();
    }
}

BENCHMARK_CAPTURE(wholeMap, xor_values, "xor(n, a)", nullptr, "1..1024", nullptr, 1023)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(wholeMap, cycle_periods, "cycle(a, b)", nullptr, "1..256", "1..256", 200)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(wholeMap, takes_periods, "n", "a, b, 257", "1..256", "1..256", 200)->Apply(timeByWallClock);

} // namespace

} // namespace grundyscope
