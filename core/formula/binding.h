#pragma once

#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/formula.h"

namespace grundyscope::formulas {

/// Throws InputError unless the expression has a value, no n and no parameter.
Real parameterValue(const Expression& value, const Progress& progress);

/// The expression with each parameter replaced by its value. Throws InputError, pointing at the parameter,
/// if it has none or a bad one.
Expression bindParameters(const Expression& expression, const ParameterValues& parameters, const Progress& progress);

Constants constantsOf(const Expression& expression, PrimeTable& primes, const Progress& progress);

} // namespace grundyscope::formulas
