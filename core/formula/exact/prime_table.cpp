#include "core/formula/exact/prime_table.h"

#include "core/base/limits.h"
#include "core/base/memory.h"

#include <primesieve.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace grundyscope::formulas {

void PrimeTable::extendTo(std::int64_t last, const Progress& progress)
{
    if (last < sievedEnd_) return;
    requireMemory(std::max<std::int64_t>(last - sievedEnd_, 0) / numbersPerSegment * sizeof(Segment), "the primes");

    while (last >= sievedEnd_) {
        progress.check();
        const std::lock_guard lock(growing_);
        const std::int64_t first = sievedEnd_;
        if (last < first) return;
        // Sized once, as readers take no lock.
        if (first == 0) segments_.resize(limits::primeCountArgument / numbersPerSegment + 1);

        std::vector<std::uint32_t> primes;
        primesieve::generate_primes(std::max<std::int64_t>(first, 3), first + numbersPerSegment - 1, &primes);
        auto segment = std::make_unique<Segment>();
        for (const std::uint32_t prime : primes)
            segment->bits[(prime - first) / numbersPerWord] |= std::uint64_t{1} << (prime % numbersPerWord / 2);
        for (std::size_t word = 0; word < segment->bits.size(); ++word) {
            segment->before[word] = oddPrimes_;
            oddPrimes_ += std::popcount(segment->bits[word]);
        }
        segments_[first / numbersPerSegment] = std::move(segment);
        sievedEnd_ = first + numbersPerSegment;
    }
}

std::int64_t PrimeTable::countUpTo(std::int64_t x) const
{
    if (x < 2) return 0;
    const std::int64_t odd = (x - 1) | 1;
    const Segment& segment = *segments_[odd / numbersPerSegment];
    const std::int64_t word = odd % numbersPerSegment / numbersPerWord;
    return 1 + segment.before[word] + std::popcount(segment.bits[word] << (63 - odd % numbersPerWord / 2));
}

std::int64_t PrimeTable::prime(std::int64_t index) const
{
    std::int64_t below = 1;
    auto above = static_cast<std::int64_t>(boundOnPrime(static_cast<double>(index)));
    while (above - below > 1) {
        const std::int64_t middle = (below + above) / 2;
        (countUpTo(middle) < index ? below : above) = middle;
    }
    return above;
}

std::int64_t PrimeTable::primeAfter(std::int64_t x) const
{
    for (std::int64_t odd = (x + 1) | 1;; odd += numbersPerWord + 1 - odd % numbersPerWord) {
        const Segment& segment = *segments_[odd / numbersPerSegment];
        const std::uint64_t ahead =
            segment.bits[odd % numbersPerSegment / numbersPerWord] >> (odd % numbersPerWord / 2);
        if (ahead != 0) return odd + std::int64_t{2} * std::countr_zero(ahead);
    }
}

// Rosser's bound, which holds from the sixth prime on.
double boundOnPrime(double index)
{
    const double k = std::max(index, 6.0);
    return std::ceil(k * (std::log(k) + std::log(std::log(k))));
}

} // namespace grundyscope::formulas
