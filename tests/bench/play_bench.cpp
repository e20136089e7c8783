#include "core/games/bounded/bounded_game.h"
#include "core/games/play/heap_text.h"
#include "core/study/played_game.h"
#include "tests/bench/benchmarks.h"

#include <fmt/format.h>

#include <random>

namespace grundyscope {
namespace {

/// From the text of the heaps to the winner and the winning moves.
void solveEachTime(benchmark::State& state, const char* min, const char* max, const std::string& heaps, bool misere)
{
    Inputs inputs;
    inputs.rule.setFormula(Bound::Min, min);
    inputs.rule.setFormula(Bound::Max, max);
    while (state.KeepRunning()) {
        inputs.position = {.heaps = parseHeaps(heaps), .misere = misere};
        const GameSum game = makeGameSum(inputs, {});
        benchmark::DoNotOptimize(game.advise(game.start()));
    }
}

/// 10⁵ random sizes, each followed by `ownRule` with a different number for its {}.
std::string manyHeaps(double largest, const char* ownRule = "")
{
    std::mt19937_64 random(1);
    std::string text;
    for (int heap = 1; heap <= 100'000; ++heap)
        text += fmt::format("{}{} ", random() % static_cast<std::uint64_t>(largest),
                            fmt::format(fmt::runtime(ownRule), heap));
    return text;
}

/// The argument is the power of ten in the slope.
void solveHugeHeap(benchmark::State& state, bool isMaximumNim)
{
    const std::string line = fmt::format("n/10^{}", state.range());
    solveEachTime(state, isMaximumNim ? "1" : line.c_str(), isMaximumNim ? line.c_str() : "n", "9e18", false);
}
BENCHMARK_CAPTURE(solveHugeHeap, max, true)->DenseRange(1, 15)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveHugeHeap, min, false)->DenseRange(1, 15)->Apply(timeByWallClock);

void solveSlowMaximum(benchmark::State& state, const char* max)
{
    solveEachTime(state, "1", max, "9000000000000012345", false);
}
BENCHMARK_CAPTURE(solveSlowMaximum, root, "sqrt(n)")->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveSlowMaximum, raisedRoot, "sqrt(n)+1000")->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveSlowMaximum, cubeRoot, "cbrt(n)")->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveSlowMaximum, logarithm, "log2(n)")->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveSlowMaximum, tenLogarithms, "10log2(n)")->Apply(timeByWallClock);

/// The argument is the number of edits, scattered over the first 10⁶ heaps.
void solveWideBoundsWithEdits(benchmark::State& state)
{
    std::mt19937 random(1);
    std::vector<CellChange> changes(state.range());
    for (CellChange& change : changes) {
        const Heap heap = 1 + static_cast<Heap>(random() % 1'000'000);
        change = {Bound::Max, heap, static_cast<Heap>(random()) % heap};
    }
    const Rule rule = Rule(Formula("2"), Formula("1e12")).withEdits(Edits().with(changes));
    while (state.KeepRunning()) {
        const GameSum game({boundedGame(rule)}, {{9'000'000'000'000'000'000}}, false);
        benchmark::DoNotOptimize(game.advise(game.start()));
    }
}
BENCHMARK(solveWideBoundsWithEdits)->Arg(1)->Arg(100)->Apply(timeByWallClock);

/// The search runs until it gives up.
void solveUntilUnknown(benchmark::State& state)
{
    solveEachTime(state, "1", "cycle(3,1,2,1)", "1000 1001 1002 1003 1004", true);
}
BENCHMARK(solveUntilUnknown)->Apply(timeByWallClock);

void solveManyHeaps(benchmark::State& state, const char* min, const char* max, double largest, bool misere = false)
{
    solveEachTime(state, min, max, manyHeaps(largest), misere);
}
BENCHMARK_CAPTURE(solveManyHeaps, root, "1", "sqrt(n)", 1e6)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, hugeRoot, "1", "sqrt(n)", 1e18)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, logarithm, "1", "log2(n)", 1e18)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, periodicMisere, "1", "n%4+1", 1e18, true)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, half, "1", "n/2", 1e18)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, thousandth, "1", "n/1000", 1e18)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, gentle, "1", "n/30000", 1e9)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveManyHeaps, gentleMin, "n/1e9", "n", 1e18)->Apply(timeByWallClock);

void solveOwnRules(benchmark::State& state, const char* ownRule)
{
    solveEachTime(state, "1", "n", manyHeaps(1e18, ownRule), false);
}
BENCHMARK_CAPTURE(solveOwnRules, numbers, ":1..{}")->Apply(timeByWallClock);
BENCHMARK_CAPTURE(solveOwnRules, formulas, ":1..(n+{})/3")->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
