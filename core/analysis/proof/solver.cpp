#include "core/analysis/proof/solver.h"

#include "core/analysis/proof/atoms.h"

#include <z3++.h>

#include <algorithm>

namespace grundyscope::proofs {
namespace {

/// One question in Z3's terms.
/// For φ each product of atoms has a real twin, which stands for φ times it. Linear arithmetic cannot say so, but it
/// can say of any sum s that φs, which by φ² = φ + 1 is a sum as well, has the sign of s and about 1.618 times its
/// size.
class Question {
public:
    Question(z3::solver& solver, std::span<const Condition> conditions) : z3_(solver.ctx()), solver_(solver)
    {
        AtomList atoms;
        for (const Condition& condition : conditions) atoms.add(condition);
        hasPhi_ = atoms.has(Kind::Phi);
        tieToPhi(1);
        for (const Atom& atom : atoms.all())
            if (!atom.is(Kind::Phi)) define(atom);
    }

    const std::optional<z3::expr>& variable() const { return variable_; }

    z3::expr truthOf(const Condition& condition)
    {
        using enum Condition::Form;
        if (condition.truth) return z3_.bool_val(*condition.truth);
        z3::expr_vector parts(z3_);
        for (const Condition& part : condition.parts) parts.push_back(truthOf(part));
        if (condition.form == All) return z3::mk_and(parts);
        if (condition.form == Any) return z3::mk_or(parts);
        if (condition.form == Implies) return z3::implies(parts[0], parts[1]);
        if (condition.form == Iff) return parts[0] == parts[1];

        const Polynomial& difference = condition.difference;
        tieToPhi(difference);
        if (condition.toZero == Relation::AtMost && difference.isWhole()) tieToPhi(difference - 1);
        const z3::expr value = difference.isWhole() ? wholeOf(difference) : realOf(difference);
        if (condition.toZero == Relation::Less) return value < 0;
        if (condition.toZero == Relation::AtMost) return value <= 0;
        return condition.toZero == Relation::Equal ? value == 0 : value != 0;
    }

private:
    z3::expr numberOf(const mpq_class& number) { return z3_.real_val(number.get_str().c_str()); }

    z3::expr wholeOf(const Polynomial& x)
    {
        if (!x.isWhole()) throw std::logic_error("an operand is not whole");
        if (const std::optional<Atom> atom = x.asAtom()) return values_.at(*atom);
        z3::expr_vector parts(z3_);
        for (const auto& [monomial, coefficient] : x.parts()) {
            z3::expr product = z3_.int_val(coefficient.get_str().c_str());
            for (const Atom& atom : monomial) product = product * values_.at(atom);
            parts.push_back(product);
        }
        return parts.empty() ? z3_.int_val(0) : z3::sum(parts);
    }

    z3::expr realOf(const Polynomial& x)
    {
        const Polynomial golden = x.timesPhi(), plain = x - golden * phi();
        const z3::func_decl twin = z3_.function("twin", z3_.int_sort(), z3_.real_sort());
        z3::expr sum = numberOf(0);
        for (const auto& [monomial, coefficient] : plain.parts())
            sum = sum + numberOf(coefficient) * z3::to_real(wholeOf({monomial, 1}));
        for (const auto& [monomial, coefficient] : golden.parts())
            sum = sum + numberOf(coefficient) * twin(wholeOf({monomial, 1}));
        return sum;
    }

    void tieToPhi(const Polynomial& x)
    {
        if (!hasPhi_ || !tied_.insert(x).second) return;
        const z3::expr value = realOf(x), stretched = realOf(x * phi());
        const z3::expr low = numberOf(belowPhi()) * value, high = numberOf(abovePhi()) * value;
        solver_.add(z3::ite(value >= 0, low <= stretched && stretched <= high, high <= stretched && stretched <= low));
        if (x.hasPhi()) solver_.add(z3::implies(value == 0, realOf(x.timesPhi()) == 0)); // φ is no fraction.
    }

    void defineFloor(const Atom& atom)
    {
        const Polynomial rest = atom->operand() - atom;
        if (!rest.hasPhi()) {
            constexpr int mostRemaindersTied = 8;
            const mpz_class divisor = rest.denominator();
            const z3::expr remainder = wholeOf(rest * divisor);
            solver_.add(remainder >= 0 && remainder < wholeOf(divisor));
            for (int each = 0; each < divisor && each < mostRemaindersTied; ++each) tieToPhi(rest * divisor - each);
            return;
        }
        solver_.add(realOf(rest) >= 0 && realOf(rest) < 1);
        tieToPhi(rest - 1);
        // The floors of nearby multiples of φ step where the rest passes these points.
        constexpr int nearby = 3;
        for (int times = -nearby; times <= nearby; ++times) tieToPhi(rest - times * phi() + floorOf(times * phi()));
    }

    void define(const Atom& atom)
    {
        const z3::expr value = z3_.int_const(("a" + std::to_string(values_.size())).c_str());
        values_.emplace(atom, value);
        if (atom->least) solver_.add(value >= wholeOf(*atom->least));
        tieToPhi(atom);
        if (atom.is(Kind::Variable)) variable_ = value;
        if (atom.is(Kind::Floor)) defineFloor(atom);
        if (atom.is(Kind::Variable) || atom.is(Kind::Floor)) return;

        const z3::expr x = wholeOf(atom->operands.front()), y = wholeOf(atom->operands.back());
        if (atom.is(Kind::Choice)) {
            solver_.add(value == z3::ite(truthOf(atom->test), x, y));
            for (const Polynomial& operand : atom->operands) tieToPhi(operand - atom);
        } else if (atom.is(Kind::Bound)) {
            solver_.add(value == y);
            tieToPhi(atom->operands.back() - atom);
        } else if (atom.is(Kind::Quotient)) {
            solver_.add(z3::ite(y >= 1, value * y <= x && x < value * y + y, value == 0));
        } else {
            const auto [kind, base] = atom->function;
            const std::string name = "f" + std::to_string(static_cast<int>(kind)) + "_" + std::to_string(base);
            solver_.add(value == z3_.function(name.c_str(), z3_.int_sort(), z3_.int_sort())(x));
        }
        if (!atom.is(Kind::Root)) return;
        solver_.add(z3::ite(x >= 0, value * value <= x && x <= value * value + 2 * value, value == 0));
        // Two tangents of the square settle much with no products.
        for (const int at : {1, 1000}) solver_.add(z3::implies(x >= 0, 2 * at * value <= x + at * at));
    }

    z3::context& z3_;
    z3::solver& solver_;
    bool hasPhi_ = false;
    std::map<Atom, z3::expr> values_;
    std::set<Polynomial> tied_;
    std::optional<z3::expr> variable_;
};

std::int64_t workDoneBy(const z3::solver& solver)
{
    const z3::stats figures = solver.statistics();
    for (unsigned at = 0; at < figures.size(); ++at)
        if (figures.key(at) == "rlimit count")
            return figures.is_uint(at) ? figures.uint_value(at) : static_cast<std::int64_t>(figures.double_value(at));
    return 0;
}

} // namespace

struct Solver::Context {
    z3::context z3;
    std::int64_t workDone = 0;
};

Solver::Solver(Effort& effort) : effort_(effort) {}

Solver::~Solver() = default;

SolverAnswer Solver::tryTogether(std::span<const Condition> conditions)
{
    constexpr unsigned mostWork = 100'000;
    constexpr std::int64_t costOfAsking = 1000, costOfWork = 2;
    effort_.spend(costOfAsking);
    if (!context_) context_ = std::make_unique<Context>();
    z3::context& z3 = context_->z3;
    SolverAnswer answer;
    try {
        z3::solver solver(z3, z3::solver::simple());
        z3::params settings(z3);
        settings.set("rlimit", mostWork);
        settings.set("ctrl_c", false); // Else it would take the signal from the whole program.
        solver.set(settings);

        Question question(solver, conditions);
        z3::expr_vector switches(z3);
        for (const Condition& condition : conditions) {
            switches.push_back(z3.constant(z3.int_symbol(static_cast<int>(switches.size())), z3.bool_sort()));
            solver.add(z3::implies(switches.back(), question.truthOf(condition)));
        }
        const z3::check_result result = [&] {
            const std::stop_callback interrupt(effort_.progress().stopToken(), [&] { z3.interrupt(); });
            effort_.progress().check();
            return solver.check(switches);
        }();
        answer.isImpossible = result == z3::unsat;
        if (answer.isImpossible) {
            for (const z3::expr& each : solver.unsat_core()) answer.needed.push_back(each.decl().name().to_int());
            std::ranges::sort(answer.needed);
        } else if (result == z3::sat && question.variable()) {
            if (std::string digits; solver.get_model().eval(*question.variable(), true).is_numeral(digits))
                answer.guess = mpz_class(digits);
        }
        const std::int64_t before = std::exchange(context_->workDone, workDoneBy(solver));
        effort_.spend(costOfWork * (context_->workDone - before));
    } catch (const z3::exception&) { // It was interrupted, or ran out of work, between two of its steps.
        effort_.spend(costOfWork * mostWork);
        return {};
    }
    return answer;
}

} // namespace grundyscope::proofs
