#pragma once

#include "core/base/heap.h"

#include <benchmark/benchmark.h>

namespace grundyscope {

/// The presets are a resource, which cannot be read before main().
void registerPresetBenchmarks();

/// Adds the column "term": the time for one of the terms 0..lastHeap.
inline void reportTimePerTerm(benchmark::State& state, Heap lastHeap)
{
    state.counters["term"] = {static_cast<double>(lastHeap + 1),
                              benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

/// Work on several threads is timed by the wall clock.
inline void timeByWallClock(benchmark::internal::Benchmark* benchmark)
{
    benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

} // namespace grundyscope
