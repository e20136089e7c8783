#include "core/analysis/conjecture/decision.h"
#include "tests/bench/benchmarks.h"

#include <thread>

namespace grundyscope {
namespace {

struct Sample {
    const char* field;
    const char* rule;
    const char* statement;
};

constexpr const char* golden = "floor((n+3)/phi^2)-1";

// clang-format off
constexpr auto theorems = std::to_array<Sample>({
    {"max", "n/2", "g(4n+3) = g(n)"}, {"max", "n/2", "g(3n+2) = 3g(n) + 1"}, {"max", "n/2", "g(n) + g(n+1) <= 3n/4 + 1"},
    {"max", "n/2", "2^generation(n) = lowbit(n+1)"}, {"max", "3n/4", "zeros(n) = (4^n - 1)/3"},
    {"max", "n/3", "zeros(n) >= 1.5^n - 1"}, {"max", "n/3", "g(n) != g(n+1) for n >= 2"},
    {"max", "3n/7", "g(n) + g(n+1) + g(n+2) >= 3n/7"}, {"min", "n/2", "g(n) = bitlength(n)"},
    {"min", "n/3", "g(n+1) <= g(n) + 1"}, {"max", "cycle(4, 6)", "g(n) != g(n+4)"}, {"max", "sqrt(n)", "g(n^2) = n"},
    {"max", "sqrt(n)", "zeros(n) <= n^2 + n"}, {"max", golden, "g(n) <= 0.4n"},
    {"max", golden, "zeros(n) = fibonacci(n+2) - 1"}});

constexpr auto beyondReach = std::to_array<Sample>({
    {"max", "n/3", "zeros(n) <= 2*1.5^n"}, {"max", golden, "g(n) + g(n+1) + g(n+2) >= n/3"},
    {"min", "floor(sqrt(n))", "g(n) = floor(sqrt(4n-3)) for n >= 1"}, {"max", "lowbit(n)-1", "g(3n) = g(n)"},
    {"max", "n/7", "g(n) = floor((6/7)^generation(n)*n/7)"}});
// clang-format on

double millisecondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// From the verdict on the terms to the written proof, with the game's lemmas found afresh.
ConjectureVerdict decide(const Sample& sample, const Progress& progress = {})
{
    const Scope scope(computeResults({.texts = {{sample.field, sample.rule}}}, 200, {}));
    const ConjectureTest test{sample.statement};
    return decideConjecture(testConjecture(test, scope), test, scope, progress);
}

void timeEach(benchmark::State& state, std::span<const Sample> samples, bool areProved)
{
    std::vector<double> times;
    while (state.KeepRunning())
        for (const Sample& sample : samples) {
            const auto start = std::chrono::steady_clock::now();
            if ((decide(sample).proof != nullptr) != areProved) state.SkipWithError(sample.statement);
            times.push_back(millisecondsSince(start));
        }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["slowest_ms"] = times.back();
}

void proofFound(benchmark::State& state)
{
    timeEach(state, theorems, true);
}
BENCHMARK(proofFound)->Apply(timeByWallClock);

void proofGivenUp(benchmark::State& state)
{
    timeEach(state, beyondReach, false);
}
BENCHMARK(proofGivenUp)->Apply(timeByWallClock);

void proofCancelled(benchmark::State& state)
{
    double slowest = 0;
    while (state.KeepRunning())
        for (const Sample& sample : beyondReach)
            for (const int delay : {5, 30, 100, 250, 500}) {
                std::jthread search([&](const std::stop_token& stop) {
                    try {
                        decide(sample, Progress(stop));
                    } catch (const Cancelled&) {
                        return;
                    }
                });
                std::this_thread::sleep_for(std::chrono::milliseconds(delay));
                const auto start = std::chrono::steady_clock::now();
                search.request_stop();
                search.join();
                slowest = std::max(slowest, millisecondsSince(start));
            }
    state.counters["slowest_ms"] = slowest;
}
BENCHMARK(proofCancelled)->Apply(timeByWallClock);

} // namespace
} // namespace grundyscope
