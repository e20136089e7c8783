#pragma once

#include "core/formula/exact/prime_table.h"
#include "core/formula/exact/totient.h"
#include "core/formula/fast/lane_arithmetic.h"

#include <map>

namespace grundyscope::formulas {

/// Works out the lanes of the instructions from Instruction::IsPrime on, which draw on tables or on the lanes before.
/// A lane that they cannot do quickly is NaN. For one thread.
class WholeLanes {
public:
    WholeLanes(PrimeTable& primes, Progress progress);

    /// As computeLanes(), for the block `heaps`.
    void compute(Instruction instruction, HeapRange heaps, Lanes result, Lanes x, Lanes y, Lanes z);

private:
    /// argument! % modulus = value.
    struct KnownFactorial {
        std::int64_t argument = 0;
        std::int64_t modulus = 0;
        std::int64_t value = 0;
    };

    void countPrimes(bool onlyTests, HeapRange heaps, double* out, Lanes x);
    void listPrimes(Heap count, double* out, Lanes x);
    void listTotients(Heap count, double* out, Lanes x);
    double factorialRemainder(KnownFactorial& known, std::int64_t argument, std::int64_t modulus) const;

    PrimeTable& primes_;
    Progress progress_;
    TotientSieve totients_;
    std::map<const double*, KnownFactorial> factorials_; ///< The last of each step, by the place of its lanes.
};

/// The enclosure of those instructions from Instruction::Totient on. Requires exact whole operands.
Enclosure encloseOfSequences(Instruction instruction, const Enclosure& x, const Enclosure& y, const Enclosure& z);

} // namespace grundyscope::formulas
