#include "core/games/octal/guy_smith.h"

namespace grundyscope::octal {
namespace {

constexpr Heap heapsPerCheck = 1 << 18;

/// The least heap from which g(n + length) = g(n) holds among the known heaps.
template <class Value> Heap startOfRepetition(const KnownHeaps<Value>& heaps, Heap length)
{
    Heap start = heaps.count - length;
    for (; start > 0 && heaps.g[start - 1] == heaps.g[start - 1 + length]; --start)
        if (start % heapsPerCheck == 0) heaps.progress.check();
    return start;
}

} // namespace

template <class Value> std::optional<Repetition> provePeriod(const KnownHeaps<Value>& heaps)
{
    const Heap half = (heaps.count - std::ssize(heaps.code.digits)) / 2;
    if (!guySmithApplies(heaps.code) || half < 2) return {};

    // The hash of a window is the sum of g[first + i] · base^i, modulo 2^64.
    constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
    const Value* const g = heaps.g;
    const Heap width = heaps.count - half;
    std::uint64_t wanted = 0;
    std::uint64_t baseToWidth = 1;
    for (Heap heap = heaps.count - 1; heap >= half; --heap) {
        if (heap % heapsPerCheck == 0) heaps.progress.check();
        wanted = wanted * base + g[heap];
        baseToWidth *= base;
    }

    std::uint64_t hash = wanted;
    for (Heap first = half - 1; first >= 1; --first) {
        if (first % heapsPerCheck == 0) heaps.progress.check();
        hash = hash * base + (g[first] - g[first + width] * baseToWidth);
        if (hash != wanted) continue;
        if (const Heap start = startOfRepetition(heaps, half - first); start <= first)
            return Repetition{start, half - first};
    }
    return {};
}

template std::optional<Repetition> provePeriod(const KnownHeaps<NarrowValue>&);
template std::optional<Repetition> provePeriod(const KnownHeaps<Term>&);

} // namespace grundyscope::octal
