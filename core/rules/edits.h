#pragma once

#include "core/base/heap.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace grundyscope {

enum class Bound { Min, Max };

/// As the source of an InputError.
constexpr const char* fieldOf(Bound bound)
{
    return bound == Bound::Min ? "min" : "max";
}

/// A cell of the min or max table that overrides the rule, with its value as typed: not clamped.
struct Edit {
    Heap heap = 0;
    Heap value = 0;

    bool operator==(const Edit&) const = default;
};

/// Sets a cell, or with no value returns it to the rule.
struct CellChange {
    Bound bound = Bound::Min;
    Heap heap = 0;
    std::optional<Heap> value{};
};

/// The edited cells of both tables. Immutable and shared, so a copy costs nothing.
class Edits {
public:
    /// Sorted by heap.
    std::span<const Edit> of(Bound bound) const;
    std::span<const Edit> of(Bound bound, HeapRange range) const;

    /// O(log size).
    std::optional<Heap> at(Bound bound, Heap heap) const;

    std::size_t size() const { return of(Bound::Min).size() + of(Bound::Max).size(); }
    bool empty() const { return size() == 0; }

    /// The largest edited heap, or −1.
    Heap lastHeap() const;

    /// These edits after `changes`, of which the last for a cell counts. O(size + changes · log changes).
    Edits with(std::vector<CellChange> changes) const;

    /// These edits with `others` on top.
    Edits with(const Edits& others) const;

    /// These edits with `values` in one table, at the heaps from `first` on. O(size + values).
    Edits withRun(Bound bound, Heap first, std::span<const Heap> values) const;
    /// These edits but for those of one table in `range`.
    Edits without(Bound bound, HeapRange range) const;

    /// The heaps from the first to the last whose edit `earlier` lacks, or has with another value. O(size).
    HeapRange newSince(const Edits& earlier) const;

    bool operator==(const Edits& other) const;

private:
    std::array<std::shared_ptr<const std::vector<Edit>>, 2> tables_;
};

} // namespace grundyscope
