#include "core/analysis/proof/case_prover.h"

#include <algorithm>
#include <ranges>

namespace grundyscope::proofs {
namespace {

using Use = Lemma::Use;

Condition guardOf(const Lemma& lemma, Substitution& at)
{
    const Condition ofY = lemma.use == Use::Relates ? atLeast(at(lemmaY()), lemma.least) : Condition();
    return allOf({atLeast(at(lemmaX()), lemma.least), ofY, at(lemma.guard)});
}

/// Replaces atoms by the unfoldings whose guards are plain, where that rounds nothing new.
class Rewriter {
public:
    Rewriter(CaseProver& prover, AtomList stops) : prover_(prover), stops_(std::move(stops)) {}

    std::vector<Step> steps;

    void keep(const Atom& atom) { known_.try_emplace(atom, atom); }

    Polynomial of(const Atom& atom)
    {
        if (const auto known = known_.find(atom); known != known_.end()) return known->second;
        const AtomMap again = std::bind_front(&Rewriter::of, this);
        Polynomial outcome = rebuilt(atom, again);
        if (outcome != atom) {
            outcome = mapped(outcome, again);
        } else if (std::optional<Step> step = stepFrom(atom)) {
            steps.push_back(*step);
            const AtomList reached(step->to);
            for (const Atom& each : reached.all())
                if (stops_.has(each)) keep(each);
            outcome = mapped(step->to, again);
        }
        return known_.insert_or_assign(atom, outcome).first->second;
    }

private:
    std::optional<Step> stepFrom(const Atom& atom)
    {
        constexpr std::size_t mostSteps = 150;
        if (atom->operands.empty() || steps.size() >= mostSteps) return std::nullopt;
        const Polynomial& operand = atom->operand();
        if (atom->function.isOfGame() && operand.isConstant()) {
            if (operand.constant() < 0) return std::nullopt;
            return Step{atom, prover_.valueOf(atom->function.kind, operand.constant().get_num())};
        }
        // The logarithm of a power is compared with others as it stands.
        const auto isProduct = [](const auto& part) { return part.first.size() > 1; };
        if (atom.is(Kind::Log) && std::ranges::any_of(operand.parts(), isProduct)) return std::nullopt;
        Substitution at({{'x', operand}});
        // A later lemma is a stronger one, such as a closed form.
        for (const Lemma& lemma : prover_.lemmasOf(atom->function) | std::views::reverse) {
            if (lemma.use != Use::Unfolds) continue;
            prover_.effort().spend(30 + 5 * static_cast<std::int64_t>(atom->size));
            if (guardOf(lemma, at).truth != true) continue;
            const Polynomial value = at(lemma.claim.right);
            const bool isFinal = atom->function.kind >= Kind::First; // These have formulas, and no recurrences.
            if (isFinal || !AtomList(operand).lacksRoundingOf(value)) return Step{atom, value, lemma.citation};
        }
        return std::nullopt;
    }

    CaseProver& prover_;
    AtomList stops_;
    std::map<Atom, Polynomial> known_;
};

/// The facts about the atoms of a goal, and about those that they bring in.
class FactPool {
public:
    FactPool(CaseProver& prover, const Condition& goal) : prover_(prover), rewriter_(prover, {}), atoms_(goal)
    {
        followRewriting();
    }

    const std::vector<Fact>& facts() const { return facts_; }
    const AtomList& atoms() const { return atoms_; }

    void add(Fact fact)
    {
        keep(std::move(fact));
        followRewriting();
    }

    void deepen()
    {
        for (const Atom& atom : openAtoms(60))
            if (deepened_.insert(atom).second) addLemmasOn(atom, atom, {Use::Unfolds, Use::Deepens});
    }

    void addShallowFacts()
    {
        constexpr std::size_t mostPaired = 12;
        std::vector<Atom> paired = openAtoms(mostPaired);
        // Rewriting takes the factors of 2 out of a logarithm, but its size beside another may hang on them.
        for (const Atom& atom : atoms_.all())
            if (atom.is(Kind::Log) && paired.size() < mostPaired && std::ranges::count(paired, atom) == 0)
                paired.push_back(atom);
        for (const Atom& atom : openAtoms(120)) addLemmasOn(atom, atom, {Use::Bounds});
        for (const Atom& one : paired)
            for (const Atom& other : paired)
                if (one->function == other->function && one != other) addLemmasOn(one, other, {Use::Relates});
    }

private:
    /// The first that have lemmas and are not rewritten.
    std::vector<Atom> openAtoms(std::size_t most)
    {
        std::vector<Atom> open;
        for (const Atom& atom : atoms_.all())
            if (open.size() < most && !prover_.lemmasOf(atom->function).empty() && rewriter_.of(atom) == atom)
                open.push_back(atom);
        return open;
    }

    void addLemmasOn(const Atom& x, const Atom& y, std::initializer_list<Use> uses)
    {
        Substitution at({{'x', x->operand()}, {'y', y->operand()}});
        for (const Lemma& lemma : prover_.lemmasOf(x->function)) {
            if (std::ranges::count(uses, lemma.use) == 0) continue;
            prover_.effort().spend(60 + 5 * static_cast<std::int64_t>(x->size + y->size));
            const Condition guard = guardOf(lemma, at);
            if (guard.truth != false) add({guard, at(lemma.claim), lemma.citation});
        }
    }

    void keep(Fact fact)
    {
        const Condition whole = implies(fact.guard, fact.claim);
        if (whole.truth == true || !seen_.insert(whole).second) return;
        atoms_.add(whole);
        facts_.push_back(std::move(fact));
    }

    /// Each step is a fact of its own, so that the proof can cite it.
    void followRewriting()
    {
        while (atomsFollowed_ < atoms_.all().size()) {
            rewriter_.of(Atom(atoms_.all()[atomsFollowed_++]));
            for (; stepsKept_ < rewriter_.steps.size(); ++stepsKept_) {
                const Step& step = rewriter_.steps[stepsKept_];
                keep({{}, equal(step.from, step.to), step.citation});
            }
        }
    }

    CaseProver& prover_;
    Rewriter rewriter_;
    AtomList atoms_;
    std::vector<Fact> facts_;
    std::set<Condition> seen_;
    std::set<Atom> deepened_;
    std::size_t atomsFollowed_ = 0, stepsKept_ = 0;
};

/// The n at which a call of the claim, such as g(3n+2), is one of the atoms at hand.
std::vector<Polynomial> matchingHeaps(const Condition& claim, const AtomList& atHand, bool mayRound)
{
    std::vector<Polynomial> heaps;
    const AtomList calls(claim);
    for (const Atom& call : calls.all()) {
        if (call->function.kind < Kind::Log) continue;
        const Polynomial offset = call->operand().constant();
        const mpz_class slope = call->operand().commonFactor();
        const std::optional<Atom> varying =
            slope == 0 ? std::nullopt : dividedBy(call->operand() - offset, slope).asAtom();
        if (!varying || !varying->is(Kind::Variable)) continue;
        for (const Atom& atom : atHand.all()) {
            if (atom->function != call->function) continue;
            const Polynomial heap = dividedBy(atom->operand() - offset, slope);
            if (heap.isWhole() || mayRound) heaps.push_back(floorOf(heap));
        }
    }
    return heaps;
}

std::vector<Fact> hypothesesFor(const Case& open, const Hypothesis& hypothesis, std::vector<Polynomial> heaps)
{
    constexpr std::size_t most = 6;
    std::vector<Fact> facts;
    for (Polynomial& heap : heaps) {
        const Condition guard = allOf({atLeast(heap, hypothesis.from), below(heap, open.n)});
        if (guard.truth == false || std::ranges::count(facts, heap, &Fact::smallerN) > 0) continue;
        facts.push_back({guard, Substitution({{'n', heap}})(hypothesis.claim), {}, heap});
        if (facts.size() == most) break;
    }
    return facts;
}

} // namespace

CaseProver::CaseProver(Effort& effort, decltype(Evaluation::ofGame) ofGame)
    : effort_(effort), solver_(effort), ofGame_(std::move(ofGame))
{}

void CaseProver::learn(Lemma lemma)
{
    lemmas_[lemma.function].push_back(std::move(lemma));
}

const std::vector<Lemma>& CaseProver::lemmasOf(Function function)
{
    const auto [lemmas, isNew] = lemmas_.try_emplace(function);
    if (isNew) lemmas->second = lemmasOfFunction(function);
    return lemmas->second;
}

Case CaseProver::opened(const Condition& claim, const Polynomial& n, const std::optional<Atom>& kept)
{
    Rewriter rewriter(*this, n.asAtom() ? AtomList(Substitution({{'n', n - 1}})(claim)) : AtomList());
    if (kept) rewriter.keep(*kept);
    const Condition goal = mapped(Substitution({{'n', n}})(claim), std::bind_front(&Rewriter::of, &rewriter));
    return {n, std::move(rewriter.steps), goal};
}

bool CaseProver::close(Case& open, int depth, const Hypothesis* hypothesis, std::span<const Polynomial> smaller)
{
    if (open.goal.truth == false) guesses_.push_back(floorOf(open.n.least().value_or(0)).constant().get_num());
    if (open.goal.truth) return *open.goal.truth;

    FactPool pool(*this, open.goal);
    for (int round = 0; round < depth; ++round) pool.deepen();
    if (hypothesis != nullptr) {
        std::vector<Polynomial> heaps(smaller.begin(), smaller.end());
        heaps.push_back(open.n - 1);
        if (pool.atoms().has(Kind::Fibonacci)) heaps.push_back(open.n - 2);
        std::ranges::move(matchingHeaps(hypothesis->claim, pool.atoms(), depth > 0), std::back_inserter(heaps));
        for (Fact& fact : hypothesesFor(open, *hypothesis, std::move(heaps))) {
            if (fact.guard.truth == true && fact.claim == open.goal) {
                open.branches = {{{}, {std::move(fact)}}};
                return true;
            }
            pool.add(std::move(fact));
        }
        if (depth > 0) pool.deepen();
    }
    pool.addShallowFacts();

    std::vector<Condition> conditions{negated(open.goal)};
    for (const Fact& fact : pool.facts()) conditions.push_back(implies(fact.guard, fact.claim));
    const SolverAnswer answer = solver_.tryTogether(conditions);
    if (answer.guess) guesses_.push_back(Evaluation{*answer.guess}.floorOf(open.n));
    if (!answer.isImpossible) return false;
    open.branches.emplace_back();
    for (const std::size_t index : answer.needed)
        if (index > 0) open.branches[0].facts.push_back(pool.facts()[index - 1]);
    return true;
}

mpz_class CaseProver::modulusFor(const Case& open)
{
    const AtomList inGoal(open.goal);
    AtomList atoms = inGoal;
    for (const Atom& atom : inGoal.all())
        for (const Lemma& lemma : lemmasOf(atom->function))
            if (lemma.use == Use::Unfolds) {
                Substitution at({{'x', atom->operand()}});
                atoms.add(at(lemma.guard));
                atoms.add(at(lemma.claim));
            }
    for (const Atom& atom : atoms.all()) {
        if (!atom.is(Kind::Floor)) continue;
        const AtomList inside(atom->operand());
        if (inside.all().size() == 1 && inside.has(Kind::Variable)) return atom->operand().denominator();
    }
    return 1;
}

} // namespace grundyscope::proofs
