#pragma once

#include "core/analysis/proof/written_proof.h"
#include "core/formula/exact/real.h"
#include "core/formula/syntax/syntax.h"
#include "core/study/results.h"

namespace grundyscope {

namespace proofs {
class KnownGame;
}

/// A condition on n, for all n ≥ from.
struct Claim {
    formulas::Syntax syntax;
    ParameterValues parameters{};
    Heap from = 0;
    Heap heldOnTerms = 0; ///< For how many n up to N it is known to hold, of those that its `for` admits.
};

/// At most one of `proof` and `counterexample`.
struct Decision {
    std::optional<WrittenProof> proof{};
    std::optional<mpz_class> counterexample{};
    bool isFirstFailure = false; ///< Else a smaller n may fail too.
    std::string obstacle{};      ///< With neither: what stood in the way, as a clause.

    bool isSettled() const { return proof || counterexample; }
};

/// A quick search takes some hundredths of a second, and a full one up to about two seconds.
enum class Search { Quick, Full };

/// Proves and refutes claims on one game. The outcome does not depend on the machine's speed or load.
/// For one thread, and for no longer than the results live.
class Prover {
public:
    /// Of the game's theorems it reads only the period.
    Prover(const Results& results, const Theorems& theorems, const Progress& progress);
    ~Prover();

    /// Whether a recurrence or a period gives g at every heap. If not, little can be proved.
    bool followsValues() const;

    /// Throws InputError for a parameter with no value, and for a proof that an evaluation contradicts.
    Decision decide(const Claim& claim, Search search = Search::Full);

    /// An expression with no parameters, at any n. Throws InputError if it cannot be worked out.
    formulas::Real valueAt(const formulas::Expression& expression, const mpz_class& n);

private:
    std::unique_ptr<proofs::KnownGame> game_;
};

} // namespace grundyscope
