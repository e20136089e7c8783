#pragma once

#include "core/base/progress.h"
#include "core/formula/exact/prime_table.h"
#include "core/formula/expression.h"

#include <span>

namespace grundyscope::formulas {

/// The exact value of an operation from Operation::Gcd on, for operands that are whole. Throws NoResult.
mpz_class applyToWholes(Operation operation, std::span<const mpz_class> operands, PrimeTable& primes,
                        const Progress& progress);

} // namespace grundyscope::formulas
