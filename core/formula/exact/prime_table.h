#pragma once

#include "core/base/progress.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace grundyscope::formulas {

/// A whole number that the prime of that index does not pass.
double boundOnPrime(double index);

/// Counts primes in O(1), from a sieve that grows on demand by a byte for every 11 numbers. Safe from many threads.
class PrimeTable {
public:
    /// Sieves as far as `last`, which must not pass limits::primeCountArgument.
    void extendTo(std::int64_t last, const Progress& progress);

    std::int64_t sievedEnd() const { return sievedEnd_; }

    /// The number of primes ≤ x. Requires x < sievedEnd().
    std::int64_t countUpTo(std::int64_t x) const;

    /// prime(1) is 2. O(log), and requires boundOnPrime(index) < sievedEnd().
    std::int64_t prime(std::int64_t index) const;

    /// Requires x ≥ 2, and the answer below sievedEnd().
    std::int64_t primeAfter(std::int64_t x) const;

private:
    /// Sieved in about a millisecond, so a small N stays instant and Cancel stays quick.
    static constexpr std::int64_t numbersPerSegment = 1 << 21;
    static constexpr std::int64_t numbersPerWord = 128;

    /// One bit for each odd number, and for each word of them the odd primes before it.
    struct Segment {
        std::array<std::uint64_t, numbersPerSegment / numbersPerWord> bits{};
        std::array<std::uint32_t, numbersPerSegment / numbersPerWord> before{};
    };

    std::mutex growing_;
    std::vector<std::unique_ptr<Segment>> segments_;
    std::atomic<std::int64_t> sievedEnd_ = 0;
    std::uint32_t oddPrimes_ = 0;
};

} // namespace grundyscope::formulas
