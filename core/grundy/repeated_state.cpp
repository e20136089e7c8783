#include "core/grundy/repeated_state.h"

#include "core/base/large_array.h"

#include <numeric>

namespace grundyscope::engine {

std::optional<StateSize> stateSizeOf(const Rule& rule, Heap longest)
{
    const auto min = rule.shape(Bound::Min).periodic;
    const auto max = rule.shape(Bound::Max).periodic;
    if (!min || !max || max->largest > longest) return std::nullopt;

    const Heap factor = min->period / std::gcd(min->period, max->period);
    if (factor > longest / max->period) return std::nullopt;
    return StateSize{factor * max->period, std::max<Heap>(max->largest, 1)};
}

// Knuth, Morris and Pratt's search, run backwards for the last values among the earlier ones.
std::optional<Heap> distanceToSameState(const Series& g, HeapRange unedited, StateSize size, const Progress& progress)
{
    // Below `memory`, max is clamped to the heap and does not repeat.
    const Heap earliest = std::max(unedited.first, size.memory) - size.memory;
    if (unedited.last + 1 - earliest < size.memory + size.period) return std::nullopt;

    LargeArray<Term> state(size.memory, "the period");
    LargeArray<Term> fallback(size.memory, "the period");
    Heap matched = 0;
    TermBlock block;
    for (Heap end = unedited.last + 1; end > earliest; end -= termsPerBlock) {
        progress.check();
        const Heap first = std::max(earliest, end - termsPerBlock);
        g.read(first, std::span(block).first(end - first));
        for (Heap heap = end - 1; heap >= first; --heap) {
            const Heap back = unedited.last - heap;
            const Term term = block[heap - first];
            if (back < size.memory) state[back] = term;
            while (matched > 0 && (matched == size.memory || state[matched] != term)) matched = fallback[matched - 1];
            if (back > 0 && state[matched] == term) ++matched;
            if (back < size.memory) fallback[back] = static_cast<Term>(matched);

            const Heap distance = back + 1 - size.memory;
            if (matched == size.memory && distance % size.period == 0) return distance;
        }
    }
    return std::nullopt;
}

} // namespace grundyscope::engine
