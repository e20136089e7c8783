#include "core/formula/operations.h"

#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/fast/lane_arithmetic.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

namespace grundyscope::formulas {
namespace {

using Of = const WholeOperands&;
using Range = const Enclosure&;

template <auto Function> void eachLane(const LaneStep& step)
{
    step.scalar(onWholeLanes([](std::int64_t x, std::int64_t y) { return Function(x, y); }));
}

void requireAtMost(const mpz_class& x, std::int64_t limit, std::string_view function)
{
    if (x > bigOf(limit))
        throw NoResult{fmt::format("goes past {}, the limit for {}", withCommas(limit), function), true};
}

// Divisors and bits.

template <class Join> mpz_class exactBits(Of of)
{
    return Join()(of.x(), of.y());
}

template <class Join> void bitLanes(const LaneStep& step)
{
    step.vector(onWholeLanes(Join()));
}

Enclosure gcdRange(Range x, Range y, Range /*last*/)
{
    const double size = std::max(x.size(), y.size());
    return {0, std::min(x.low > 0 ? x.high : size, y.low > 0 ? y.high : size), true};
}

Enclosure bitsRange(Range x, Range y, Range /*last*/)
{
    const double size = std::max(x.size(), y.size());
    return {x.low >= 0 && y.low >= 0 ? 0 : -2 * size, 2 * size, true};
}

Enclosure bitAndRange(Range x, Range y, Range z)
{
    return x.low >= 0 && y.low >= 0 ? Enclosure{0, std::min(x.high, y.high), true} : bitsRange(x, y, z);
}

mpz_srcptr bitsToCount(const mpz_class& x)
{
    if (x < 0) throw NoResult{"counts the bits of a negative number"};
    return x.get_mpz_t();
}

double bitLengthOf(double x)
{
    return x < 1 ? 0 : std::logb(x) + 1;
}

double bitLengthLane(std::int64_t x, std::int64_t /*same*/)
{
    return x >= 0 ? static_cast<double>(std::bit_width(static_cast<std::uint64_t>(x))) : noLane;
}

void popcountLanes(const LaneStep& step)
{
    step.vector([](double x) { return x >= 0 ? std::popcount(static_cast<std::uint64_t>(x)) : noLane; });
}

// Primes.

mpz_class exactIsPrime(Of of)
{
    if (of.x() < 2) return 0;
    if (of.x().get_str().size() > limits::primeTestDigits)
        throw NoResult{fmt::format("tests a number of more than {} digits, the limit for isprime",
                                   withCommas(limits::primeTestDigits)),
                       true};
    return isProbablePrime(of.x()) ? 1 : 0;
}

mpz_class exactPrimePi(Of of)
{
    if (of.x() < 2) return 0;
    requireAtMost(of.x(), limits::primeCountArgument, "primepi");
    of.primes.extendTo(heapOf(of.x()), of.progress);
    return bigOf(of.primes.countUpTo(heapOf(of.x())));
}

mpz_class exactPrime(Of of)
{
    if (of.x() < 1) throw NoResult{"needs a number from 1 on: prime(1) is 2"};
    requireAtMost(of.x(), limits::primeIndex, "prime");
    of.primes.extendTo(static_cast<std::int64_t>(boundOnPrime(of.x().get_d())), of.progress);
    return bigOf(of.primes.prime(heapOf(of.x())));
}

Enclosure primeRange(Range x, Range /*same*/, Range /*same*/)
{
    return x.high > limits::primeIndex ? Enclosure{}
                                       : Enclosure{std::max(x.low, 2.0), boundOnPrime(x.high), x.low >= 1};
}

mpz_class exactTotient(Of of)
{
    if (of.x() < 1) throw NoResult{"needs a number from 1 on"};
    requireAtMost(of.x(), limits::totientArgument, "totient");
    return bigOf(totientOf(heapOf(of.x())));
}

// Whole logarithms.

mpz_class exactLogInt(Of of)
{
    if (of.x() < 1 || of.y() < 2) throw NoResult{"needs a number from 1 on, and a base from 2 on"};
    const auto binaryLogarithm = [](const mpz_class& number) {
        long exponent = 0;
        const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
        return std::log2(mantissa) + static_cast<double>(exponent);
    };
    // The estimate is off by far less than 1.
    const auto nearest = static_cast<unsigned long>(std::lround(binaryLogarithm(of.x()) / binaryLogarithm(of.y())));
    mpz_class power;
    mpz_pow_ui(power.get_mpz_t(), of.y().get_mpz_t(), nearest);
    return power <= of.x() ? nearest : nearest - 1;
}

double logIntLane(std::int64_t x, std::int64_t base)
{
    if (x < 1 || base < 2) return noLane;
    int exponent = 0;
    for (WideHeap power = base; power <= x; power *= base) ++exponent;
    return exponent;
}

Enclosure logIntRange(Range x, Range base, Range /*last*/)
{
    const auto at = [](double number, double toBase) {
        return logIntLane(static_cast<std::int64_t>(std::clamp(number, 1.0, 0x1p53)),
                          static_cast<std::int64_t>(std::clamp(toBase, 2.0, 0x1p54)));
    };
    return {at(x.low, base.high), x.high < 0x1p53 ? at(x.high, base.low) : std::logb(x.high),
            x.low >= 1 && base.low >= 2};
}

// Binomials, factorials and Fibonacci numbers. Their lanes end at largestLane.

mpz_class binomialOf(const mpz_class& x, const mpz_class& k)
{
    if (k <= x && x < 0) throw NoResult{"has two negative numbers, for which definitions differ"};
    if (k < 0 || (x >= 0 && k > x)) return 0;
    if (x < 0) return (k % 2 == 0 ? 1 : -1) * binomialOf(k - x - 1, k);

    // It is at least (x/j)^j, where x/j ≥ 2.
    const mpz_class j = std::min<mpz_class>(k, x - k);
    if (j > 0 && j * bigOf(mpz_sizeinbase(mpz_class(x / j).get_mpz_t(), 2) - 1) > bigOf(mostNumberBits))
        throw tooManyDigits();
    mpz_class result;
    mpz_bin_ui(result.get_mpz_t(), x.get_mpz_t(), j.get_ui());
    return result;
}

/// With j the lesser of k and x − k, it is at least (x/j)^j.
Enclosure binomialRange(Range x, Range k, Range /*last*/)
{
    const double j = std::min(k.low, x.low - k.high);
    const double least = j >= 1 ? std::pow(std::floor(x.low / j), j) : 0;
    const double most = std::min(std::exp2(x.size()), std::pow(x.size() + 1, std::max(k.high, 0.0)));
    return {std::ceil(least * (1 - 0x1p-50)), std::ceil(most), x.low >= 0 && x.high <= 0x1p53};
}

double binomialLane(std::int64_t x, std::int64_t k)
{
    if (x < 0) return noLane;
    if (k < 0 || k > x) return 0;
    WideHeap value = 1;
    for (std::int64_t i = 1; i <= std::min(k, x - k); ++i) {
        value = value * (x + 1 - i) / i;
        if (value > static_cast<std::int64_t>(largestLane)) return noLane;
    }
    return static_cast<double>(value);
}

constexpr auto smallFactorials = [] {
    std::array<double, 18> values{1};
    for (std::size_t i = 1; i < values.size(); ++i) values[i] = values[i - 1] * static_cast<double>(i);
    return values;
}();

constexpr auto smallFibonaccis = [] {
    std::array<double, 74> values{0, 1};
    for (std::size_t i = 2; i < values.size(); ++i) values[i] = values[i - 1] + values[i - 2];
    return values;
}();

template <const auto& Table> double tableLane(std::int64_t index, std::int64_t /*same*/)
{
    return index >= 0 && index < std::ssize(Table) ? Table[index] : noLane;
}

/// The entry for an end of a range, or `beyond` if the table ends before it.
double entryOr(std::span<const double> table, double end, double beyond)
{
    return end < static_cast<double>(table.size()) ? table[static_cast<std::size_t>(std::max(end, 0.0))] : beyond;
}

mpz_class exactFactorial(Of of)
{
    if (of.x() < 0) throw NoResult{"is the factorial of a negative number"};
    if (of.x() > bigOf(limits::numberDigits)) throw tooManyDigits();
    return mpz_class::factorial(of.x());
}

Enclosure factorialRange(Range x, Range /*same*/, Range /*same*/)
{
    return {entryOr(smallFactorials, x.low, std::tgamma(x.low + 1)),
            entryOr(smallFactorials, x.high, std::tgamma(x.high + 1)), x.low >= 0};
}

mpz_class exactFibonacci(Of of)
{
    if (abs(of.x()) > 2 * bigOf(mostNumberBits)) throw tooManyDigits();
    return mpz_class::fibonacci(of.x());
}

/// From x = 1 on it lies between φ^(x−2) and φ^(x−1).
Enclosure fibonacciRange(Range x, Range /*same*/, Range /*same*/)
{
    return {entryOr(smallFibonaccis, x.low, std::pow(1.618, x.low - 2)),
            entryOr(smallFibonaccis, x.high, std::pow(1.6181, x.high - 1)), x.low >= 0};
}

// Remainders, whose last operand is the modulus.

Enclosure remainderRange(Range index, Range /*second*/, Range modulus)
{
    return {0, modulus.high - 1, index.low >= 0 && modulus.low >= 1};
}

mpz_class exactPowerRemainder(Of of)
{
    mpz_class power;
    mpz_powm(power.get_mpz_t(), of.x().get_mpz_t(), of.y().get_mpz_t(), of.all.back().get_mpz_t());
    return power;
}

mpz_class exactFactorialRemainder(Of of)
{
    const mpz_class& modulus = of.y();
    if (of.x() >= modulus) return 0;
    requireAtMost(of.x(), limits::factorialUnderRemainder, "a factorial under a larger modulus");
    mpz_class product = 1 % modulus;
    for (long factor = of.x().get_si(); factor > 1 && product != 0; --factor) {
        if (factor % 4096 == 0) of.progress.check();
        product = product * factor % modulus;
    }
    return product;
}

/// By doubling: F(2k) = F(k)·(2F(k+1) − F(k)), and F(2k+1) = F(k)² + F(k+1)².
mpz_class exactFibonacciRemainder(Of of)
{
    const mpz_class& modulus = of.y();
    mpz_class value = 0;
    mpz_class next = 1;
    for (std::size_t bit = mpz_sizeinbase(of.x().get_mpz_t(), 2); bit-- > 0;) {
        of.progress.check();
        const mpz_class even = value * (2 * next - value) % modulus;
        const mpz_class odd = (value * value + next * next) % modulus;
        const bool isOdd = mpz_tstbit(of.x().get_mpz_t(), bit) != 0;
        value = isOdd ? odd : even;
        next = isOdd ? even + odd : odd;
    }
    return (value + modulus) % modulus;
}

using enum Operation;

// clang-format off
constexpr auto operations = std::to_array<Traits>({
    {Number}, {Variable, MakesWhole}, {Parameter}, {Pi}, {Infinity}, {Lookup, MakesWhole},
    {Add, KeepsWhole}, {Subtract, KeepsWhole}, {Multiply, KeepsWhole}, {Divide}, {Modulo, KeepsWhole},
    {Power, GrowsFast}, {Negate, KeepsWhole},
    {Less, MakesWhole | Compares}, {Equal, MakesWhole | Compares}, {If, KeepsWhole}, {Cycle, KeepsWhole},
    {Floor, MakesWhole}, {Abs, KeepsWhole}, {Min, KeepsWhole | Compares}, {Max, KeepsWhole | Compares},
    {Sqrt, Irrational}, {Exp, Irrational | GrowsFast}, {Log, Irrational}, {Log2, Irrational},
    {Sin, Irrational}, {Cos, Irrational}, {Asin, Irrational}, {Atan, Irrational}, {Mantissa},
    {Remainder, KeepsWhole}, {ProductRemainder, KeepsWhole}, {SinPi, Irrational}, {CosPi, Irrational},
    {IsNegative, MakesWhole}, {IsZero, MakesWhole}, {IsSurelyBelow, MakesWhole},

    {PowerRemainder, Quick, "", 3, exactPowerRemainder,
     [](Range, Range exponent, Range modulus) { return remainderRange(exponent, exponent, modulus); }, powerRemainderLanes},
    {FactorialRemainder, 0, "", 2, exactFactorialRemainder, remainderRange, factorialRemainderLanes},
    {FibonacciRemainder, Quick, "", 2, exactFibonacciRemainder, remainderRange, fibonacciRemainderLanes},
    {Gcd, Quick | JoinsMany, "gcd", 2, [](Of of) -> mpz_class { return gcd(of.x(), of.y()); },
     gcdRange, eachLane<std::gcd<std::int64_t, std::int64_t>>},
    {Lcm, Quick | JoinsMany, "lcm", 2, [](Of of) -> mpz_class { return lcm(of.x(), of.y()); },
     [](Range x, Range y, Range) { return Enclosure{0, std::max(x.size(), 1.0) * std::max(y.size(), 1.0), true}; },
     eachLane<std::lcm<std::int64_t, std::int64_t>>},
    {Xor, Quick | JoinsMany, "xor", 2, exactBits<std::bit_xor<mpz_class>>, bitsRange, bitLanes<std::bit_xor<>>},
    {BitAnd, Quick | JoinsMany, "bitand", 2, exactBits<std::bit_and<mpz_class>>, bitAndRange, bitLanes<std::bit_and<>>},
    {BitOr, Quick | JoinsMany, "bitor", 2, exactBits<std::bit_or<mpz_class>>, bitsRange, bitLanes<std::bit_or<>>},
    {Popcount, Quick, "popcount", 1, [](Of of) { return bigOf(mpz_popcount(bitsToCount(of.x()))); },
     [](Range x, Range, Range) { return Enclosure{0, bitLengthOf(x.high), x.low >= 0}; }, popcountLanes},
    {Lowbit, Quick, "lowbit", 1, [](Of of) -> mpz_class { return of.x() & -of.x(); },
     [](Range x, Range, Range) { return Enclosure{0, x.size(), true}; },
     [](const LaneStep& step) { step.vector(onWholeLanes([](auto x, auto) { return x & -x; })); }},
    {IsPrime, Quick, "isprime", 1, exactIsPrime,
     [](Range x, Range, Range) { return Enclosure{0, 1, x.size() < Enclosure::unbounded}; },
     [](const LaneStep& step) { primeCountLanes(step, true); }},
    {PrimePi, FloorsOperand, "primepi", 1, exactPrimePi,
     [](Range x, Range, Range) { return Enclosure{0, std::max(x.high, 0.0), x.high <= limits::primeCountArgument}; },
     [](const LaneStep& step) { primeCountLanes(step, false); }},
    {Prime, 0, "prime", 1, exactPrime, primeRange, primeLanes},
    {Totient, 0, "totient", 1, exactTotient,
     [](Range x, Range, Range) { return Enclosure{1, std::max(x.high, 1.0), x.low >= 1 && x.high <= 1e18}; }, totientLanes},
    {BitLength, Quick, "bitlength", 1, [](Of of) { return bigOf(of.x() == 0 ? 0 : mpz_sizeinbase(bitsToCount(of.x()), 2)); },
     [](Range x, Range, Range) { return Enclosure{bitLengthOf(x.low), bitLengthOf(x.high), x.low >= 0}; },
     eachLane<bitLengthLane>},
    {LogInt, Quick | FloorsOperand, "logint", 2, exactLogInt, logIntRange, eachLane<logIntLane>},
    {Binomial, Quick | GrowsFast, "binomial", 2, [](Of of) { return binomialOf(of.x(), of.y()); },
     binomialRange, eachLane<binomialLane>},
    {Factorial, Quick | GrowsFast, "factorial", 1, exactFactorial, factorialRange, eachLane<tableLane<smallFactorials>>},
    {Fibonacci, Quick | GrowsFast, "fibonacci", 1, exactFibonacci, fibonacciRange, eachLane<tableLane<smallFibonaccis>>},
});
// clang-format on

static_assert(std::ranges::all_of(operations,
                                  [](const Traits& row) { return &row == &operations[std::size_t(row.operation)]; }),
              "the rows must be in the order of the operations");

} // namespace

std::span<const Traits> allOperations()
{
    return operations;
}

} // namespace grundyscope::formulas
