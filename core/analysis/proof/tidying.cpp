#include "core/analysis/proof/tidying.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

class Tidier {
public:
    Tidier(const Condition& goal, Solver& solver) : goal_(goal), solver_(solver) {}

    /// Only the facts without which the goal does not follow. The longest go first.
    std::vector<Fact> needed(const Branch& branch) const
    {
        std::vector<Fact> facts = branch.facts;
        const auto weightOf = [](const Fact& fact) {
            return fact.guard.size + fact.claim.size + (fact.smallerN ? 1000 : 0);
        };
        std::vector<Fact> byWeight = facts;
        std::ranges::stable_sort(byWeight, std::greater(), weightOf);
        for (const Fact& doubted : byWeight) {
            std::vector<Fact> rest = facts;
            std::erase_if(rest,
                          [&](const Fact& fact) { return fact.guard == doubted.guard && fact.claim == doubted.claim; });
            if (follows(goal_, branch.supposed, rest)) facts = std::move(rest);
        }
        return facts;
    }

    /// Appends branches whose facts have no guards. Returns false if that takes too many.
    bool split(const Branch& branch, std::vector<Branch>& branches) const
    {
        constexpr std::size_t mostBranches = 8, mostSuppositions = 4;
        const Branch arranged = inOrder({branch.supposed, needed(branch)});
        const auto guarded =
            std::ranges::find_if(arranged.facts, [](const Fact& fact) { return fact.guard.truth != true; });
        if (guarded == arranged.facts.end()) {
            branches.push_back(arranged);
            return branches.size() <= mostBranches;
        }
        if (branch.supposed.size() == mostSuppositions) return false;
        const Condition fork = conjunctsOf(guarded->guard).back();
        return std::ranges::all_of(std::array{fork, negated(fork)}, [&](const Condition& way) {
            Branch further{branch.supposed, branch.facts};
            further.supposed.push_back(way);
            return split(further, branches);
        });
    }

    /// Each fact loses the parts of its guard that follow from what stands before it.
    Branch inOrder(Branch branch) const
    {
        std::vector<Condition> given = branch.supposed;
        if (goal_.form == Condition::Form::Implies) given.push_back(goal_.parts[0]);
        std::vector<Fact> met;
        for (std::size_t before = 1; before != met.size();) {
            before = met.size();
            for (auto fact = branch.facts.begin(); fact != branch.facts.end();) {
                std::vector<Condition> open = conjunctsOf(fact->guard);
                std::erase_if(open, [&](const Condition& part) {
                    if (!follows(part, given, met)) return false;
                    const bool isThreshold = part.left.isConstant() || part.right.isConstant();
                    if (!isThreshold && std::ranges::count(given, part) == 0) fact->met.push_back(part);
                    return true;
                });
                fact->guard = allOf(open);
                if (open.empty()) met.push_back(*fact);
                fact = open.empty() ? branch.facts.erase(fact) : fact + 1;
            }
        }
        branch.facts.insert(branch.facts.begin(), met.begin(), met.end());
        return branch;
    }

private:
    bool follows(const Condition& claim, std::vector<Condition> given, std::span<const Fact> facts) const
    {
        if (std::ranges::count(given, claim) > 0) return true;
        given.push_back(negated(claim));
        for (const Fact& fact : facts) given.push_back(implies(fact.guard, fact.claim));
        return solver_.tryTogether(given).isImpossible;
    }

    const Condition& goal_;
    Solver& solver_;
};

} // namespace

void tidy(Case& closed, Solver& solver)
{
    if (closed.branches.empty()) return;
    const std::vector<Fact>& facts = closed.branches[0].facts;
    if (facts.size() == 1 && facts[0].guard.truth == true && facts[0].claim == closed.goal) return;
    const Tidier tidier(closed.goal, solver);
    closed.branches[0].facts = tidier.needed(closed.branches[0]);
    std::vector<Branch> branches;
    if (!tidier.split(closed.branches[0], branches)) branches = {tidier.inOrder(closed.branches[0])};
    closed.branches = std::move(branches);
}

} // namespace grundyscope::proofs
