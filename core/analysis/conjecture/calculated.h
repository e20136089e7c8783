#pragma once

#include "core/analysis/conjecture/scope.h"
#include "core/base/large_array.h"

namespace grundyscope {

/// The terms of a formula in n, such as 41 - g(123 - n). They may be negative, or far above any heap.
class Calculated {
public:
    /// Requires a term.
    Calculated(std::string text, Heap first, LargeArray<std::int64_t> terms, Heap count);

    const std::string& text() const { return text_; }
    /// The n that have a term.
    HeapRange indices() const { return indices_; }
    std::span<const std::int64_t> terms() const { return terms_.span().first(indices_.size()); }
    std::int64_t at(Heap n) const { return terms_[n - indices_.first]; }

    std::int64_t least() const { return least_; }
    std::int64_t largest() const { return largest_; }

private:
    std::string text_;
    HeapRange indices_;
    LargeArray<std::int64_t> terms_;
    std::int64_t least_ = 0;
    std::int64_t largest_ = 0;
};

using CalculatedPointer = std::shared_ptr<const Calculated>;

struct SequenceRequest {
    std::string text;
    ParameterValues parameters{};
    Heap from = 0;
    std::optional<Heap> count{};
};

/// Thrown for a formula with a value that is not whole, or with a gap between its terms.
struct NoSequence : InputError {
    using InputError::InputError;
};

/// From the first n ≥ `from` at which the formula asks for nothing outside 0..N, for as long as that is so, up to N or
/// `count` terms. O(N). Throws InputError if a term has no value or passes 2⁶³, or if there is none.
CalculatedPointer calculate(const SequenceRequest& request, const Scope& scope, const Progress& progress = {});

/// The terms as a Series, whose terms are small and never negative: term n stands for base + unit · that. The unit is 1
/// unless the terms span over 2³⁰. Those before the first n are 0.
struct FittedSeries {
    SeriesPointer series;
    std::int64_t base = 0;
    std::uint64_t unit = 1;
};

FittedSeries fitIntoSeries(const CalculatedPointer& sequence);

/// The values of a plain formula at some heaps, as near as doubles give them. NaN where it has none.
std::vector<double> curveValues(const std::string& text, const ParameterValues& parameters, const Scope& scope,
                                std::span<const Heap> heaps, const Progress& progress = {});

} // namespace grundyscope
