#pragma once

#include "core/analysis/proof/polynomial.h"

#include <functional>

namespace grundyscope::proofs {

/// For a kind from Root to Half. Throws OutOfReach if the value is too large.
mpz_class valueOfFunction(Function function, const mpz_class& x);

/// Works out polynomials and conditions exactly. Throws OutOfReach where a value is not to be had.
struct Evaluation {
    mpz_class x{}; ///< The value of every variable but y.
    std::function<mpz_class(Kind, const mpz_class&)> ofGame{};
    mpz_class y{};

    mpz_class floorOf(const Polynomial& polynomial) const;
    bool holds(const Condition& condition) const;

private:
    mpz_class valueOf(const Atom& atom) const;
};

} // namespace grundyscope::proofs
