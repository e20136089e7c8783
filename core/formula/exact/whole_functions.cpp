#include "core/formula/exact/whole_functions.h"

#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/real.h"
#include "core/formula/exact/totient.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace grundyscope::formulas {
namespace {

void requireAtMost(const mpz_class& x, std::int64_t limit, std::string_view function)
{
    if (x > bigOf(limit))
        throw NoResult{fmt::format("goes past {}, the limit for {}", withCommas(limit), function), true};
}

bool isProbablePrime(const mpz_class& x)
{
    if (x < 2) return false;
    if (x.get_str().size() > limits::primeTestDigits)
        throw NoResult{fmt::format("tests a number of more than {} digits, the limit for isprime",
                                   withCommas(limits::primeTestDigits)),
                       true};
    // Up to 24 rounds GMP runs the Baillie-PSW test alone, which is exact below 2^64.
    return mpz_probab_prime_p(x.get_mpz_t(), 24) != 0;
}

mpz_class primesUpTo(const mpz_class& x, PrimeTable& primes, const Progress& progress)
{
    if (x < 2) return 0;
    requireAtMost(x, limits::primeCountArgument, "primepi");
    primes.extendTo(heapOf(x), progress);
    return bigOf(primes.countUpTo(heapOf(x)));
}

mpz_class primeOfIndex(const mpz_class& index, PrimeTable& primes, const Progress& progress)
{
    if (index < 1) throw NoResult{"needs a number from 1 on: prime(1) is 2"};
    requireAtMost(index, limits::primeIndex, "prime");
    primes.extendTo(static_cast<std::int64_t>(boundOnPrime(index.get_d())), progress);
    return bigOf(primes.prime(heapOf(index)));
}

mpz_class wholeLogarithm(const mpz_class& x, const mpz_class& base)
{
    if (x < 1 || base < 2) throw NoResult{"needs a number from 1 on, and a base from 2 on"};
    const auto binaryLogarithm = [](const mpz_class& number) {
        long exponent = 0;
        const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
        return std::log2(mantissa) + static_cast<double>(exponent);
    };
    // The estimate is off by far less than 1.
    const auto nearest = static_cast<unsigned long>(std::lround(binaryLogarithm(x) / binaryLogarithm(base)));
    mpz_class power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), nearest);
    return power <= x ? nearest : nearest - 1;
}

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

mpz_class factorialOf(const mpz_class& x)
{
    if (x < 0) throw NoResult{"is the factorial of a negative number"};
    if (x > bigOf(limits::numberDigits)) throw tooManyDigits();
    return mpz_class::factorial(x);
}

mpz_class fibonacciOf(const mpz_class& x)
{
    if (abs(x) > 2 * bigOf(mostNumberBits)) throw tooManyDigits();
    return mpz_class::fibonacci(x);
}

mpz_class factorialRemainder(const mpz_class& x, const mpz_class& modulus, const Progress& progress)
{
    if (x >= modulus) return 0;
    requireAtMost(x, limits::factorialUnderRemainder, "a factorial under a larger modulus");
    mpz_class product = 1 % modulus;
    for (long factor = x.get_si(); factor > 1 && product != 0; --factor) {
        if (factor % 4096 == 0) progress.check();
        product = product * factor % modulus;
    }
    return product;
}

/// By doubling: F(2k) = F(k)·(2F(k+1) − F(k)), and F(2k+1) = F(k)² + F(k+1)².
mpz_class fibonacciRemainder(const mpz_class& x, const mpz_class& modulus, const Progress& progress)
{
    mpz_class value = 0;
    mpz_class next = 1;
    for (std::size_t bit = mpz_sizeinbase(x.get_mpz_t(), 2); bit-- > 0;) {
        progress.check();
        const mpz_class even = value * (2 * next - value) % modulus;
        const mpz_class odd = (value * value + next * next) % modulus;
        const bool isOdd = mpz_tstbit(x.get_mpz_t(), bit) != 0;
        value = isOdd ? odd : even;
        next = isOdd ? even + odd : odd;
    }
    return (value + modulus) % modulus;
}

} // namespace

mpz_class applyToWholes(Operation operation, std::span<const mpz_class> operands, PrimeTable& primes,
                        const Progress& progress)
{
    const mpz_class& x = operands.front();
    const mpz_class& y = operands.back();
    switch (operation) {
    case Operation::Gcd: return gcd(x, y);
    case Operation::Lcm: return lcm(x, y);
    case Operation::Xor: return x ^ y;
    case Operation::BitAnd: return x & y;
    case Operation::BitOr: return x | y;
    case Operation::Lowbit: return x & -x;
    case Operation::IsPrime: return isProbablePrime(x) ? 1 : 0;
    case Operation::PrimePi: return primesUpTo(x, primes, progress);
    case Operation::Prime: return primeOfIndex(x, primes, progress);
    case Operation::Totient:
        if (x < 1) throw NoResult{"needs a number from 1 on"};
        requireAtMost(x, limits::totientArgument, "totient");
        return bigOf(totientOf(heapOf(x)));
    case Operation::LogInt: return wholeLogarithm(x, y);
    case Operation::Binomial: return binomialOf(x, y);
    case Operation::Factorial: return factorialOf(x);
    case Operation::Fibonacci: return fibonacciOf(x);
    case Operation::FactorialRemainder: return factorialRemainder(x, y, progress);
    case Operation::FibonacciRemainder: return fibonacciRemainder(x, y, progress);
    case Operation::PowerRemainder: {
        mpz_class power;
        mpz_powm(power.get_mpz_t(), x.get_mpz_t(), operands[1].get_mpz_t(), y.get_mpz_t());
        return power;
    }
    default:
        if (x < 0) throw NoResult{"counts the bits of a negative number"};
        if (operation == Operation::Popcount) return mpz_popcount(x.get_mpz_t());
        return bigOf(x == 0 ? 0 : mpz_sizeinbase(x.get_mpz_t(), 2));
    }
}

} // namespace grundyscope::formulas
