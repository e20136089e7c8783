#pragma once

#include "core/analysis/proof/evaluation.h"
#include "core/analysis/proof/lemma.h"
#include "core/analysis/proof/solver.h"

namespace grundyscope::proofs {

/// "from = to". With no citation it was computed.
struct Step {
    Atom from;
    Polynomial to;
    CitationPointer citation{};
};

/// Where the guard holds, so does the claim.
struct Fact {
    Condition guard{};
    Condition claim{};
    CitationPointer citation{};
    std::optional<Polynomial> smallerN{}; ///< Of a hypothesis of the induction.
    std::vector<Condition> met{};         ///< Parts of its guard that were shown, and that a reader may want to see.
};

/// Under these suppositions the goal follows from the facts, by arithmetic.
struct Branch {
    std::vector<Condition> supposed{};
    std::vector<Fact> facts{};
};

/// The proof of a claim for some n: the steps turn it into the goal, which is plainly true, or true in each branch.
struct Case {
    Polynomial n;
    std::vector<Step> steps{};
    Condition goal{};
    std::vector<Branch> branches{};
};

/// The claim holds for each smaller n from `from` on.
struct Hypothesis {
    const Condition& claim;
    mpz_class from;
};

/// Proves a claim for one class of n, from lemmas and from the claim for smaller n.
class CaseProver {
public:
    /// `ofGame` works out the game's functions, as that of an Evaluation does.
    CaseProver(Effort& effort, decltype(Evaluation::ofGame) ofGame);

    void learn(Lemma lemma);
    const std::vector<Lemma>& lemmasOf(Function function);

    Effort& effort() const { return effort_; }
    Solver& solver() { return solver_; }
    mpz_class valueOf(Kind kind, const mpz_class& x) const { return ofGame_(kind, x); }

    /// The claim, which is in the variable n, where that is the polynomial `n`. It is rewritten wherever a guard is
    /// plain, but not past an atom of the claim for n − 1. It has no branches yet.
    /// The atom `kept` is left as it is.
    Case opened(const Condition& claim, const Polynomial& n, const std::optional<Atom>& kept = {});

    /// Gives the case a branch, unless its goal is plain. Recurrences whose guards are open are followed `depth` times.
    bool close(Case& open, int depth, const Hypothesis* hypothesis = nullptr, std::span<const Polynomial> smaller = {});

    /// A number of classes into which the variable can be split so that more of the goal is rewritten, or else 1.
    mpz_class modulusFor(const Case& open);

    /// The n at which the solver thought that a claim might fail, since the last call.
    std::vector<mpz_class> takeGuesses() { return std::exchange(guesses_, {}); }

private:
    Effort& effort_;
    Solver solver_;
    decltype(Evaluation::ofGame) ofGame_;
    std::map<Function, std::vector<Lemma>> lemmas_;
    std::vector<mpz_class> guesses_;
};

} // namespace grundyscope::proofs
