#include "core/formula/syntax/typesetting.h"

#include "core/formula/plain_number.h"

#include <map>

namespace grundyscope::formulas {
namespace {

constexpr std::size_t mostPhrases = 80;

/// How firmly a piece holds together, from the loosest.
enum class Hold { Choice, Arrow, Joined, Negated, Compared, Remainder, Sum, Quotient, Product, Power, Atom };

struct Piece {
    Sentence math;
    Hold hold = Hold::Atom;

    /// In brackets if it holds less firmly than that.
    Sentence at(Hold least) const { return hold < least ? say("$({})$", math) : math; }
};

Sentence signFor(const std::string& name)
{
    static const std::map<std::string_view, Sentence> own{
        {"inf", mathOf("∞")}, {"e", "e"}, {"&&", "and"}, {"||", "or"}, {"implies", mathOf("⇒")}, {"iff", mathOf("⇔")}};
    return own.contains(name) ? own.at(name) : mathOf(name);
}

/// An exponent or an index. Where it cannot be set off the line, it has brackets unless it is an atom.
Sentence offLine(Sentence::Kind level, const Piece& piece)
{
    const Sentence operand =
        piece.hold == Hold::Atom ? piece.math : Sentence(Sentence::Kind::Brackets, "(", {piece.math});
    return {level, level == Sentence::Kind::Index ? "_" : "^", {operand}};
}

class Typesetter {
public:
    explicit Typesetter(const Syntax& syntax) : syntax_(syntax)
    {
        for (const Phrase& phrase : syntax.phrases) pieces_.push_back(pieceOf(phrase));
    }

    const Sentence& whole() const { return pieces_.back().math; }

private:
    const Piece& part(const Phrase& phrase, std::size_t index) const { return pieces_[phrase.parts[index]]; }

    /// A condition is in brackets wherever it counts as 1 or 0, and a number is compared wherever it counts as true.
    Piece truthOf(const Phrase& phrase, std::size_t index) const
    {
        if (syntax_.phrases[phrase.parts[index]].isCondition) return part(phrase, index);
        return {say("${} ≠ 0$", part(phrase, index).at(Hold::Remainder)), Hold::Compared};
    }

    Piece pieceOf(const Phrase& phrase) const
    {
        using enum Phrase::Kind;
        switch (phrase.kind) {
        case Number: return {digitsOf(phrase)};
        case Constant:
        case Heap:
        case Letter: return {signFor(phrase.name)};
        case Lookup:
            if (phrase.parts.size() == 2) return {say("$g({}, {})$", part(phrase, 0).math, part(phrase, 1).math)};
            return {say("${}({})$", mathOf(phrase.name), part(phrase, 0).math)};
        case Call: return callOf(phrase);
        case Prefix:
            if (phrase.name == "-") return {say("$-{}$", part(phrase, 0).at(Hold::Quotient)), Hold::Sum};
            return {"not " + truthOf(phrase, 0).at(Hold::Atom), Hold::Negated};
        case Infix: return phrase.isCondition ? logicOf(phrase) : operationOf(phrase);
        case Chain: return chainOf(phrase);
        case Range:
            return {say("{}, for ${}$ from {} to {}", part(phrase, 0).math, signFor(phrase.name), part(phrase, 1).math,
                        part(phrase, 2).math),
                    Hold::Choice};
        case Domain: break;
        }
        return {part(phrase, 0).at(Hold::Arrow) + ", for " + part(phrase, 1).math, Hold::Choice};
    }

    std::string digitsOf(const Phrase& number) const
    {
        constexpr std::size_t mostDigits = 12;
        const std::string exact = exactText(number.number);
        return exact.size() <= mostDigits ? exact : Expression{syntax_.text}.textOf(number.span);
    }

    Piece chainOf(const Phrase& chain) const
    {
        Sentence math = part(chain, 0).at(Hold::Remainder);
        for (std::size_t link = 0; link < chain.relations.size(); ++link)
            math = say("${} {} {}$", math, signFor(chain.relations[link]), part(chain, link + 1).at(Hold::Remainder));
        return {math, Hold::Compared};
    }

    Piece logicOf(const Phrase& joint) const
    {
        const bool isArrow = joint.name == "implies" || joint.name == "iff";
        const bool goesOn = syntax_.phrases[joint.parts[0]].name == joint.name && !isArrow;
        return {say("{} {} {}", truthOf(joint, 0).at(goesOn ? Hold::Joined : Hold::Negated), signFor(joint.name),
                    truthOf(joint, 1).at(Hold::Negated)),
                isArrow ? Hold::Arrow : Hold::Joined};
    }

    /// An operator, or a function that is set as one.
    Piece operationOf(const Phrase& phrase) const
    {
        const std::string& name = phrase.name;
        const Piece &left = part(phrase, 0), &right = part(phrase, 1);
        if (name == "+" || name == "-")
            return {say(name == "+" ? "${} + {}$" : "${} - {}$", left.at(Hold::Sum), right.at(Hold::Quotient)),
                    Hold::Sum};
        if (name == "%" || name == "mod")
            return {say("${} mod {}$", left.at(Hold::Power), right.at(Hold::Power)), Hold::Remainder};
        if (name == "/") return {say("${}/{}$", left.at(Hold::Product), right.at(Hold::Power)), Hold::Quotient};
        if (name == "//" || name == "quotient")
            return {say("$floor({}/{})$", left.at(Hold::Product), right.at(Hold::Power))};
        if (name == "pow")
            return {say("${}{}$", left.at(Hold::Atom), offLine(Sentence::Kind::Exponent, right)), Hold::Power};

        const Sentence factor = right.at(Hold::Product);
        const Sentence* first = &factor;
        while (first->kind == Sentence::Kind::Row || first->kind == Sentence::Kind::Formula)
            first = first->parts.data();
        const bool needsNoDot = syntax_.phrases[phrase.parts[0]].kind == Phrase::Kind::Number &&
                                (first->kind == Sentence::Kind::Letter || first->kind == Sentence::Kind::Brackets);
        return {say(needsNoDot ? "${}{}$" : "${}·{}$", left.at(Hold::Product), factor), Hold::Product};
    }

    Piece callOf(const Phrase& call) const
    {
        const std::string& name = call.name;
        const Piece &first = part(call, 0), &last = part(call, call.parts.size() - 1);
        if (name == "floor") return {say("$floor({})$", first.math)};
        if (name == "ceil") return {say("$ceil({})$", first.math)};
        if (name == "abs") return {say("$|{}|$", first.math)};
        if (name == "sqrt") return {say(first.hold == Hold::Atom ? "$√{}$" : "$√({})$", first.math), Hold::Power};
        if (name == "factorial") return {say("${}!$", first.at(Hold::Atom)), Hold::Power};
        if (name == "pow" || name == "mod" || name == "quotient") return operationOf(call);
        if (name == "log" && call.parts.size() == 1) return {say("$ln({})$", first.math)};
        if (name == "log" || name == "log2" || name == "log10")
            return {say("$log{}({})$", offLine(Sentence::Kind::Index, name == "log" ? last : Piece{name.substr(3)}),
                        first.math)};
        if (name == "if")
            return {
                say("{} if {}, else {}", part(call, 1).at(Hold::Arrow), truthOf(call, 0).at(Hold::Arrow), last.math),
                Hold::Choice};

        std::vector<Sentence> arguments;
        arguments.reserve(call.parts.size());
        for (const PhraseIndex argument : call.parts) arguments.push_back(pieces_[argument].at(Hold::Arrow));
        return {say("${}({})$", name, joined(arguments, ", "))};
    }

    const Syntax& syntax_;
    std::vector<Piece> pieces_;
};

} // namespace

Sentence readingOf(std::string_view text, Grammar grammar)
{
    const Syntax syntax = parseSyntax(text, grammar);
    return syntax.phrases.size() > mostPhrases ? Sentence() : Typesetter(syntax).whole();
}

Sentence readingOf(Syntax syntax, PhraseIndex phrase)
{
    syntax.phrases.resize(phrase + 1);
    return phrase >= mostPhrases ? Sentence(Expression{syntax.text}.textOf(syntax.phrases[phrase].span))
                                 : Typesetter(syntax).whole();
}

std::string typeset(std::string_view text, Grammar grammar)
{
    return readingOf(text, grammar).onScreen(htmlMarkup);
}

} // namespace grundyscope::formulas
