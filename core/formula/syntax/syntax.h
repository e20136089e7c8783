#pragma once

#include "core/formula/expression.h"
#include "core/formula/syntax/vocabulary.h"

#include <string>
#include <vector>

namespace grundyscope::formulas {

using PhraseIndex = std::size_t;

/// One piece of a formula as it was written, where an Expression has only what it comes down to.
struct Phrase {
    enum class Kind {
        Number,
        Constant, ///< pi, e, phi or inf.
        Heap,
        Letter, ///< A parameter, `last`, or one of periodNames.
        Lookup, ///< g(x) and its kin.
        Call,
        Prefix, ///< "-" or "!".
        Infix,  ///< Arithmetic, "&&", "||", "implies" or "iff".
        Chain,  ///< One comparison or more, as in 2 < n <= 9.
        Domain, ///< A claim, and the condition after its `for`.
        Range,  ///< A claim, and the two ends after its `for m =`. The name is the letter.
    };

    Kind kind = Kind::Number;
    std::string name{}; ///< Or the operator's symbol.
    std::vector<PhraseIndex> parts{};
    TextSpan span{};
    mpq_class number{};                   ///< Of a Number.
    const Function* function = nullptr;   ///< Of a Call.
    std::vector<std::string> relations{}; ///< Of a Chain: one between each two parts.
    bool isCondition = false;
};

/// A formula as a list in which parts stand before their users and the whole comes last.
struct Syntax {
    std::string text;
    std::vector<Phrase> phrases{};
    bool usesCapitalN = false;
};

/// Spells each phrase out in the few operations that are worked out. O(phrases).
Expression expressionOf(const Syntax& syntax);

/// The same for one phrase of it.
Expression expressionOfPhrase(Syntax syntax, PhraseIndex phrase);

} // namespace grundyscope::formulas
