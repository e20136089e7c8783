#include "core/games/families.h"
#include "tests/bench/benchmarks.h"

namespace grundyscope {
namespace {

void gameValues(benchmark::State& state, const RuleInput& rule, Heap lastHeap)
{
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(makeGame({rule})->values(lastHeap, {}));
    reportTimePerTerm(state, lastHeap);
}

RuleInput withTakes(const char* takes)
{
    return {.kind = "takes", .texts = {{"takes", takes}}};
}

BENCHMARK_CAPTURE(gameValues, squares, withTakes("issquare(t)"), 3'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, cubes, withTakes("j^3 for j = 1.."), 10'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, triangular, withTakes("j(j+1)/2 for j = 1.."), 2'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, primes, withTakes("isprime(t)"), 400'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, finite, withTakes("2, 5, 7"), 100'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, all_but, withTakes("t != 2 && t != 7"), 10'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, divisors, withTakes("n % t == 0 && t < n"), 10'000'000)->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, fibonacci_nim, (RuleInput{.kind = "last", .texts = {{"max", "2*last"}}}), 20'000)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, misere_half, (RuleInput{.texts = {{"max", "n/2"}}, .variant = Variant::Misere}),
                  10'000'000)
    ->Apply(timeByWallClock);
BENCHMARK_CAPTURE(gameValues, pass_half, (RuleInput{.texts = {{"max", "n/2"}}, .variant = Variant::Pass}), 10'000'000)
    ->Apply(timeByWallClock);

} // namespace

} // namespace grundyscope
