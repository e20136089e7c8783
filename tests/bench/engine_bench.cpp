#include "core/io/sequences/term_writer.h"
#include "tests/bench/benchmarks.h"
#include "ui/files/built_in.h"

#include <chrono>
#include <fstream>
#include <future>
#include <thread>

namespace grundyscope {
namespace {

/// From the text of the formulas to all terms in memory.
void terms(benchmark::State& state, const RuleInput& rule)
{
    for ([[maybe_unused]] auto iteration : state) state.SetLabel(computeResults(rule, state.range(), {})->algorithm());
    reportTimePerTerm(state, state.range());
}

RuleInput between(const char* min, const char* max, const Edits& edits = {})
{
    return {.texts = {{"min", min}, {"max", max}}, .edits = edits};
}

void atFiftyMillion(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(50'000'000)->Apply(timeByWallClock);
}

BENCHMARK_CAPTURE(terms, half, between("1", "floor(n/2)"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, half with an edit, between("1", "floor(n/2)", Edits().with({{Bound::Max, 100'000, 3}})))
    ->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, three sevenths, between("1", "floor((3n+1)/7)"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, golden, between("1", "floor((n+3)/phi^2)-1"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, over root seven, between("1", "floor(n/sqrt(7))"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, root, between("1", "floor(sqrt(n))"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, minimum, between("floor(n/2)", "n"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, band, between("floor(sqrt(n))", "floor(n/2)"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, periodic, between("1", "1+n%7"))->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(terms, erratic, between("1+n%5", "floor((n^2%1000003)*n/1000003)"))->Apply(atFiftyMillion);

void atTenMillion(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(10'000'000)->Apply(timeByWallClock);
}

BENCHMARK_CAPTURE(terms, clamped exponential, between("1", "exp(n)"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, idle power, between("1", "min(n/2, 2^n)"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, power remainder, between("1", "2^n % 7"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, fibonacci remainder, between("1", "fibonacci(n) % 7"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, octave, between("1", "n*octave(2, 0.3, 0.42, 0.26)"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, octave of three halves, between("1", "n*octave(3/2, 0.5, 0.5, 0.2)"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, totient, between("1", "totient(n)"))->Apply(atTenMillion);
BENCHMARK_CAPTURE(terms, prime remainder, between("1", "prime(n) % 10"))->Apply(atTenMillion);

ResultsPointer halfRuleUpTo(Heap lastHeap)
{
    return computeResults(between("1", "floor(n/2)"), lastHeap, {});
}

void generations(benchmark::State& state)
{
    const ResultsPointer results = halfRuleUpTo(state.range());
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(cappedGenerationsOf(*results->g(), {}));
    reportTimePerTerm(state, state.range());
}

void writing(benchmark::State& state, TermFormat format)
{
    const ResultsPointer results = halfRuleUpTo(state.range());
    std::ofstream nowhere("/dev/null");
    for ([[maybe_unused]] auto iteration : state) writeTerms(nowhere, *results, {.format = format});
    reportTimePerTerm(state, state.range());
}

BENCHMARK(generations)->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(writing, summary, TermFormat::Summary)->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(writing, bfile, TermFormat::BFile)->Apply(atFiftyMillion);
BENCHMARK_CAPTURE(writing, csv, TermFormat::Csv)->Apply(atFiftyMillion);

/// From the request to stop, a fifth of a second into the work, until the engine has returned its memory.
void cancelling(benchmark::State& state, const RuleInput& rule)
{
    for ([[maybe_unused]] auto iteration : state) {
        std::stop_source stop;
        auto work =
            std::async(std::launch::async, [&] { computeResults(rule, 500'000'000, {}, Progress(stop.get_token())); });
        std::this_thread::sleep_for(std::chrono::milliseconds(200));

        const auto asked = std::chrono::steady_clock::now();
        stop.request_stop();
        try {
            work.get();
            state.SkipWithError("it finished before it was cancelled");
        } catch (const Cancelled&) {
            state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - asked).count());
        }
    }
}

void timeByHand(benchmark::internal::Benchmark* benchmark)
{
    benchmark->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(cancelling, recurrence, between("1", "n/2"))->Apply(timeByHand);
BENCHMARK_CAPTURE(cancelling, tree, between("1", "n*abs(sin(n/40))/2"))->Apply(timeByHand);
BENCHMARK_CAPTURE(cancelling, exact arithmetic, between("1", "sqrt(n + 1/2)^2 - 1/2"))->Apply(timeByHand);

} // namespace

void registerPresetBenchmarks()
{
    for (const Preset& preset : builtInPresets())
        // The rest are in gameValues and boardValues.
        if (preset.rule.kind == RuleInput().kind && preset.rule.variant == Variant::Normal &&
            !preset.rule.hasTwoHeaps())
            benchmark::RegisterBenchmark(("preset/" + preset.id).c_str(), terms, preset.rule)
                ->Arg(10'000'000)
                ->Arg(100'000'000)
                ->Apply(timeByWallClock);
}

} // namespace grundyscope
