#pragma once

#include "core/formula/exact/big_numbers.h"

#include <cstdint>
#include <vector>

namespace grundyscope::formulas {

/// Up to 24 rounds GMP runs the Baillie-PSW test alone, which is exact below 2⁶⁴.
inline bool isProbablePrime(const mpz_class& x)
{
    return mpz_probab_prime_p(x.get_mpz_t(), 24) != 0;
}

/// Euler's function of x ≥ 1, by factoring it: microseconds, and about a millisecond at worst.
std::int64_t totientOf(std::int64_t x);

/// Euler's function of a run of numbers at once, by crossing out the multiples of each prime up to the root of the
/// last.
class TotientSieve {
public:
    /// Those of first..last, valid until the next call. Requires first ≥ 1.
    const std::vector<std::int64_t>& totientsOf(std::int64_t first, std::int64_t last);

private:
    std::vector<std::int64_t> primes_;
    std::int64_t primesEnd_ = 0;
    std::vector<std::int64_t> totients_;
    std::vector<std::int64_t> factored_; ///< The part of each number that the primes so far make up.
};

} // namespace grundyscope::formulas
