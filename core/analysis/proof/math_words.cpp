#include "core/analysis/proof/math_words.h"

#include "core/analysis/proof/atoms.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace grundyscope::proofs {
namespace {

/// A coefficient and what it multiplies, which is empty for the constant.
struct Summand {
    mpq_class coefficient;
    Sentence factors{};
    bool isRemainder = false;
};

Sentence digitsOf(const mpz_class& number)
{
    return mathOf(number.get_str());
}

/// A tight sum has no blanks round its signs, as in an operand.
Sentence sumInWords(const Polynomial& x, bool isTight);

Sentence bracketed(const Polynomial& x)
{
    const Sentence sum = sumInWords(x, true);
    const bool isOnePiece = x.asAtom() || (x.isConstant() && x.isWhole() && x.constant() >= 0);
    return isOnePiece ? sum : Sentence(Sentence::Kind::Brackets, "(", {sum});
}

Sentence powerInWords(long base, const Polynomial& exponent)
{
    return say("${}{}$", base, Sentence(Sentence::Kind::Exponent, "^", {bracketed(exponent)}));
}

Sentence choiceInWords(const Condition& test, const Polynomial& x, const Polynomial& y)
{
    if (y == -x && test == atLeast(x, 0)) return say("$|{}|$", wordsOf(x));
    if (test == atLeast(x, y) || test == atMost(x, y))
        return say(test == atLeast(x, y) ? "$max({}, {})$" : "$min({}, {})$", wordsOf(x), wordsOf(y));
    return say("$({})$", say("{} if {}, else {}", wordsOf(x), wordsOf(test), wordsOf(y)));
}

Sentence atomInWords(const Atom& atom)
{
    const auto [kind, base] = atom->function;
    if (kind == Kind::Phi) return mathOf("φ");
    if (kind == Kind::Variable) return mathOf(std::string(1, static_cast<char>(base)));
    const Polynomial &x = atom->operands.front(), &y = atom->operands.back();
    switch (kind) {
    case Kind::Floor: return say("$floor({})$", sumInWords(x, true));
    case Kind::Choice: return choiceInWords(atom->test, x, y);
    case Kind::Quotient: return say("$floor({}/{})$", bracketed(x), bracketed(y));
    case Kind::Root: return say("$floor({})$", Sentence(Sentence::Kind::Root, "√", {bracketed(x)}));
    case Kind::Log:
        return say("$floor(log{}({}))$", Sentence(Sentence::Kind::Index, "_", {Sentence(base)}), sumInWords(x, true));
    case Kind::Power: return powerInWords(base, x);
    default: break;
    }
    constexpr std::array names{"fibonacci",  "lowbit", "popcount", "h",   "g",
                               "generation", "zeros",  "first",    "min", "max"};
    const char* name = kind == Kind::Bound ? "f" : names.at(static_cast<int>(kind) - static_cast<int>(Kind::Fibonacci));
    return say("${}({})$", mathOf(name), sumInWords(x, true));
}

Summand summandOf(const Monomial& monomial, mpq_class coefficient)
{
    Sentence factors;
    for (auto atom = monomial.begin(); atom != monomial.end();) {
        const auto count = std::count(atom, monomial.end(), *atom);
        Sentence factor = atomInWords(*atom);
        if (atom->is(Kind::Power) && count == 1 && (*atom)->operand().isPlainlyAtLeast(0)) {
            const long base = (*atom)->function.base;
            Polynomial exponent = (*atom)->operand();
            for (; exponent.constant() < 0 && coefficient.get_num() % base == 0; coefficient /= base)
                exponent = exponent + 1;
            factor = powerInWords(base, exponent);
        }
        if (count > 1) factor = say(atom->is(Kind::Power) ? "$({})^{}$" : "${}^{}$", factor, count);
        factors = factors.empty()
                      ? factor
                      : say(atom[-1].is(Kind::Phi) && atom->is(Kind::Variable) ? "${}{}$" : "${}·{}$", factors, factor);
        atom += count;
    }
    return {coefficient, factors};
}

/// Takes out of `x` what goes back into a floor or a remainder, whose atom holds only the fractions of its operand.
std::optional<Summand> takeFloor(Polynomial& x, const Atom& floor)
{
    const Polynomial& operand = floor->operand();
    if (operand.hasPhi()) return std::nullopt;
    const Polynomial varying = operand - operand.constant();
    const mpq_class coefficient = x.coefficientOf({floor});
    const mpz_class divisor = operand.denominator();
    const mpq_class times = -coefficient / divisor;
    const auto isInRemainder = [&](const auto& part) {
        return x.coefficientOf(part.first) == times * divisor * part.second;
    };
    if (times.get_den() == 1 && std::ranges::all_of(varying.parts(), isInRemainder)) {
        x = x - times * (operand * divisor - divisor * floor);
        const Polynomial dividend = operand * divisor;
        return Summand{times,
                       say("${} mod {}$",
                           dividend.parts().size() == 1 ? sumInWords(dividend, true) : bracketed(dividend),
                           digitsOf(divisor)),
                       true};
    }
    Polynomial whole;
    for (const auto& [monomial, fraction] : varying.parts()) {
        const mpq_class share = x.coefficientOf(monomial) / coefficient;
        if ((share > 0 || monomial.front().is(Kind::Floor)) && share.get_den() == 1) whole.add(monomial, share);
    }
    if (whole == 0 && coefficient < 0) { // x − ⌊x/2⌋ is ⌈x/2⌉.
        const auto isThere = [&](const auto& part) { return x.coefficientOf(part.first) == -coefficient; };
        if (!std::ranges::all_of(varying.parts(), isThere)) return std::nullopt;
        for (const auto& [monomial, fraction] : varying.parts()) whole.add(monomial, 1);
        x = x + coefficient * (whole - floor);
        return Summand{-coefficient, say("$ceil({})$", sumInWords(whole - operand, true))};
    }
    if (whole == 0) return std::nullopt;
    x = x - coefficient * (whole + floor);
    return Summand{coefficient, say("$floor({})$", sumInWords(operand + whole, true))};
}

std::vector<Summand> summandsOf(Polynomial x)
{
    std::vector<Summand> summands;
    const AtomList atoms(x);
    for (const Atom& atom : atoms.all() | std::views::reverse)
        if (atom.is(Kind::Floor) && x.coefficientOf({atom}) != 0)
            if (std::optional<Summand> floor = takeFloor(x, atom)) summands.push_back(std::move(*floor));

    std::vector<std::pair<Monomial, mpq_class>> parts(x.parts().begin(), x.parts().end());
    const auto rankOf = [](const auto& part) {
        const Monomial& monomial = part.first;
        const auto degree = std::ranges::count_if(monomial, [](const Atom& atom) { return !atom.is(Kind::Phi); });
        return std::pair(degree == 0 || !monomial.back()->function.isOfGame(), -degree);
    };
    std::ranges::stable_sort(parts, {}, rankOf);
    for (const auto& [monomial, coefficient] : parts) summands.push_back(summandOf(monomial, coefficient));
    const auto positive = std::ranges::find_if(summands, [](const Summand& each) { return each.coefficient > 0; });
    if (positive != summands.end()) std::rotate(summands.begin(), positive, positive + 1);
    return summands;
}

Sentence sumInWords(const Polynomial& x, bool isTight)
{
    const mpz_class divisor = x.denominator();
    const mpq_class constant = x.constant();
    if (!isTight && divisor > 1 && constant > 0 && constant.get_den() == 1) // n/2 + 3, and not (n + 6)/2.
        return say("${} + {}$", sumInWords(x - constant, false), digitsOf(constant.get_num()));
    const std::vector<Summand> summands = summandsOf(x * divisor);
    Sentence sum;
    for (const auto& [coefficient, factors, isRemainder] : summands) {
        const mpz_class size = abs(coefficient.get_num());
        const bool standsAlone = summands.size() == 1 && coefficient == 1 && divisor == 1;
        const Sentence rest = isRemainder && !standsAlone ? say("$({})$", factors) : factors;
        const bool needsDot = !rest.empty() && std::isdigit(static_cast<unsigned char>(rest.plain().front())) != 0;
        const Sentence summand = rest.empty() ? digitsOf(size)
                                 : size == 1  ? rest
                                              : say(needsDot ? "${}·{}$" : "${}{}$", digitsOf(size), rest);
        const char* sign = coefficient < 0 ? (isTight || sum.empty() ? "-" : " - ")
                           : sum.empty()   ? ""
                           : isTight       ? "+"
                                           : " + ";
        sum = say("${}{}{}$", sum, mathOf(sign), summand);
    }
    if (summands.empty()) return digitsOf(0);
    return divisor == 1 ? sum : say(summands.size() == 1 ? "${}/{}$" : "$({})/{}$", sum, digitsOf(divisor));
}

} // namespace

Sentence wordsOf(const Polynomial& x)
{
    return sumInWords(x, false);
}

Sentence wordsOf(const Condition& condition)
{
    using enum Condition::Form;
    constexpr std::array signs{"<", "≤", "=", "≠", "≥", ">"};
    if (condition.form == Comparison)
        return say("${} {} {}$", wordsOf(condition.left),
                   mathOf(signs.at(static_cast<std::size_t>(condition.relation))), wordsOf(condition.right));
    if (condition.parts.empty()) return condition.form == All ? mathOf("0 = 0") : mathOf("0 = 1");

    std::vector<Sentence> parts;
    for (const Condition& part : condition.parts) {
        const bool isClear = part.form == Comparison || (condition.form == Implies && part.form < Implies);
        parts.push_back(isClear ? wordsOf(part) : "(" + wordsOf(part) + ")");
    }
    if (condition.form == Implies) return say("if {}, then {}", parts[0], parts[1]);
    return joined(parts, condition.form == Iff ? " exactly when " : condition.form == All ? " and " : " or ");
}

} // namespace grundyscope::proofs
