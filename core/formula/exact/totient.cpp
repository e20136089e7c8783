#include "core/formula/exact/totient.h"

#include "core/formula/exact/big_whole.h"

#include <primesieve.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace grundyscope::formulas {
namespace {

/// Pollard's rho method, which multiplies many differences for each gcd. Requires a composite x with no small factor.
std::int64_t properDivisorOf(std::int64_t x)
{
    for (std::int64_t shift = 1;; ++shift) {
        const auto next = [&](std::int64_t at) { return static_cast<std::int64_t>((WideHeap{at} * at + shift) % x); };
        std::int64_t slow = 2;
        std::int64_t fast = next(slow);
        std::int64_t product = 1;
        for (int steps = 1; slow != fast; ++steps, slow = next(slow), fast = next(next(fast))) {
            const auto longer = static_cast<std::int64_t>(WideHeap{product} * std::abs(slow - fast) % x);
            if (longer == 0) return std::gcd(slow - fast, x);
            product = longer;
            if (steps % 32 == 0 && std::gcd(product, x) > 1) break;
        }
        if (const std::int64_t divisor = std::gcd(product, x); divisor > 1) return divisor;
    }
}

void addPrimeFactors(std::int64_t x, std::set<std::int64_t>& factors)
{
    if (x == 1) return;
    if (isProbablePrime(bigOf(x))) {
        factors.insert(x);
        return;
    }
    const std::int64_t divisor = properDivisorOf(x);
    addPrimeFactors(divisor, factors);
    addPrimeFactors(x / divisor, factors);
}

} // namespace

std::int64_t totientOf(std::int64_t x)
{
    constexpr std::int64_t trialEnd = 256;
    std::set<std::int64_t> factors;
    std::int64_t rest = x;
    for (std::int64_t divisor = 2; divisor < trialEnd; divisor += divisor == 2 ? 1 : 2)
        for (; rest % divisor == 0; rest /= divisor) factors.insert(divisor);
    addPrimeFactors(rest, factors);
    for (const std::int64_t prime : factors) x -= x / prime;
    return x;
}

const std::vector<std::int64_t>& TotientSieve::totientsOf(std::int64_t first, std::int64_t last)
{
    if (primesEnd_ * primesEnd_ < last) {
        primesEnd_ = 2 * static_cast<std::int64_t>(std::sqrt(last));
        primes_.clear();
        primesieve::generate_primes(primesEnd_, &primes_);
    }

    const std::int64_t count = last - first + 1;
    totients_.assign(count, 1);
    factored_.assign(count, 1);
    for (const std::int64_t prime : primes_) {
        if (prime * prime > last) break;
        for (std::int64_t power = prime, gain = prime - 1;; power *= prime, gain = prime) {
            std::int64_t index = power - 1 - (first - 1) % power;
            if (index >= count) break;
            for (; index < count; index += power) {
                totients_[index] *= gain;
                factored_[index] *= prime;
            }
        }
    }

    // What is left of a number is 1 or one large prime.
    for (std::int64_t index = 0; index < count; ++index)
        totients_[index] *= std::max<std::int64_t>((first + index) / factored_[index] - 1, 1);
    return totients_;
}

} // namespace grundyscope::formulas
