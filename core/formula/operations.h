#pragma once

#include "core/formula/exact/big_numbers.h"

#include <span>
#include <string_view>

namespace grundyscope::formulas {

struct Enclosure;
struct LaneStep;
struct WholeOperands;

/// What is left of the language once the parser has spelt out the rest: ceil, tan, ≤, && and so on.
/// Each has a row of Traits in operations.cpp, in this order.
// clang-format off
enum class Operation {
    Number, Variable, Parameter, Pi, Infinity, Lookup,
    Add, Subtract, Multiply, Divide, Modulo, Power, Negate,
    Less, Equal, If, Cycle, Floor, Abs, Min, Max,
    Sqrt, Exp, Log, Log2, Sin, Cos, Asin, Atan,
    Mantissa,         // Of x ≥ 1 to a base k: the u with x = u·k^j and 1 ≤ u < k.

    // Only in a Program.
    Remainder,        // Of x, a modulus, and the floor of their quotient.
    ProductRemainder, // Of two remainders by a modulus, and that modulus.
    SinPi, CosPi,     // Of π times their operand.
    IsNegative, IsZero,
    IsSurelyBelow,    // Whether the RoughBounds show that one node of the expression is below another.

    // Functions of whole numbers. The first three are only in what withEarlyRemainders() returns.
    PowerRemainder, FactorialRemainder, FibonacciRemainder,
    Gcd, Lcm, Xor, BitAnd, BitOr, Popcount, Lowbit, IsPrime, PrimePi, Prime, Totient,
    BitLength, LogInt, Binomial, Factorial, Fibonacci,
};
// clang-format on

/// What the analyses of a formula may take for granted of an operation.
enum Trait : unsigned {
    MakesWhole = 1,     ///< Its value is whole. That of a function of whole numbers is so without it.
    KeepsWhole = 2,     ///< Its value is whole if its operands are.
    Compares = 4,       ///< Which operand is the larger decides it.
    Irrational = 8,     ///< Its value at a fraction is seldom one.
    GrowsFast = 16,     ///< It soon outgrows doubles, so a comparison first looks whether its value is needed.
    Quick = 32,         ///< Of a function of whole numbers: it does not sieve or factor, and so may be tried far out.
    FloorsOperand = 64, ///< Of one such: its first operand is rounded down, and need not be whole.
    JoinsMany = 128,    ///< Of one such: f(a, b, c) is f(f(a, b), c).
};

/// The row of an operation. That of a function of whole numbers is all that the language needs to know of it, and may
/// end after `exact`: the function is then worked out a heap at a time, and nothing is proved of it but that it is
/// whole and repeats where its operands do.
struct Traits {
    Operation operation;
    unsigned traits = 0;
    std::string_view name{};
    std::size_t operands = 1;

    /// Throws NoResult where there is no value.
    mpz_class (*exact)(const WholeOperands&) = nullptr;

    /// From the ranges of its first, second and last operand: whole ends around each value that it has, and whether it
    /// has one throughout. The ranges may be endless. An end above 2⁵³ may be off by its rounding.
    Enclosure (*range)(const Enclosure& x, const Enclosure& y, const Enclosure& z) = nullptr;

    /// Works out a block of heaps in doubles, with NaN where it cannot. It needs a `range`.
    void (*lanes)(const LaneStep&) = nullptr;

    bool has(Trait trait) const { return (traits & trait) != 0; }
    bool isOfWholeNumbers() const { return exact != nullptr; }
    bool isWhole() const { return has(MakesWhole) || isOfWholeNumbers(); }
    bool isSlowFarOut() const { return isOfWholeNumbers() && !has(Quick); }
};

std::span<const Traits> allOperations();

inline const Traits& traitsOf(Operation operation)
{
    return allOperations()[static_cast<std::size_t>(operation)];
}

} // namespace grundyscope::formulas
