#include "core/formula/syntax/vocabulary.h"

#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace grundyscope::formulas {
namespace {

using enum Operation;
using ArgumentNodes = std::vector<NodeIndex>;

template <Operation Kind> NodeIndex writeDirectly(const NodeWriter& node, const ArgumentNodes& arguments)
{
    return node.expression.add(Kind, arguments, node.span);
}

template <Operation Kind> NodeIndex writeInPairs(const NodeWriter& node, const ArgumentNodes& arguments)
{
    return std::accumulate(arguments.begin() + 1, arguments.end(), arguments.front(),
                           [&](NodeIndex left, NodeIndex right) { return node(Kind, left, right); });
}

NodeIndex writeCeil(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Negate, node(Floor, node(Negate, x[0])));
}

NodeIndex writeRound(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Floor, node(Add, x[0], node.number({1, 2})));
}

NodeIndex writeTrunc(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(If, node(Less, x[0], node.number(0)), writeCeil(node, x), node(Floor, x[0]));
}

NodeIndex writeSign(const NodeWriter& node, const ArgumentNodes& x)
{
    const NodeIndex zero = node.number(0);
    return node(Subtract, node(Less, zero, x[0]), node(Less, x[0], zero));
}

NodeIndex writeCbrt(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Power, x[0], node.number({1, 3}));
}

NodeIndex writeLog(const NodeWriter& node, const ArgumentNodes& x)
{
    return x.size() == 1 ? node(Log, x[0]) : node(Divide, node(Log2, x[0]), node(Log2, x[1]));
}

NodeIndex writeLog10(const NodeWriter& node, const ArgumentNodes& x)
{
    return writeLog(node, {x[0], node.number(10)});
}

NodeIndex writeTan(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Divide, node(Sin, x[0]), node(Cos, x[0]));
}

NodeIndex writeAcos(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Subtract, node(Asin, node.number(1)), node(Asin, x[0]));
}

NodeIndex writeIsqrt(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Floor, node(Sqrt, x[0]));
}

NodeIndex writeWholeRoot(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Floor, node(Power, x[0], node(Divide, node.number(1), x[1])));
}

NodeIndex writeIsSquare(const NodeWriter& node, const ArgumentNodes& x)
{
    const NodeIndex root = writeIsqrt(node, {node(Abs, x[0])});
    return node(Equal, node(Multiply, root, root), x[0]);
}

NodeIndex writeQuotient(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Floor, node(Divide, x[0], x[1]));
}

/// For a small k this is a polynomial, whose form proves periods.
NodeIndex writeBinomial(const NodeWriter& node, const ArgumentNodes& x)
{
    constexpr int highestDegree = 16;
    const Node& lower = node.expression.nodes[x[1]];
    if (lower.operation != Number || lower.number.get_den() != 1 || lower.number < 1 || lower.number > highestDegree)
        return node(Binomial, x[0], x[1]);

    const long degree = lower.number.get_num().get_si();
    NodeIndex product = x[0];
    for (long less = 1; less < degree; ++less)
        product = node(Multiply, product, node(Subtract, x[0], node.number(less)));
    return node(Divide, product, node.number(mpz_class(mpz_class::factorial(degree))));
}

NodeIndex writeIsEven(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Equal, node(Modulo, x[0], node.number(2)), node.number(0));
}

NodeIndex writeIsOdd(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Equal, node(Modulo, x[0], node.number(2)), node.number(1));
}

NodeIndex writeTruth(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(If, x[0], node.number(1), node.number(0));
}

NodeIndex writePrimeQ(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(IsPrime, node(Abs, x[0]));
}

NodeIndex writeRoundToEven(const NodeWriter& node, const ArgumentNodes& x)
{
    const NodeIndex goesDown = node(Equal, node(Modulo, x[0], node.number(2)), node.number({1, 2}));
    return node(Subtract, writeRound(node, x), goesDown);
}

constexpr std::size_t anyNumber = limits::formulaCharacters;

constexpr auto functions = std::to_array<Function>({
    {"floor", 1, 1, writeDirectly<Floor>},
    {"ceil", 1, 1, writeCeil},
    {"round", 1, 1, writeRound},
    {"trunc", 1, 1, writeTrunc},
    {"abs", 1, 1, writeDirectly<Abs>},
    {"sign", 1, 1, writeSign},
    {"sqrt", 1, 1, writeDirectly<Sqrt>},
    {"cbrt", 1, 1, writeCbrt},
    {"pow", 2, 2, writeDirectly<Power>},
    {"exp", 1, 1, writeDirectly<Exp>},
    {"log", 1, 2, writeLog},
    {"ln", 1, 1, writeLog},
    {"log2", 1, 1, writeDirectly<Log2>},
    {"log10", 1, 1, writeLog10},
    {"sin", 1, 1, writeDirectly<Sin>},
    {"cos", 1, 1, writeDirectly<Cos>},
    {"tan", 1, 1, writeTan},
    {"asin", 1, 1, writeDirectly<Asin>},
    {"acos", 1, 1, writeAcos},
    {"atan", 1, 1, writeDirectly<Atan>},
    {"min", 2, anyNumber, writeInPairs<Min>},
    {"max", 2, anyNumber, writeInPairs<Max>},
    {"gcd", 2, anyNumber, writeInPairs<Gcd>},
    {"lcm", 2, anyNumber, writeInPairs<Lcm>},
    {"mod", 2, 2, writeDirectly<Modulo>},
    {"xor", 2, anyNumber, writeInPairs<Xor>},
    {"bitand", 2, anyNumber, writeInPairs<BitAnd>},
    {"bitor", 2, anyNumber, writeInPairs<BitOr>},
    {"popcount", 1, 1, writeDirectly<Popcount>},
    {"lowbit", 1, 1, writeDirectly<Lowbit>},
    {"isprime", 1, 1, writeDirectly<IsPrime>},
    {"primepi", 1, 1, writeDirectly<PrimePi>},
    {"prime", 1, 1, writeDirectly<Prime>},
    {"totient", 1, 1, writeDirectly<Totient>},
    {"isqrt", 1, 1, writeIsqrt},
    {"iroot", 2, 2, writeWholeRoot},
    {"issquare", 1, 1, writeIsSquare},
    {"bitlength", 1, 1, writeDirectly<BitLength>},
    {"logint", 2, 2, writeDirectly<LogInt>},
    {"binomial", 2, 2, writeBinomial},
    {"factorial", 1, 1, writeDirectly<Factorial>},
    {"fibonacci", 1, 1, writeDirectly<Fibonacci>},
    {"quotient", 2, 2, writeQuotient},
    {"if", 3, 3, writeDirectly<If>},
    {"cycle", 1, anyNumber, writeDirectly<Cycle>},
});

struct OtherName {
    std::string_view name;
    std::string_view meant;
};

/// From the OEIS, PARI, Python, Maple and Mathematica. Only names whose meaning there is the same belong here.
// clang-format off
constexpr auto otherNames = std::to_array<OtherName>({
    {"ceiling", "ceil"}, {"int", "trunc"}, {"truncate", "trunc"}, {"integerpart", "trunc"}, {"fabs", "abs"},
    {"sgn", "sign"}, {"signum", "sign"}, {"cuberoot", "cbrt"}, {"power", "pow"},
    {"arcsin", "asin"}, {"arccos", "acos"}, {"arctan", "atan"},
    {"bitxor", "xor"}, {"hammingweight", "popcount"}, {"bit_count", "popcount"}, {"bit_length", "bitlength"},
    {"sqrtint", "isqrt"}, {"sqrtnint", "iroot"}, {"is_square", "issquare"}, {"is_prime", "isprime"},
    {"prime_pi", "primepi"}, {"ithprime", "prime"}, {"nth_prime", "prime"},
    {"eulerphi", "totient"}, {"euler_phi", "totient"}, {"comb", "binomial"}, {"binom", "binomial"},
    {"fib", "fibonacci"}});
// clang-format on

constexpr auto mathematicaFunctions = std::to_array<Function>({
    {"round", 1, 1, writeRoundToEven},
    {"primeq", 1, 1, writePrimeQ},
    {"evenq", 1, 1, writeIsEven},
    {"oddq", 1, 1, writeIsOdd},
    {"boole", 1, 1, writeTruth},
});

} // namespace

std::span<const Function> plainFunctions()
{
    return functions;
}

const Function* findFunction(std::string_view name)
{
    const auto other = std::ranges::find(otherNames, name, &OtherName::name);
    const auto found = std::ranges::find(functions, other == otherNames.end() ? name : other->meant, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

const Function* findMathematicaFunction(std::string_view name)
{
    const auto found = std::ranges::find(mathematicaFunctions, name, &Function::name);
    return found == mathematicaFunctions.end() ? findFunction(name) : &*found;
}

std::string_view findConstant(std::string_view name)
{
    if (name == "infinity") return "inf";
    if (name == "goldenratio") return "phi";
    return name == "pi" || name == "e" || name == "phi" || name == "inf" ? name : "";
}

NodeIndex writeConstant(const NodeWriter& node, std::string_view constant)
{
    if (constant == "pi") return node(Pi);
    if (constant == "inf") return node(Infinity);
    if (constant == "e") return node(Exp, node.number(1));
    return node(Add, node.number({1, 2}), node(Sqrt, node.number({5, 4})));
}

NodeIndex writeOperator(const NodeWriter& node, std::string_view symbol, NodeIndex left, NodeIndex right)
{
    const auto opposite = [&](NodeIndex truth) { return node(Subtract, node.number(1), truth); };
    const auto isTrue = [&](NodeIndex value) { return opposite(node(Equal, value, node.number(0))); };

    if (symbol == "+") return node(Add, left, right);
    if (symbol == "-") return node(Subtract, left, right);
    if (symbol == "*") return node(Multiply, left, right);
    if (symbol == "/") return node(Divide, left, right);
    if (symbol == "//") return writeQuotient(node, {left, right});
    if (symbol == "<") return node(Less, left, right);
    if (symbol == ">") return node(Less, right, left);
    if (symbol == "<=") return opposite(node(Less, right, left));
    if (symbol == ">=") return opposite(node(Less, left, right));
    if (symbol == "==") return node(Equal, left, right);
    if (symbol == "!=") return opposite(node(Equal, left, right));
    if (symbol == "&&") return node(If, left, isTrue(right), node.number(0));
    if (symbol == "||") return node(If, left, node.number(1), isTrue(right));
    if (symbol == "implies") return node(If, left, right, node.number(1));
    if (symbol == "iff") return node(Equal, left, right);
    return node(Modulo, left, right);
}

} // namespace grundyscope::formulas
