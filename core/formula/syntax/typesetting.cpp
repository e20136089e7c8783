#include "core/formula/syntax/typesetting.h"

#include "core/formula/plain_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace grundyscope::formulas {
namespace {

/// How firmly a piece holds together, from the loosest.
enum class Hold { Choice, Arrow, Joined, Negated, Compared, Remainder, Sum, Quotient, Product, Power, Atom };

struct Piece {
    std::string html;
    Hold hold = Hold::Atom;

    /// In brackets if it holds less firmly than that.
    std::string at(Hold least) const { return hold < least ? "(" + html + ")" : html; }
};

std::string signFor(std::string_view name)
{
    constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({{"pi", "π"},
                                                                                         {"phi", "φ"},
                                                                                         {"inf", "∞"},
                                                                                         {"e", "e"},
                                                                                         {"-", "−"},
                                                                                         {"==", "="},
                                                                                         {"!=", "≠"},
                                                                                         {"<", "&lt;"},
                                                                                         {">", "&gt;"},
                                                                                         {"<=", "≤"},
                                                                                         {">=", "≥"},
                                                                                         {"&&", "and"},
                                                                                         {"||", "or"},
                                                                                         {"implies", "⇒"},
                                                                                         {"iff", "⇔"}});
    const auto found = std::ranges::find(signs, name, &std::pair<std::string_view, std::string_view>::first);
    return std::string(found != signs.end() ? found->second : name);
}

std::string italic(const std::string& name)
{
    return name.size() == 1 ? "<i>" + name + "</i>" : name;
}

class Typesetter {
public:
    explicit Typesetter(const Syntax& syntax) : syntax_(syntax)
    {
        for (const Phrase& phrase : syntax.phrases) pieces_.push_back(pieceOf(phrase));
    }

    const std::string& html() const { return pieces_.back().html; }

private:
    const Piece& part(const Phrase& phrase, std::size_t index) const { return pieces_[phrase.parts[index]]; }

    /// A condition is in brackets wherever it counts as 1 or 0, and a number is compared wherever it counts as true.
    Piece truthOf(const Phrase& phrase, std::size_t index) const
    {
        if (syntax_.phrases[phrase.parts[index]].isCondition) return part(phrase, index);
        return {part(phrase, index).at(Hold::Remainder) + " ≠ 0", Hold::Compared};
    }

    Piece pieceOf(const Phrase& phrase) const
    {
        using enum Phrase::Kind;
        switch (phrase.kind) {
        case Number: return {digitsOf(phrase)};
        case Constant: return {signFor(phrase.name)};
        case Heap:
        case Letter: return {italic(phrase.name)};
        case Lookup: return {italic(phrase.name) + "(" + part(phrase, 0).html + ")"};
        case Call: return callOf(phrase);
        case Prefix:
            if (phrase.name == "-") return {"−" + part(phrase, 0).at(Hold::Quotient), Hold::Sum};
            return {"not " + truthOf(phrase, 0).at(Hold::Atom), Hold::Negated};
        case Infix: return phrase.isCondition ? logicOf(phrase) : arithmeticOf(phrase);
        case Chain: return chainOf(phrase);
        case Domain: break;
        }
        return {part(phrase, 0).at(Hold::Arrow) + ", for " + part(phrase, 1).html, Hold::Choice};
    }

    std::string digitsOf(const Phrase& number) const
    {
        constexpr std::size_t mostDigits = 12;
        const std::string exact = exactText(number.number);
        return exact.size() <= mostDigits ? exact : Expression{syntax_.text}.textOf(number.span);
    }

    Piece chainOf(const Phrase& chain) const
    {
        std::string html = part(chain, 0).at(Hold::Remainder);
        for (std::size_t link = 0; link < chain.relations.size(); ++link)
            html += " " + signFor(chain.relations[link]) + " " + part(chain, link + 1).at(Hold::Remainder);
        return {html, Hold::Compared};
    }

    Piece logicOf(const Phrase& joint) const
    {
        const bool isArrow = joint.name == "implies" || joint.name == "iff";
        const bool goesOn = syntax_.phrases[joint.parts[0]].name == joint.name && !isArrow;
        return {truthOf(joint, 0).at(goesOn ? Hold::Joined : Hold::Negated) + " " + signFor(joint.name) + " " +
                    truthOf(joint, 1).at(Hold::Negated),
                isArrow ? Hold::Arrow : Hold::Joined};
    }

    Piece arithmeticOf(const Phrase& phrase) const
    {
        const Piece &left = part(phrase, 0), &right = part(phrase, 1);
        if (phrase.name == "+" || phrase.name == "-")
            return {left.at(Hold::Sum) + " " + signFor(phrase.name) + " " + right.at(Hold::Quotient), Hold::Sum};
        if (phrase.name == "%") return remainderOf(left, right);
        if (phrase.name == "/") return quotientOf(left, right);
        if (phrase.name == "//") return {"⌊" + quotientOf(left, right).html + "⌋"};

        const std::string factor = right.at(Hold::Product);
        const bool needsNoDot = syntax_.phrases[phrase.parts[0]].kind == Phrase::Kind::Number &&
                                (factor.starts_with("<i>") || factor.starts_with('('));
        return {left.at(Hold::Product) + (needsNoDot ? "" : "·") + factor, Hold::Product};
    }

    static Piece quotientOf(const Piece& left, const Piece& right)
    {
        return {left.at(Hold::Product) + "/" + right.at(Hold::Power), Hold::Quotient};
    }

    static Piece remainderOf(const Piece& left, const Piece& right)
    {
        return {left.at(Hold::Power) + " mod " + right.at(Hold::Power), Hold::Remainder};
    }

    /// Text can be raised only once, so a tower keeps its ^.
    static Piece powerOf(const Piece& base, const Piece& exponent)
    {
        const bool isTower = exponent.html.find("<su") != std::string::npos;
        return {base.at(Hold::Atom) + (isTower ? "^(" + exponent.html + ")" : "<sup>" + exponent.html + "</sup>"),
                Hold::Power};
    }

    Piece callOf(const Phrase& call) const
    {
        const std::string& name = call.name;
        const Piece &first = part(call, 0), &last = part(call, call.parts.size() - 1);
        if (name == "floor") return {"⌊" + first.html + "⌋"};
        if (name == "ceil") return {"⌈" + first.html + "⌉"};
        if (name == "abs") return {"|" + first.html + "|"};
        if (name == "sqrt") return {"√" + first.at(Hold::Atom), Hold::Power};
        if (name == "factorial") return {first.at(Hold::Atom) + "!", Hold::Power};
        if (name == "pow") return powerOf(first, last);
        if (name == "mod") return remainderOf(first, last);
        if (name == "quotient") return {"⌊" + quotientOf(first, last).html + "⌋"};
        if (name == "log" && call.parts.size() == 1) return {"ln(" + first.html + ")"};
        if (name == "log" || name == "log2" || name == "log10")
            return {fmt::format("log<sub>{}</sub>({})", name == "log" ? last.html : name.substr(3), first.html)};
        if (name == "if")
            return {fmt::format("{} if {}, else {}", part(call, 1).at(Hold::Arrow), truthOf(call, 0).at(Hold::Arrow),
                                last.html),
                    Hold::Choice};

        std::vector<std::string> arguments;
        arguments.reserve(call.parts.size());
        for (const PhraseIndex argument : call.parts) arguments.push_back(pieces_[argument].at(Hold::Arrow));
        return {fmt::format("{}({})", name, fmt::join(arguments, ", "))};
    }

    const Syntax& syntax_;
    std::vector<Piece> pieces_;
};

} // namespace

std::string typeset(std::string_view text, Grammar grammar)
{
    constexpr std::size_t mostPhrases = 80;
    const Syntax syntax = parseSyntax(text, grammar);
    return syntax.phrases.size() > mostPhrases ? "" : Typesetter(syntax).html();
}

} // namespace grundyscope::formulas
