#pragma once

#include "core/formula/binding.h"
#include "core/formula/fast/enclosure.h"

#include <utility>
#include <vector>

namespace grundyscope::formulas {

using StepIndex = std::size_t;

struct Step {
    Operation operation = Operation::Number;
    std::vector<StepIndex> operands{};
    bool isWhole = false;
    double value = 0;                           ///< Of a Number.
    Enclosure constant{};                       ///< Of a Number.
    std::pair<NodeIndex, NodeIndex> compared{}; ///< Of an IsSurelyBelow.
    const LookupTable* table = nullptr;         ///< Of a Lookup.
};

/// An expression rewritten for doubles. Operands stand before their users, and the result comes last.
/// It has no Subtract, Modulo, Less, Equal or Max, and the condition of an If is 0 or 1.
using Program = std::vector<Step>;

/// O(nodes).
Program compileProgram(const Expression& expression, const Constants& constants, PrimeTable& primes,
                       const Progress& progress);

} // namespace grundyscope::formulas
