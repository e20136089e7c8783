#pragma once

#include "core/formula/rounded_formula.h"
#include "core/rules/edits.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace grundyscope {

/// The takes allowed from one heap, rounded and clamped: min ≥ 1 and 0 ≤ max ≤ heap.
/// A min past 2⁶³ − 1 reads as that. Heap 0 has {1, 0}.
struct Bounds {
    Heap min = 1;
    Heap max = 0;

    bool hasMove() const { return min <= max; }

    /// The heaps that a move from `heap` can leave.
    HeapRange options(Heap heap) const { return {heap - max, heap - min}; }

    bool operator==(const Bounds&) const = default;
};

/// What a script filled in, for the heaps 0..N: not yet rounded or clamped. NaN is a bound with no value.
struct BoundTables {
    std::vector<double> min;
    std::vector<double> max;
};

/// Two formulas or two tables, with edits on top. Immutable, cheap to copy, and safe to use from many threads.
/// Errors have "min" or "max" as their source, or "script" for tables.
class Rule {
public:
    /// Throws InputError if a parameter has no value, or a bad one.
    Rule(const Formula& min, const Formula& max, const ParameterValues& parameters = {}, const Progress& progress = {});
    explicit Rule(BoundTables tables);

    /// The same formulas or tables under other edits.
    Rule withEdits(Edits edits) const;
    const Edits& edits() const { return edits_; }

    /// The largest heap that it answers for: 2⁶³ − 1 for formulas, N for tables.
    Heap lastHeap() const;

    /// Throws InputError, naming the heap, if a bound has no value there.
    Bounds at(Heap heap, const Progress& progress = {}) const;

    /// One cell of the table at a heap ≥ 1: the edit, or else the rule's value, rounded but not clamped.
    /// A value past ±(2⁶³ − 1) reads as that. Throws as at() does.
    Heap unclampedAt(Bound bound, Heap heap, const Progress& progress = {}) const;

    /// The bounds of the heaps from `first` on, as at() gives them but far faster. An error names the first bad heap.
    void read(Heap first, std::span<Bounds> out, const Progress& progress = {}) const;

    /// Of the formula alone: it holds at every heap that has no edit.
    Shape shape(Bound bound) const { return formulas_ ? formula(bound)->shape() : Shape{}; }

    /// Null for tables.
    const RoundedFormula* formula(Bound bound) const
    {
        return formulas_ ? &(*formulas_)[static_cast<std::size_t>(bound)] : nullptr;
    }

    /// Null for formulas.
    const BoundTables* tables() const { return tables_.get(); }

private:
    std::optional<std::array<RoundedFormula, 2>> formulas_;
    std::shared_ptr<const BoundTables> tables_;
    Edits edits_;
};

} // namespace grundyscope
