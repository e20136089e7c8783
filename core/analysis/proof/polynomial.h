#pragma once

#include "core/formula/exact/big_numbers.h"

#include <compare>
#include <map>
#include <memory>
#include <optional>
#include <vector>

// The prover's language: polynomials with fractions for coefficients, over atoms such as n, ⌊n/2⌋ and g(n).
namespace grundyscope::proofs {

/// Every atom but φ is a whole number, and has a value everywhere. Where its function has none, it is 0.
// clang-format off
enum class Kind {
    Phi, Variable,
    Floor, Choice,
    Bound,    // f(x), the formula of a rule. Its operands are x and what it stands for.
    Quotient, // ⌊x/y⌋ for y ≥ 1.
    Root,     // ⌊√x⌋.
    Log,      // Rounded down.
    Power,    // It is 1 for an exponent below 0.
    Fibonacci, Lowbit, Popcount,
    Half,     // h(2x) = x and h(2x+1) = h(x).
    G, Generation, Zeros, First, Min, Max,
};
// clang-format on

struct Function {
    Kind kind = Kind::Variable;
    long base = 0; ///< Of a Log or a Power; the letter of a Variable.

    bool isOfGame() const { return kind >= Kind::G; }
    bool isRounding() const { return kind >= Kind::Floor && kind <= Kind::Root; }
    auto operator<=>(const Function&) const = default;
};

struct AtomParts;

/// Immutable, and cheap to copy. Two atoms are equal if they are written alike.
class Atom {
public:
    explicit Atom(AtomParts parts);

    const AtomParts* operator->() const { return parts_.get(); }
    bool is(Kind kind) const;
    std::weak_ordering operator<=>(const Atom& other) const;
    bool operator==(const Atom& other) const { return std::is_eq(*this <=> other); }

private:
    std::shared_ptr<const AtomParts> parts_;
};

/// Sorted. It has φ at most once, since φ² = φ + 1.
using Monomial = std::vector<Atom>;

class Polynomial {
public:
    Polynomial() = default;
    Polynomial(const Atom& atom) : Polynomial(Monomial{atom}, 1) {}
    Polynomial(const Monomial& monomial, const mpq_class& coefficient) { add(monomial, coefficient); }
    template <class Number>
        requires std::is_convertible_v<Number, mpq_class>
    Polynomial(const Number& number) : Polynomial(Monomial(), number)
    {}

    /// No coefficient is 0.
    const std::map<Monomial, mpq_class>& parts() const { return parts_; }
    void add(const Monomial& monomial, const mpq_class& coefficient);

    mpq_class coefficientOf(const Monomial& monomial) const;
    mpq_class constant() const { return coefficientOf({}); }
    bool isConstant() const { return parts_.size() == parts_.count({}); }
    std::optional<Atom> asAtom() const;

    mpz_class denominator() const;
    /// The greatest divisor of the numerators, but for that of the constant.
    mpz_class commonFactor() const;
    /// The q of p + qφ.
    Polynomial timesPhi() const;
    bool hasPhi() const { return !timesPhi().parts_.empty(); }
    bool isWhole() const { return denominator() == 1 && !hasPhi(); }

    /// A lower bound, if the signs of its coefficients and the least values of its atoms make one plain.
    std::optional<mpq_class> least() const;
    bool isPlainlyAtLeast(const mpq_class& bound) const;

    /// How many atoms it takes to write it out.
    std::size_t size() const;

    std::weak_ordering operator<=>(const Polynomial&) const = default;
    bool operator==(const Polynomial&) const = default;

private:
    std::map<Monomial, mpq_class> parts_;
};

Polynomial operator+(Polynomial left, const Polynomial& right);
Polynomial operator-(Polynomial left, const Polynomial& right);
Polynomial operator-(const Polynomial& x);
/// Throws OutOfReach if the product is very long.
Polynomial operator*(const Polynomial& left, const Polynomial& right);
Polynomial dividedBy(const Polynomial& x, const mpq_class& divisor);

enum class Relation { Less, AtMost, Equal, Unequal, AtLeast, Greater };

/// Made by the functions of condition.h. By default it is true.
struct Condition {
    enum class Form { Comparison, All, Any, Implies, Iff };

    Form form = Form::All;
    std::vector<Condition> parts{};
    std::optional<bool> truth = true; ///< If it is plain. The rest is then kept only to be shown.
    std::size_t size = 1;

    // A comparison as it is shown.
    Polynomial left{};
    Relation relation = Relation::Equal;
    Polynomial right{};

    // The same as a comparison with 0, in lowest terms. Only one with φ in it can be Less.
    Polynomial difference{};
    Relation toZero = Relation::Equal;

    std::weak_ordering operator<=>(const Condition& other) const;
    bool operator==(const Condition& other) const { return std::is_eq(*this <=> other); }
};

struct AtomParts {
    Function function{};
    std::vector<Polynomial> operands{}; ///< Whole, but for that of a Floor.
    Condition test{};                   ///< Of a Choice: where it is true, the first operand is chosen.
    std::optional<mpz_class> least{};
    std::size_t size = 1;

    const Polynomial& operand() const { return operands.front(); }
};

/// Throws OutOfReach for an atom or a condition so large that it would take too long to go through.
void requireModestSize(std::size_t size);

Atom phi();
Atom variable(char letter, std::optional<mpz_class> least = {});

} // namespace grundyscope::proofs
