#pragma once

#include "core/base/limits.h"
#include "core/formula/syntax/parser.h"
#include "core/formula/syntax/token_reader.h"

#include <optional>

namespace grundyscope::formulas {

/// The tight half of the grammar: powers, and the numbers, names, calls and brackets that they are made of.
/// OperatorParser adds the operators that rank below.
class TermParser : protected TokenReader {
protected:
    TermParser(std::string_view text, Grammar grammar);
    virtual ~TermParser() = default;

    /// All that can stand in brackets.
    virtual PhraseIndex conditional() = 0;

    /// A power with the signs before it.
    PhraseIndex unary();

    /// Whether the current token multiplies what stands before it, as in 2n and 3(n+1).
    bool atFactor() const;

    /// For 1/2n, just before its n.
    [[noreturn]] void failAtAmbiguousFactor(std::size_t begin, std::size_t rightBegin);

    /// Adds a phrase that reaches from `begin` to the last token taken.
    PhraseIndex add(std::size_t begin, Phrase phrase);
    PhraseIndex addCall(std::size_t begin, const Function& function, std::vector<PhraseIndex> arguments);
    const Phrase& phrase(PhraseIndex index) const { return syntax_.phrases[index]; }

    /// Whether it is a condition, or the number 0 or 1.
    bool isTruth(PhraseIndex index) const;

    /// Returns parsePart(), one level deeper.
    template <class Parse> PhraseIndex nested(int& depth, Parse parsePart)
    {
        if (++depth > limits::nesting)
            fail(previous().span,
                 "nested too deep: the limit on nesting is " + std::to_string(limits::nesting) + " levels");
        const PhraseIndex part = parsePart();
        --depth;
        return part;
    }

    Grammar grammar_;
    Syntax syntax_;
    std::string definedName_; ///< The a of a leading a(n) =.
    int operatorDepth_ = 0;

private:
    PhraseIndex power();
    PhraseIndex withSuffix();
    PhraseIndex primary();
    PhraseIndex nestedPrimary()
    {
        return nested(operatorDepth_, [&] { return primary(); });
    }
    PhraseIndex bracketed(const Token& opening);
    PhraseIndex enclosedBy(const Token& opening);
    PhraseIndex root(const Token& sign);
    PhraseIndex stacked(const Token& command);
    PhraseIndex latexArgument(const Token& command);
    PhraseIndex named(const Token& name);
    PhraseIndex constantOrItsFunction(const Token& name, const std::string& constant);
    PhraseIndex heap(const Token& name);
    PhraseIndex parameter(const Token& name);
    PhraseIndex lookup(const Token& name);
    PhraseIndex logarithmWithBase(const Token& name);
    PhraseIndex bareArgument(const Token& name);
    PhraseIndex call(const Function& function, const Token& name);
    std::vector<PhraseIndex> argumentsOf(const Function& function, const Token& name);

    /// Whether a round bracket follows the name just taken. That of log_k(n) belongs to the logarithm.
    bool isBeforeOwnBracket() const;

    /// The one token in that bracket. Null if it holds more.
    const Token* loneArgument() const { return ahead(2).spelling == ")" ? &ahead(1) : nullptr; }

    std::optional<TextSpan> capitalHeap_;
    bool hasSmallHeap_ = false;
    bool isLatex_;
    int bracketDepth_ = 0;
};

} // namespace grundyscope::formulas
