#include "core/analysis/proof/solver.h"

#include "core/analysis/proof/atoms.h"
#include "core/formula/exact/real.h"

#include <z3++.h>

#include <algorithm>

namespace grundyscope::proofs {
namespace {

/// The same with each floor left out.
Polynomial unrounded(const Polynomial& x)
{
    return mapped(x, [](const Atom& atom) {
        return atom.is(Kind::Floor) || atom.is(Kind::Bound) ? unrounded(atom->operands.back()) : atom;
    });
}

/// One question in Z3's terms. It is linear: on products Z3 takes a time that no limit on its work foretells. So a
/// product of atoms is a number of its own, and so is φ times one. What ties them to their factors is that each
/// comparison with 0 is stated again, multiplied by each such factor. For φ that loses nothing, as φ² = φ + 1.
/// Beside φ, whole numbers are passed as real ones, since a search through them may never end.
class Question {
public:
    Question(z3::solver& solver, std::span<const Condition> conditions, const Progress& progress)
        : z3_(solver.ctx()), solver_(solver), progress_(progress)
    {
        AtomList atoms;
        for (const Condition& condition : conditions) {
            atoms.add(condition);
            noteProducts(condition);
        }
        hasPhi_ = atoms.has(Kind::Phi);
        if (hasPhi_) sort_ = z3_.real_sort();
        for (const Atom& atom : atoms.all()) {
            values_.emplace(atom, z3_.constant(("a" + std::to_string(values_.size())).c_str(), sort_));
            for (const Polynomial& operand : atom->operands) noteProducts(operand);
            if (atom.is(Kind::Quotient)) noteProducts(atom * atom->operands.back());
        }
        solver_.add(comparisonOf(-1, Relation::Less));
        for (const Atom& atom : atoms.all()) define(atom);
    }

    const std::optional<z3::expr>& variable() const { return variable_; }

    /// It negates nothing, since the products of a comparison go with it only where it holds.
    z3::expr truthOf(const Condition& condition)
    {
        using enum Condition::Form;
        if (condition.truth) return z3_.bool_val(*condition.truth);
        const std::vector<Condition>& parts = condition.parts;
        if (condition.form == Implies) return truthOf(negated(parts[0])) || truthOf(parts[1]);
        if (condition.form == Iff)
            return (truthOf(parts[0]) && truthOf(parts[1])) ||
                   (truthOf(negated(parts[0])) && truthOf(negated(parts[1])));
        z3::expr_vector all(z3_);
        for (const Condition& part : parts) all.push_back(truthOf(part));
        if (condition.form != Comparison) return condition.form == All ? z3::mk_and(all) : z3::mk_or(all);

        const Polynomial &x = condition.difference, golden = x.timesPhi();
        if (condition.toZero == Relation::Unequal) return truthOf(anyOf({below(x, 0), below(0, x)}));
        if (condition.toZero == Relation::Equal && golden != 0) // φ is no fraction.
            return truthOf(allOf({equal(golden, 0), equal(x - golden * phi(), 0)}));
        return comparisonOf(x, condition.toZero);
    }

private:
    void noteProducts(const Polynomial& x)
    {
        constexpr std::size_t mostFactors = 4;
        for (const auto& [monomial, coefficient] : x.parts()) {
            if (monomial.size() < 2 || monomial.front().is(Kind::Phi)) continue;
            if (monomial.size() == 2 && monomial[0] == monomial[1]) squared_.insert(monomial[0]);
            for (const Atom& atom : monomial)
                if (atom->least && factors_.size() < mostFactors) factors_.insert(atom);
        }
    }

    void noteProducts(const Condition& condition)
    {
        if (condition.truth) return;
        noteProducts(condition.difference);
        for (const Condition& part : condition.parts) noteProducts(part);
    }

    z3::expr numberOf(const mpq_class& number)
    {
        if (number.get_den() != 1) throw std::logic_error("a fraction was not cleared");
        return hasPhi_ ? z3_.real_val(number.get_str().c_str()) : z3_.int_val(number.get_str().c_str());
    }

    z3::expr productOf(const Monomial& monomial)
    {
        if (monomial.empty()) return numberOf(1);
        if (monomial.front().is(Kind::Phi))
            return z3_.function("phi", sort_, sort_)(productOf({monomial.begin() + 1, monomial.end()}));
        if (monomial.size() == 1) return values_.at(monomial[0]);
        const z3::func_decl times = z3_.function("times", sort_, sort_, sort_);
        const z3::expr product = times(productOf({monomial.begin(), monomial.end() - 1}), values_.at(monomial.back()));
        if (bounded_.insert(monomial).second)
            if (const auto least = Polynomial(monomial, 1).least()) solver_.add(product >= numberOf(*least));
        return product;
    }

    z3::expr sumOf(const Polynomial& x)
    {
        z3::expr_vector parts(z3_);
        for (const auto& [monomial, coefficient] : x.parts())
            parts.push_back(monomial.empty() ? numberOf(coefficient) : numberOf(coefficient) * productOf(monomial));
        return parts.empty() ? numberOf(0) : z3::sum(parts);
    }

    /// x < 0, x ≤ 0 or x = 0, with its products.
    z3::expr comparisonOf(const Polynomial& x, Relation toZero)
    {
        progress_.check();
        z3::expr_vector all(z3_);
        const auto state = [&](const Polynomial& product, Relation relation) {
            const z3::expr value = sumOf(product);
            all.push_back(relation == Relation::Less     ? value < 0
                          : relation == Relation::AtMost ? value <= 0
                                                         : value == 0);
        };
        state(x, toZero);
        if (hasPhi_) state(x * phi(), toZero);
        if (x.isWhole() && std::ranges::all_of(x.parts(), [](const auto& part) { return part.first.size() < 2; }))
            for (const Atom& factor : factors_)
                state(x * (factor - *factor->least), toZero == Relation::Less ? Relation::AtMost : toZero);
        return z3::mk_and(all);
    }

    Condition floorDefined(const Atom& floor)
    {
        const Polynomial rest = floor->operand() - floor;
        std::vector<Condition> all{atLeast(rest, 0), below(rest, 1)};
        const auto keepWhole = [&](const Polynomial& x) { all.push_back(anyOf({atMost(x, 0), atLeast(x, 1)})); };
        if (rest.hasPhi()) {
            all.push_back(anyOf({below(0, rest), equal(rest, 0)}));
            // Where it is near a whole sum, perhaps with another such floor in it, their gap is whole too.
            std::vector<Polynomial> gaps{floor};
            for (const Atom& other : goldenFloors_) gaps.insert(gaps.end(), {floor - other, floor + other});
            for (const Polynomial& gap : gaps) {
                const Polynomial near = unrounded(gap),
                                 varying = near - near.constant() - near.timesPhi().constant() * phi();
                const int reach = 1 + static_cast<int>(std::min<std::size_t>(gap.size() / 8, 2));
                for (int step = -reach; step <= reach && varying.isWhole(); ++step)
                    keepWhole(gap - varying - floorOf(near - varying) - step);
            }
            goldenFloors_.push_back(floor);
        } else if (constexpr int mostRemainders = 8; hasPhi_) {
            for (int each = 0; each + 1 < rest.denominator() && each < mostRemainders; ++each)
                keepWhole(rest * rest.denominator() - each);
        }
        return allOf(all);
    }

    /// Where the losing heaps grow by φ, each is nearly the sum of the two before, and the gap is whole.
    void keepFibonacciGapWhole(const Atom& losing)
    {
        const auto before = [&](int steps) { return *callOf(Kind::Zeros, losing->operand() - steps).asAtom(); };
        if (!hasPhi_ || !values_.contains(before(1)) || !values_.contains(before(2))) return;
        constexpr int widest = 4;
        const Polynomial gap = losing - before(1) - before(2);
        for (int size = -widest; size <= widest; ++size)
            solver_.add(truthOf(anyOf({atMost(gap, size), atLeast(gap, size + 1)})));
    }

    Condition rootDefined(const Atom& root)
    {
        const Polynomial &x = root->operand(), square = root * root;
        std::vector<Condition> all{
            anyOf({allOf({atMost(square, x), atMost(x, square + 2 * root)}), allOf({below(x, 0), equal(root, 0)})})};
        constexpr long farthestTangent = 4096;
        for (long at = 1; at <= farthestTangent; at *= 2)
            solver_.add(comparisonOf(2 * at * root - square - at * at, Relation::AtMost));
        // It is compared with the small multiples of whatever else is squared, and their neighbours.
        constexpr int steepest = 4, farthest = 4;
        for (const Atom& other : squared_)
            for (int slope = 1; slope <= steepest && other != root; ++slope)
                for (int offset = -farthest; offset <= farthest; ++offset) {
                    const Polynomial line = slope * other + offset;
                    all.push_back(implies(atLeast(line, 1), iff(atLeast(root, line), atLeast(x, line * line))));
                }
        return allOf(all);
    }

    void define(const Atom& atom)
    {
        if (atom->least) solver_.add(comparisonOf(*atom->least - atom, Relation::AtMost));
        if (atom.is(Kind::Variable)) variable_ = values_.at(atom);
        if (atom->operands.empty()) return;
        const Polynomial &x = atom->operands.front(), &y = atom->operands.back();
        const auto [kind, base] = atom->function;
        if (kind == Kind::Floor) return solver_.add(truthOf(floorDefined(atom)));
        if (kind == Kind::Bound) return solver_.add(truthOf(equal(atom, y)));
        if (kind == Kind::Choice)
            return solver_.add(truthOf(implies(atom->test, equal(atom, x))) &&
                               truthOf(anyOf({atom->test, equal(atom, y)})));
        if (kind == Kind::Quotient)
            return solver_.add(truthOf(implies(atLeast(y, 1), allOf({atMost(atom * y, x), below(x, atom * y + y)}))));
        if (kind == Kind::Zeros) keepFibonacciGapWhole(atom);
        if (kind == Kind::Root) solver_.add(truthOf(rootDefined(atom)));
        const std::string name = "f" + std::to_string(static_cast<int>(kind)) + "_" + std::to_string(base);
        solver_.add(values_.at(atom) == z3_.function(name.c_str(), sort_, sort_)(sumOf(x)));
    }

    z3::context& z3_;
    z3::solver& solver_;
    const Progress& progress_;
    bool hasPhi_ = false;
    z3::sort sort_ = z3_.int_sort();
    std::map<Atom, z3::expr> values_;
    std::set<Atom> factors_, squared_;
    std::set<Monomial> bounded_;
    std::vector<Atom> goldenFloors_;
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

        Question question(solver, conditions, effort_.progress());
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
                answer.guess = formulas::floorOf(mpq_class(digits));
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
