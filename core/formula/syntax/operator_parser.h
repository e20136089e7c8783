#pragma once

#include "core/formula/syntax/term_parser.h"

namespace grundyscope::formulas {

/// The loose half of the grammar, from products up to a ? b : c.
class OperatorParser : protected TermParser {
protected:
    OperatorParser(std::string_view text, Grammar grammar) : TermParser(text, grammar) {}

    PhraseIndex conditional() override;
    PhraseIndex sum();

private:
    PhraseIndex implication();
    PhraseIndex joinedBy(std::string_view symbol);
    PhraseIndex addLogical(std::size_t begin, const Token& joint, PhraseIndex left, PhraseIndex right);
    PhraseIndex negation();
    PhraseIndex chain();
    void refuseCongruence(std::size_t begin);
    void refuseTruthAsLink(std::size_t begin, const Phrase& chain, const std::vector<std::size_t>& signs) const;
    void refuseComparedComparison(std::size_t begin, const Phrase& chain, const std::vector<std::size_t>& signs) const;
    void refuseRemainderOfLastTerm(std::size_t begin);
    PhraseIndex product();
    void refusePercentage();
};

} // namespace grundyscope::formulas
