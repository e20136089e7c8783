#include "core/formula/syntax/vocabulary.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

namespace grundyscope::formulas {
namespace {

using enum Operation;

constexpr std::size_t anyNumber = limits::formulaCharacters;

constexpr auto realFunctions = std::to_array<Function>({
    {"floor", 1, 1, Floor},
    {"ceil", 1, 1, "-floor(-x)"},
    {"round", 1, 1, "floor(x + 0.5)"},
    {"trunc", 1, 1, "x < 0 ? ceil(x) : floor(x)"},
    {"abs", 1, 1, Abs},
    {"sign", 1, 1, "(0 < x) - (x < 0)"},
    {"sqrt", 1, 1, Sqrt},
    {"cbrt", 1, 1, "x^(1/3)"},
    {"pow", 2, 2, Power},
    {"exp", 1, 1, Exp},
    {"log", 1, 2, "log2(x) / log2(y)"}, // With one argument it is ln.
    {"ln", 1, 1, Log},
    {"log2", 1, 1, Log2},
    {"log10", 1, 1, "log(x, 10)"},
    {"sin", 1, 1, Sin},
    {"cos", 1, 1, Cos},
    {"tan", 1, 1, "sin(x) / cos(x)"},
    {"asin", 1, 1, Asin},
    {"acos", 1, 1, "asin(1) - asin(x)"},
    {"atan", 1, 1, Atan},
    {"min", 2, anyNumber, Min},
    {"max", 2, anyNumber, Max},
    {"mod", 2, 2, Modulo},
    {"isqrt", 1, 1, "floor(sqrt(x))"},
    {"iroot", 2, 2, "floor(x^(1/y))"},
    {"issquare", 1, 1, "isqrt(abs(x)) * isqrt(abs(x)) == x"},
    {"quotient", 2, 2, "x // y"},
    {"if", 3, 3, If},
    {"cycle", 1, anyNumber, Cycle},
    {"mex", 1, 32},
    {"octave", 2, anyNumber, Mantissa},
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
    {"round", 1, 1, "round(x) - (x % 2 == 0.5)"},
    {"primeq", 1, 1, "isprime(abs(x))"},
    {"evenq", 1, 1, "x % 2 == 0"},
    {"oddq", 1, 1, "x % 2 == 1"},
    {"boole", 1, 1, "x ? 1 : 0"},
});

/// Names with a meaning of their own elsewhere, which are no slips.
constexpr auto foreignNames = std::to_array<OtherName>({
    {"lg", "name the base, as in log2(x) or log10(x)"},
    {"lb", "for the binary logarithm write log2(x)"},
    {"frac", "for the fractional part of x ≥ 0 write (x) % 1"},
    {"exp2", "write 2^(x)"},
    {"sqr", "write (x)^2 for a square, or sqrt(x) for a root"},
    {"acot", "for x > 0 write atan(1/x)"},
    {"arccot", "for x > 0 write atan(1/x)"},
    {"log1p", "write log(1 + x)"},
    {"logb", "write log(x, b) for the base b"},
    {"to", "write a range with two dots, as in 1..3"},
    {"in", "write comparisons, as in 1 <= n <= 3, or n = 1 or n = 4"},
    {"div", "write a // b to divide and round down"},
    {"then", "write a implies b, or c ? a : b for a choice"},
    {"primes", "write prime(k) for the k-th prime, or primepi(x) for the number of primes up to x"},
});

/// Whether one letter was dropped, added or changed, or two neighbours swapped. A slip at either end does not count
/// unless it drops the last letter: that is how sinh and icbrt differ from sin and cbrt.
bool isSlipFor(std::string_view typed, std::string_view meant)
{
    if (typed.front() != meant.front() || typed.starts_with(meant)) return false;
    while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    const std::size_t restOfTyped = typed.size();
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    if (typed.size() == 2 && meant.size() == 2) return typed[0] == meant[1] && typed[1] == meant[0];
    return typed.size() <= 1 && meant.size() <= 1 && (typed.empty() || restOfTyped > 1);
}

std::string guessFor(const std::string& name, bool isCalled)
{
    std::string joined = name;
    if (std::erase(joined, '_') > 0 && findFunction(joined) != nullptr) return joined;
    if (name.starts_with("log") && isAllDigits(name.substr(3)))
        return isCalled ? "log_" + name.substr(3) : fmt::format("log({0}) or log_{0}(n)", name.substr(3));
    if (name == "log2n" || name == "log10n")
        return fmt::format("log{0}(n) or log({0}n)", name.substr(3, name.size() - 4));

    const std::string front = name.substr(0, name.size() - 1);
    const std::string back = name.substr(1);
    if (!isCalled && name.back() == 'n' && findFunction(front) != nullptr) return front + "(n)";
    if (!isCalled && name.back() == 'n' && (front == "pi" || front == "phi")) return front + "*n";
    if (!isCalled && isAllDigits(back)) return fmt::format("{0}*{1} or {0}^{1}", name.front(), back);
    if ((isCalled && name.front() == 'n' && findFunction(back) != nullptr) || back == "pi" || back == "phi" ||
        (!isCalled && name.size() == 2 && back != "_"))
        return name.substr(0, 1) + "*" + back;

    std::vector<std::string_view> near;
    for (const Function& function : allFunctions())
        if (name.size() + function.name.size() > 6 && isSlipFor(name, function.name)) near.push_back(function.name);
    return fmt::format("{}", fmt::join(near, " or "));
}

} // namespace

/// The realFunctions, and each function of whole numbers that has a name.
std::span<const Function> allFunctions()
{
    static const std::vector<Function> functions = [] {
        std::vector<Function> all(realFunctions.begin(), realFunctions.end());
        for (const Traits& row : allOperations())
            if (!row.name.empty())
                all.push_back({row.name, row.operands, row.has(JoinsMany) ? anyNumber : row.operands, row.operation});
        return all;
    }();
    return functions;
}

const Function* findFunction(std::string_view name)
{
    const std::span functions = allFunctions();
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

std::string adviceOnName(const std::string& name, bool isCalled)
{
    const auto foreign = std::ranges::find(foreignNames, name, &OtherName::name);
    if (foreign != foreignNames.end()) return std::string(foreign->meant);
    const std::string guess = guessFor(name, isCalled);
    if (guess.empty()) return {};
    // After a / or a ^, the factors of a product would part without brackets.
    const bool isProduct = !isCalled && guess.find('*') != std::string::npos;
    return fmt::format("did you mean {}?{}", guess, isProduct ? " After / % or ^, a product needs brackets" : "");
}

} // namespace grundyscope::formulas
