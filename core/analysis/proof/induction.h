#pragma once

#include "core/analysis/proof/game_lemmas.h"

namespace grundyscope::proofs {

/// A proof of a claim for all n ≥ first: it was computed for n < base, and the cases cover the rest.
struct Argument {
    mpz_class first{};
    mpz_class base{};
    std::vector<Case> cases{};
    std::optional<mpz_class> last{}; ///< If no later n is claimed.
    bool isConditional = false;      ///< Not every n between them is.
};

/// Searches for a proof by strong induction, in stages that try ever harder.
class Induction {
public:
    static constexpr int quickStages = 4, stages = 8;

    /// The claim is in the variable n.
    Induction(const Condition& claim, const mpz_class& first, KnownGame& game);

    /// Requires the earlier stages to have been tried.
    std::optional<Argument> tryStage(int stage);

    /// Whether the claim holds for each n from the first to before `end`, by computation.
    /// Throws OutOfReach, or OutOfEffort.
    bool holdsBelow(const mpz_class& end);

    /// The first n at which that computation found it false.
    const std::optional<mpz_class>& failure() const { return failure_; }

private:
    struct Class {
        mpz_class modulus = 1;
        mpz_class remainder = 0;
    };

    std::optional<Argument> byRewriting();
    std::optional<Argument> byPeriod();
    std::optional<Case> shifted(const mpz_class& from, const mpz_class& shift);
    std::optional<Argument> byCases(const mpz_class& base, int depth, std::size_t mostCases);
    Case opened(const Class& heaps, const mpz_class& base);
    void lowerBase(Argument& argument, std::span<const Class> classes, int depth);

    Condition claim_;
    Hypothesis hypothesis_;
    KnownGame& game_;
    mpz_class checkedBelow_;
    std::optional<mpz_class> failure_;
};

} // namespace grundyscope::proofs
