#pragma once

#include "core/base/progress.h"
#include "core/formula/formula.h"
#include "core/formula/shape.h"

namespace grundyscope {

enum class Rounding { Down, Up };

/// A formula with values for its parameters, rounded to a whole number at each heap.
/// Immutable, cheap to copy, and safe to use from many threads.
class WholeFormula {
public:
    /// Throws InputError if a parameter has no value, or a bad one.
    WholeFormula(const Formula& formula, const ParameterValues& parameters, Rounding rounding,
                 const Progress& progress = {});

    /// A value past ±(2⁶³ − 1) reads as that. Throws InputError, naming the heap, if there is none.
    Heap at(Heap heap, const Progress& progress = {}) const;

    const Shape& shape() const;

private:
    struct Parts;

    std::shared_ptr<Parts> parts_;
};

} // namespace grundyscope
