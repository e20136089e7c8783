#pragma once

#include "core/analysis/proof/condition.h"

#include <functional>
#include <set>

// Makes atoms, or the polynomials that they plainly equal, and replaces them by others.
namespace grundyscope::proofs {

Polynomial floorOf(const Polynomial& x);
Polynomial ceilingOf(const Polynomial& x);
Polynomial remainderOf(const Polynomial& x, const mpz_class& divisor);
Polynomial choiceOf(const Condition& test, const Polynomial& ifTrue, const Polynomial& ifFalse);

/// For a Bound, or any later kind. Requires whole operands.
Polynomial callOf(Function function, std::vector<Polynomial> operands);

inline Polynomial callOf(Kind kind, const Polynomial& operand)
{
    return callOf(Function{kind}, std::vector{operand});
}

using AtomMap = std::function<Polynomial(const Atom&)>;

Polynomial mapped(const Polynomial& x, const AtomMap& map);
Condition mapped(const Condition& condition, const AtomMap& map);
/// The same function, of operands whose atoms are mapped.
Polynomial rebuilt(const Atom& atom, const AtomMap& map);

/// Puts polynomials for the variables with these letters. The outcome means something only where none of them is
/// below the least value of its variable.
class Substitution {
public:
    explicit Substitution(std::map<char, Polynomial> values) : values_(std::move(values)) {}

    template <class Form> Form operator()(const Form& form)
    {
        return mapped(form, std::bind_front(&Substitution::of, this));
    }

private:
    Polynomial of(const Atom& atom);

    std::map<char, Polynomial> values_;
    std::map<Atom, Polynomial> known_;
};

/// Atoms in the order in which they were met, each after those inside it.
class AtomList {
public:
    AtomList() = default;
    template <class Form> explicit AtomList(const Form& form) { add(form); }

    void add(const Polynomial& x);
    void add(const Condition& condition);

    const std::vector<Atom>& all() const { return all_; }
    bool has(const Atom& atom) const { return known_.contains(atom); }
    bool has(Kind kind) const;
    /// Whether `x` rounds anything that none of these does.
    bool lacksRoundingOf(const Polynomial& x) const;

private:
    std::vector<Atom> all_;
    std::set<Atom> known_;
};

} // namespace grundyscope::proofs
