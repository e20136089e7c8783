#include "core/base/limits.h"
#include "core/graph/graph_analysis.h"
#include "core/io/graphs/graph_reader.h"
#include "tests/core/graph/sample_graphs.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace grundyscope {
namespace {

/// Random arcs in random order, each to a lower number: no circuit, and no help from the caches.
void graphWithNoCircuit(benchmark::State& state)
{
    std::mt19937 random(1);
    std::string text;
    for (std::size_t arcs = 0; arcs < limits::graphArcs;) {
        const std::size_t from = random() % limits::graphVertices;
        const std::size_t to = random() % limits::graphVertices;
        if (from <= to) continue;
        text += fmt::format("v{} v{}\n", from, to);
        ++arcs;
    }
    while (state.KeepRunning()) benchmark::DoNotOptimize(analyzeGraph(Digraph(parseEdgeList(text))));
}
BENCHMARK(graphWithNoCircuit)->Unit(benchmark::kSecond);

/// A new random graph of 200 vertices and 600 arcs each time. Live drawing depends on the slowest.
void graphWithCircuits(benchmark::State& state)
{
    std::mt19937 random(1);
    std::chrono::duration<double, std::milli> slowest{};
    while (state.KeepRunning()) {
        const Drawing drawing = randomArcs(200, 600, random);
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(analyzeGraph(Digraph(drawing)));
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    state.counters["slowest_ms"] = slowest.count();
}
BENCHMARK(graphWithCircuits)->Unit(benchmark::kMillisecond)->Iterations(1000);

} // namespace
} // namespace grundyscope
