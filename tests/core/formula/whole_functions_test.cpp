#include "core/formula/exact/big_numbers.h"
#include "core/formula/rounded_formula.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <functional>
#include <numeric>

namespace grundyscope {
namespace {

/// Compares a formula with its definition, in blocks and heap by heap. Returns how many the blocks left undecided.
Heap expectAsDefined(const std::string& text, Heap first, Heap count, const std::function<Heap(Heap)>& definition)
{
    const RoundedFormula formula(Formula(text), {}, Rounding::Down);
    FormulaReader reader(formula, {});
    std::vector<std::int32_t> block(count);
    reader.read(first, block, 0);
    for (Heap i = 0; i < count && !testing::Test::HasFailure(); ++i) {
        const Heap expected = definition(first + i);
        if (block[i] != FormulaReader::undecided) {
            EXPECT_EQ(block[i], std::clamp<Heap>(expected, 0, FormulaReader::cap)) << text << " at " << first + i;
        }
        EXPECT_EQ(reader.at(first + i), expected) << text << " at " << first + i;
    }
    return std::ranges::count(block, FormulaReader::undecided);
}

Heap exactValueOf(const std::string& text, Heap heap = 1)
{
    const RoundedFormula formula(Formula(text), {}, Rounding::Down);
    return FormulaReader(formula, {}).exactlyAt(heap);
}

Heap coprimesUpTo(Heap x)
{
    Heap count = 0;
    for (Heap other = 1; other <= x; ++other) count += std::gcd(other, x) == 1 ? 1 : 0;
    return count;
}

Heap timesDivisible(Heap x, Heap base)
{
    return x < base ? 0 : 1 + timesDivisible(x / base, base);
}

Heap remainderOf(const mpz_class& x, Heap modulus)
{
    return static_cast<Heap>(mpz_fdiv_ui(x.get_mpz_t(), modulus));
}

mpz_class fullPower(Heap base, Heap exponent)
{
    mpz_class power = int(base);
    mpz_pow_ui(power.get_mpz_t(), power.get_mpz_t(), exponent);
    return power;
}

TEST(WholeFunctions, FollowTheirDefinitions)
{
    EXPECT_EQ(expectAsDefined("totient(n)", 1, 1100, coprimesUpTo), 0);
    EXPECT_EQ(expectAsDefined("totient(n^3+1)", 1, 40, [](Heap n) { return coprimesUpTo(n * n * n + 1); }), 0);
    EXPECT_EQ(
        expectAsDefined("bitlength(n-1)", 1, 300, [](Heap n) { return n == 1 ? 0 : timesDivisible(n - 1, 2) + 1; }), 0);
    EXPECT_EQ(expectAsDefined("logint(n, 3)", 1, 800, [](Heap n) { return timesDivisible(n, 3); }), 0);

    std::vector<Heap> primes{2};
    for (Heap x = 3; primes.size() < 2200; ++x)
        if (std::ranges::none_of(primes, [x](Heap prime) { return x % prime == 0; })) primes.push_back(x);
    EXPECT_EQ(expectAsDefined("prime(n)", 1, 2200, [&](Heap n) { return primes[n - 1]; }), 0);
    EXPECT_EQ(expectAsDefined("prime(37n % 999 + 1)", 1, 99, [&](Heap n) { return primes[37 * n % 999]; }), 0);

    const auto root = [](Heap x) {
        Heap side = 0;
        while ((side + 1) * (side + 1) <= x) ++side;
        return side;
    };
    EXPECT_EQ(expectAsDefined("isqrt(n)", 1, 500, root), 0);
    EXPECT_EQ(expectAsDefined("issquare(n-9)", 1, 500, [&](Heap n) { return root(n - 9) * root(n - 9) == n - 9; }), 0);

    std::vector<std::vector<Heap>> pascal(61, std::vector<Heap>(61));
    for (std::size_t row = 0; row < pascal.size(); ++row)
        for (std::size_t k = 0; k <= row; ++k)
            pascal[row][k] = k == 0 ? 1 : pascal[row - 1][k - 1] + pascal[row - 1][k];
    expectAsDefined("binomial(n//61, n%61)", 1, 3720, [&](Heap n) { return pascal[n / 61][n % 61]; });
    expectAsDefined("binomial(n, 5)", 1, 60, [&](Heap n) { return pascal[n][5]; });

    std::vector<Heap> fibonacci{0, 1};
    while (fibonacci.size() <= 90) fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
    expectAsDefined("fibonacci(n-1)", 1, 91, [&](Heap n) { return fibonacci[n - 1]; });
    expectAsDefined("factorial(n-1)", 1, 21,
                    [](Heap n) { return std::stoll(mpz_class(mpz_class::factorial(int(n) - 1)).get_str()); });
}

TEST(WholeFunctions, AreExactOnLargeNumbers)
{
    EXPECT_EQ(exactValueOf("prime(10^6)"), 15'485'863); // OEIS A006988
    EXPECT_EQ(exactValueOf("totient(1000000007 * 998244353)"), Heap{1'000'000'006} * 998'244'352);
    EXPECT_EQ(exactValueOf("totient(257^2 * 65537^2)"), Heap{257} * 256 * 65'537 * 65'536);
    EXPECT_EQ(exactValueOf("logint(3^5000 - 1, 3) + logint(3^5000, 3)"), 9999);
    EXPECT_EQ(exactValueOf("isqrt(10^4000 - 1) - 10^2000 + issquare(10^4000 + 1)"), -1);
    EXPECT_EQ(exactValueOf("bitlength(2^9000 - 1)"), 9000);
    EXPECT_EQ(exactValueOf("binomial(-3, n) + fibonacci(-2n)", 3), -10 - 8);
}

TEST(WholeFunctions, NameWhatHasNoValueOrPassesALimit)
{
    const std::vector<std::pair<std::string, std::string>> faults{{"totient(0)", "from 1 on"},
                                                                  {"totient(2^63)", "limit for totient"},
                                                                  {"prime(0)", "from 1 on"},
                                                                  {"prime(10^9)", "100,000,000"},
                                                                  {"factorial(-1)", "negative"},
                                                                  {"factorial(1/2)", "whole"},
                                                                  {"factorial(10^30)", "digits"},
                                                                  {"fibonacci(10^30)", "digits"},
                                                                  {"binomial(10^30, 10^20)", "digits"},
                                                                  {"binomial(-1, -2)", "differ"},
                                                                  {"logint(5, 1)", "base"},
                                                                  {"bitlength(-1)", "negative"},
                                                                  {"isqrt(-1)", "negative"}};
    for (const auto& fault : faults)
        EXPECT_THAT(errorOf([&] { exactValueOf(fault.first); }), testing::HasSubstr(fault.second)) << fault.first;
}

TEST(FastGrowth, RemaindersAreThoseOfTheWholeNumbers)
{
    const std::vector<std::pair<std::string, std::function<Heap(Heap)>>> cases{
        {"2^n % 7", [](Heap n) { return remainderOf(fullPower(2, n), 7); }},
        {"(5 - n*(-3)^n) mod 1000000007",
         [](Heap n) { return remainderOf(5 - int(n) * fullPower(-3, n), 1'000'000'007); }},
        {"2^n % n", [](Heap n) { return remainderOf(fullPower(2, n), n); }},
        {"(n^n + 1)^2 % 10", [](Heap n) { return remainderOf((fullPower(n, n) + 1) * (fullPower(n, n) + 1), 10); }},
        {"((3^n - 1)/2) % 10", [](Heap n) { return remainderOf((fullPower(3, n) - 1) / 2, 10); }},
        {"2^n // 3 % 5", [](Heap n) { return remainderOf(fullPower(2, n) / 3, 5); }},
        {"gcd(n, 2^n - 1)", [](Heap n) { return std::gcd(n, remainderOf(fullPower(2, n) - 1, n)); }},
        {"fibonacci(n) % 7", [](Heap n) { return remainderOf(mpz_class::fibonacci(int(n)), 7); }},
        {"fibonacci(n) % n", [](Heap n) { return remainderOf(mpz_class::fibonacci(int(n)), n); }},
        {"n! % 1000003", [](Heap n) { return remainderOf(mpz_class::factorial(int(n)), 1'000'003); }}};
    for (const auto& [text, definition] : cases) {
        EXPECT_EQ(expectAsDefined(text, 1, 200, definition), 0) << text;
        EXPECT_EQ(expectAsDefined(text, 50'000, 6, definition), 0) << text;
        EXPECT_EQ(exactValueOf(text, 50'001), definition(50'001)) << text;
    }
    expectAsDefined("8*(2^(n-4) % 7)", 1, 9, [](Heap n) { return (Heap{1} << (n - 1)) % 56; });
    expectAsDefined("2^n % -7", 1, 9, [](Heap n) { return (Heap{1} << n) % 7 - 7; });
}

TEST(FastGrowth, ANumberThatOnlyClampsIsNotWorkedOut)
{
    for (const Heap first : {40'000, 999'999'000}) {
        for (const char* text :
             {"exp(n)", "2^n - n^2", "n^n", "n!", "fibonacci(n)", "phi^n/sqrt(5)", "binomial(2n, n)", "2^2^n"})
            EXPECT_EQ(expectAsDefined(text, first, 50, [](Heap) { return std::numeric_limits<Heap>::max(); }), 0)
                << text;
        for (const char* text : {"min(n/2, 2^n)", "max(n/2, -n!)", "2^n > n ? n/2 : 1", "min(n^3, n/2, exp(n))"})
            EXPECT_EQ(expectAsDefined(text, first, 50, [](Heap n) { return n / 2; }), 0) << text;
    }
    expectAsDefined("min(cbrt(n), 2^n)", 999'998, 5, [](Heap n) { return n < 1'000'000 ? 99 : 100; });
    expectAsDefined("min(50, 2^n)", 1, 99, [](Heap n) { return n < 6 ? Heap{1} << n : 50; });
}

} // namespace
} // namespace grundyscope
