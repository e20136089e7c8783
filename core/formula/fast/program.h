#pragma once

#include "core/base/heap.h"
#include "core/formula/binding.h"
#include "core/formula/exact/rough_bounds.h"
#include "core/formula/fast/enclosure.h"

#include <utility>
#include <vector>

namespace grundyscope::formulas {

// clang-format off
enum class Instruction {
    Constant, Variable,
    Add, Negate, Multiply, Divide, Power,
    Remainder,        // Of x, a modulus, and the floor of their quotient.
    ProductRemainder, // Of two remainders by a modulus, and that modulus.
    IsNegative, IsZero,
    IsSurelyBelow,    // Whether the RoughBounds show that one node of the expression is below another.
    Choose,           // By a truth value, its second operand or its third.
    Cycle, Floor, Abs, Min,
    Sqrt, Exp, Log, Log2, Sin, Cos,
    SinPi, CosPi,     // Of π times their operand.
    Asin, Atan,
    Gcd, Lcm, Xor, BitAnd, BitOr, Popcount, Lowbit, IsPrime, PrimePi,
    Totient, Prime, BitLength, LogInt, Binomial, Factorial, Fibonacci,
    PowerRemainder, FactorialRemainder, FibonacciRemainder, Lookup
};
// clang-format on

using StepIndex = std::size_t;

struct Step {
    Instruction instruction = Instruction::Constant;
    std::vector<StepIndex> operands{};
    double value = 0;                           ///< Of a Constant.
    Enclosure constant{};                       ///< Of a Constant.
    std::pair<NodeIndex, NodeIndex> compared{}; ///< Of an IsSurelyBelow.
    const LookupTable* table = nullptr;         ///< Of a Lookup.
};

/// An expression rewritten for doubles. Operands stand before their users, and the result comes last.
using Program = std::vector<Step>;

/// O(nodes).
Program compileProgram(const Expression& expression, const Constants& constants, PrimeTable& primes,
                       const Progress& progress);

/// Fills in what is proved about each step over `heaps`, which must lie below 2⁵³. O(steps).
void encloseProgram(const Program& program, HeapRange heaps, RoughBounds& reaches, std::vector<Enclosure>& enclosures);

} // namespace grundyscope::formulas
