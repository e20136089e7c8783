#include "core/formula/syntax/suggestions.h"

#include "core/base/text.h"
#include "core/formula/syntax/vocabulary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace grundyscope::formulas {
namespace {

struct NameAdvice {
    std::string_view name;
    std::string_view advice;
};

/// Names with a meaning of their own elsewhere, which are no slips.
constexpr auto foreignNames = std::to_array<NameAdvice>({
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
    for (const Function& function : plainFunctions())
        if (name.size() + function.name.size() > 6 && isSlipFor(name, function.name)) near.push_back(function.name);
    return fmt::format("{}", fmt::join(near, " or "));
}

} // namespace

std::string adviceOnName(const std::string& name, bool isCalled)
{
    const auto foreign = std::ranges::find(foreignNames, name, &NameAdvice::name);
    if (foreign != foreignNames.end()) return std::string(foreign->advice);
    const std::string guess = guessFor(name, isCalled);
    if (guess.empty()) return {};
    // After a / or a ^, the factors of a product would part without brackets.
    const bool isProduct = !isCalled && guess.find('*') != std::string::npos;
    return fmt::format("did you mean {}?{}", guess, isProduct ? " After / % or ^, a product needs brackets" : "");
}

} // namespace grundyscope::formulas
