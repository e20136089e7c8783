#pragma once

#include "core/analysis/proof/effort.h"
#include "core/analysis/proof/polynomial.h"

#include <span>

namespace grundyscope::proofs {

struct SolverAnswer {
    bool isImpossible = false;         ///< Only this proves anything.
    std::vector<std::size_t> needed{}; ///< Then: some of the conditions that are already impossible together.
    std::optional<mpz_class> guess{};  ///< Else, perhaps: a value of the variable at which all might hold.
};

/// Decides arithmetic, with Z3. It knows floors, choices, quotients, roots and φ. Of any other function it knows only
/// the least value, and that equal operands give equal values. For one thread.
class Solver {
public:
    explicit Solver(Effort& effort);
    ~Solver();

    /// Whether the conditions, in one variable, cannot all hold. The answer does not depend on the machine's speed.
    SolverAnswer tryTogether(std::span<const Condition> conditions);

private:
    struct Context;

    Effort& effort_;
    std::unique_ptr<Context> context_; ///< Made on first use, which takes some milliseconds.
};

} // namespace grundyscope::proofs
