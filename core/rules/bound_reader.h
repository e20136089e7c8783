#pragma once

#include "core/rules/rule.h"

#include <optional>

namespace grundyscope {

/// The values of a bound that differ in the moves they allow from a heap. Every min above the heap allows none.
HeapRange rangeInForce(Bound bound, Heap heap);

/// The one value that a formula has at every heap, if its shape shows it.
std::optional<Heap> constantOf(const Shape& shape);

/// Reads a rule's bounds in bulk, in 32 bits. For one thread, and for no longer than the rule lives.
class BoundReader {
public:
    BoundReader(const Rule& rule, const Progress& progress);

    /// The bounds of the heaps from `first` on, as Rule::at gives them, but for a min above FormulaReader::cap,
    /// which reads as that. Requires heaps from 1 to that cap. An error names the first bad heap.
    void read(Heap first, std::span<std::int32_t> min, std::span<std::int32_t> max);

    /// The min of every heap in the range, if the rule shows that it is the same. read() then takes an empty `min`.
    std::optional<std::int32_t> constantMin(HeapRange heaps) const;

    /// As Rule::unclampedAt.
    Heap unclampedAt(Bound bound, Heap heap);

private:
    bool readQuickly(Bound bound, Heap first, std::span<std::int32_t> out);
    const std::vector<double>& tableOf(Bound bound) const
    {
        return bound == Bound::Min ? rule_.tables()->min : rule_.tables()->max;
    }

    const Rule& rule_;
    std::array<std::optional<FormulaReader>, 2> formulas_;
};

} // namespace grundyscope
