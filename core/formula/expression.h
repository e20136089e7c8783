#pragma once

#include "core/base/input_error.h"
#include "core/formula/exact/big_numbers.h"
#include "core/formula/lookup_table.h"

#include <string>
#include <vector>

namespace grundyscope::formulas {

/// What is left of the language once the parser has spelt out the rest: ceil, tan, ≤, && and so on.
// clang-format off
enum class Operation {
    Number, Variable, Parameter, Pi, Infinity,
    Add, Subtract, Multiply, Divide, Modulo, Power, Negate,
    Less, Equal, If, Cycle,
    Floor, Abs, Min, Max,
    Sqrt, Exp, Log, Log2, Sin, Cos, Asin, Atan,
    Gcd, Lcm, Xor, BitAnd, BitOr, Popcount, Lowbit, IsPrime, PrimePi, // From Gcd on, all values are whole.
    Totient, Prime, BitLength, LogInt, Binomial, Factorial, Fibonacci,
    PowerRemainder, FactorialRemainder, FibonacciRemainder, // Only in what withEarlyRemainders() returns.
    Lookup                                                  // Only in what parseStatement() returns.
};
// clang-format on

constexpr bool comparesOperands(Operation operation)
{
    using enum Operation;
    return operation == Less || operation == Equal || operation == Min || operation == Max;
}

/// Characters of the formula's text, counted from 0; `end` is the first one past them.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

using NodeIndex = std::size_t;

struct Node {
    Operation operation = Operation::Number;
    std::vector<NodeIndex> operands{};
    TextSpan span{};
    mpq_class number{};  ///< Of a Number.
    char letter = 0;     ///< Of a Parameter.
    bool varies = false; ///< Whether n occurs in it.

    bool isCondition = false; ///< It was written as a comparison, a logical operation or a test such as isprime.

    // Of a Lookup. The table is filled in before the expression is worked out, and must outlive it.
    TableName tableName = TableName::G;
    const LookupTable* table = nullptr;
};

/// A formula as a list in which operands stand before their users and the root comes last.
/// A sum of 5,000 terms is a tree 5,000 deep, so all that reads it loops and nothing recurses.
struct Expression {
    std::string text;
    std::vector<Node> nodes{};
    bool usesCapitalN = false;

    NodeIndex root() const { return nodes.size() - 1; }

    NodeIndex add(Node node);
    NodeIndex add(Operation operation, std::vector<NodeIndex> operands, TextSpan span);
    NodeIndex addNumber(mpq_class number, TextSpan span);

    std::string textOf(TextSpan span) const;
    InputError errorAt(TextSpan span, std::string reason, std::vector<std::string> spellings = {}) const;
};

} // namespace grundyscope::formulas
