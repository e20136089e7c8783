#pragma once

#include "core/base/progress.h"
#include "core/formula/forms/shape.h"
#include "core/formula/formula.h"

#include <span>

namespace grundyscope {

namespace formulas {
class Evaluator;
}

/// A max is rounded down, and a min up.
enum class Rounding { Down, Up };

/// A formula with values for its parameters, rounded to a whole number at each heap.
/// Immutable, cheap to copy, and safe to use from many threads.
class RoundedFormula {
public:
    /// Throws InputError if a parameter has no value, or a bad one.
    RoundedFormula(const Formula& formula, const ParameterValues& parameters, Rounding rounding,
                   const Progress& progress = {});

    const Shape& shape() const;

    /// With its parameters bound and its rounding at the root, for proofs from its form. Empty for a plain number.
    const formulas::Expression& expression() const;

private:
    friend class FormulaReader;
    struct Parts;

    RoundedFormula(formulas::Expression bound, Rounding rounding, const Progress& progress);

    std::shared_ptr<Parts> parts_;
};

/// Works out a RoundedFormula: in doubles wherever an error bound shows that they decide it, else exactly.
/// For one thread, and for no longer than the formula lives.
class FormulaReader {
public:
    /// Above every heap that has a term, and far below the end of 32 bits.
    static constexpr std::int32_t cap = 1 << 30;
    static constexpr std::int32_t undecided = -1;

    FormulaReader(const RoundedFormula& formula, const Progress& progress);
    ~FormulaReader();

    /// A value past ±(2⁶³ − 1) reads as that. Throws InputError, naming the heap, if there is none or it
    /// cannot be decided. With a `clamp`, one that is undecided but surely at or past an end of it reads as that end.
    Heap at(Heap heap, std::optional<HeapRange> clamp = {});

    /// The same without doubles, and a thousand times slower than read(). It works out even a part that only clamps.
    Heap exactlyAt(Heap heap);

    /// The values of the heaps from `first` on, clamped to least..cap, or `undecided` for one that takes at().
    /// Returns whether all are decided. Requires heaps below 2⁵³, and least ≥ 0.
    bool read(Heap first, std::span<std::int32_t> out, std::int32_t least);

private:
    std::optional<Heap> constant_;
    std::unique_ptr<formulas::Evaluator> evaluator_; ///< None for a plain number.
};

} // namespace grundyscope
