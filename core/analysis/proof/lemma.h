#pragma once

#include "core/analysis/proof/atoms.h"
#include "core/base/sentence.h"

namespace grundyscope::proofs {

/// Why a step holds.
struct Citation {
    Sentence statement{}; ///< With no proof, it is a few words that follow "as".
    Sentence proof{};     ///< With one, it is set out as a lemma with a number.
    bool namesFormula = false;
    std::shared_ptr<const Citation> restsOn{};
};

using CitationPointer = std::shared_ptr<const Citation>;

/// A fact about one function, for all x ≥ least that meet the guard; and for all y ≥ least, if it relates two values.
struct Lemma {
    enum class Use {
        Bounds,  ///< Always at hand.
        Relates, ///< Likewise, for any two values of the function.
        Unfolds, ///< Its claim is "function(x) = value". It rewrites where its guard is plain, and else it deepens.
        Deepens, ///< It brings in further atoms, and so is used only to a given depth.
    };

    Function function;
    Use use = Use::Bounds;
    mpz_class least = 0;
    Condition guard{};
    Condition claim{};
    CitationPointer citation{};
};

/// The variables of a lemma. They have no least value, so any polynomial may be put for them.
Polynomial lemmaX();
Polynomial lemmaY();

Lemma bounding(Function function, const mpz_class& least, const Condition& claim, CitationPointer citation = {});
Lemma deepening(Function function, const mpz_class& least, const Condition& claim, CitationPointer citation = {});
Lemma unfolding(Function function, const mpz_class& least, const Condition& guard, const Polynomial& value,
                CitationPointer citation = {});

CitationPointer cite(Sentence statement, Sentence proof = {}, CitationPointer restsOn = {});
/// For one that speaks of f, the formula of the rule.
CitationPointer citeWithFormula(Sentence statement, Sentence proof, CitationPointer restsOn = {});

/// What is known of a function that is no part of a game.
std::vector<Lemma> lemmasOfFunction(Function function);

} // namespace grundyscope::proofs
