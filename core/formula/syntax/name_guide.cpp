#include "core/formula/syntax/name_guide.h"

#include <array>
#include <vector>

namespace grundyscope::formulas {

std::span<const NameEntry> nameGuide()
{
    static constexpr auto entries = std::to_array<NameEntry>({
        {"floor", "x", "round down"},
        {"ceil", "x", "round up"},
        {"round", "x", "round to the nearest, halves up"},
        {"sqrt", "x", "square root"},
        {"log2", "x", "logarithm to base 2"},
        {"cycle", "a, b, …", "a at heap 0, b at heap 1, and round again"},
        {"octave", "k, a, b, …", "goes through a, b, … and back, each time n grows k times"},
        {"min", "a, b, …", "the least"},
        {"max", "a, b, …", "the largest"},
        {"mex", "a, b, …", "the first of 0, 1, 2, … that is not among them"},
        {"mod", "x, m", "remainder, also x % m"},
        {"if", "c, a, b", "a if c is true, and else b"},
        {"xor", "a, b, …", "binary sum with no carry"},
        {"bitand", "a, b, …", "the binary ones that all have"},
        {"bitor", "a, b, …", "the binary ones that any has"},
        {"popcount", "x", "how many binary digits are 1"},
        {"bitlength", "x", "how many binary digits there are"},
        {"lowbit", "x", "the largest power of 2 that divides x"},
        {"gcd", "a, b, …", "greatest common divisor"},
        {"lcm", "a, b, …", "least common multiple"},
        {"isprime", "x", "1 for a prime, and else 0"},
        {"issquare", "x", "1 for a square, and else 0"},
        {"prime", "k", "the k-th prime"},
        {"primepi", "x", "how many primes there are up to x"},
        {"totient", "x", "how many of 1 to x are coprime to x"},
        {"fibonacci", "k", "the k-th Fibonacci number"},
        {"binomial", "x, k", "x choose k"},
        {"factorial", "x", "1 · 2 · … · x, also x!"},
        {"abs", "x", "x without its sign"},
        {"sign", "x", "−1, 0 or 1"},
        {"trunc", "x", "round toward 0"},
        {"quotient", "x, m", "divide and round down, also x // m"},
        {"pow", "x, y", "power, also x^y"},
        {"cbrt", "x", "cube root"},
        {"isqrt", "x", "square root, rounded down"},
        {"iroot", "x, k", "k-th root, rounded down"},
        {"exp", "x", "e to the power x"},
        {"ln", "x", "natural logarithm"},
        {"log", "x, b", "logarithm to base b, or to e with no b"},
        {"log10", "x", "logarithm to base 10"},
        {"logint", "x, b", "logarithm to base b, rounded down"},
        {"sin", "x", "sine, in radians"},
        {"cos", "x", "cosine, in radians"},
        {"tan", "x", "tangent, in radians"},
        {"asin", "x", "inverse sine"},
        {"acos", "x", "inverse cosine"},
        {"atan", "x", "inverse tangent"},
        {"pi", "", "3.14159…"},
        {"phi", "", "the golden ratio, 1.61803…"},
        {"e", "", "2.71828…"},
        {"inf", "", "infinity"},
    });
    return entries;
}

std::span<const NameEntry> nameGuideOfLines()
{
    static const std::vector<NameEntry> entries = [] {
        std::vector<NameEntry> all{
            {"g", "n", "the value of heap n"},
            {"zeros", "j", "losing heap j, from j = 0"},
            {"first", "v", "the first heap with the value v"},
            {"generation", "n", "how many earlier heaps have its value"},
            {"normal", "n", "the value in normal play"},
            {"misere", "n", "the value in misère play"},
            {"pass", "n", "the value with one pass"},
            {"unedited", "n", "the value with no edits"},
            {"pin1", "n", "the value under the first pinned rule; up to pin6"},
            {"a", "n", "the term of the file being compared"},
            {"period", "", "the length of the period of g"},
            {"start", "", "the heap at which the period starts"},
            {"saltus", "", "what each period adds"},
        };
        for (const NameEntry& entry : nameGuide()) {
            if (entry.name == "min")
                all.push_back({"min", "n", "the least take; of several numbers, the least"});
            else if (entry.name == "max")
                all.push_back({"max", "n", "the largest take; of several numbers, the largest"});
            else
                all.push_back(entry);
        }
        return all;
    }();
    return entries;
}

} // namespace grundyscope::formulas
