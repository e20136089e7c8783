#include "core/analysis/proof/proof_words.h"

#include "core/analysis/proof/math_words.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

/// "a", "a and b", "a, b and c".
Sentence listed(std::vector<Sentence> items)
{
    const Sentence last = items.back();
    items.pop_back();
    return items.empty() ? last : joined(items, ", ") + " and " + last;
}

bool hasProducts(const Condition& condition)
{
    return std::ranges::any_of(condition.parts, hasProducts) ||
           std::ranges::any_of(condition.difference.parts(), [](const auto& part) { return part.first.size() > 1; });
}

bool usesHypothesis(const Case& closed)
{
    return std::ranges::any_of(closed.branches, [](const Branch& branch) {
        return std::ranges::any_of(branch.facts, [](const Fact& fact) { return fact.smallerN.has_value(); });
    });
}

/// Linear arithmetic on floors a reader can redo. With φ or with products the step may be long, and the proof says so.
Sentence arithmeticOf(const Condition& goal, const Branch& branch)
{
    AtomList atoms(goal);
    bool isHard = hasProducts(goal);
    for (const Fact& fact : branch.facts) {
        atoms.add(fact.claim);
        isHard |= hasProducts(fact.claim);
    }
    isHard |= atoms.has(Kind::Phi) || (atoms.has(Kind::Root) && branch.facts.size() != 1);
    return isHard ? "by arithmetic, which the solver Z3 has checked" : "by arithmetic";
}

Sentence baseInWords(const Argument& argument)
{
    const mpz_class count = argument.base - argument.first;
    const Sentence first = wordsOf(argument.first), last = wordsOf(argument.base - 1);
    if (count <= 0) return {};
    return say(count == 1   ? "The claim was checked for $n = {}$. "
               : count == 2 ? "The claim was checked for $n = {}$ and $n = {}$. "
                            : "The claim was checked for each $n$ from {} to {}. ",
               first, last);
}

class ProofWriter {
public:
    WrittenProof write(const Sentence& proposition, const Sentence& opening, const Argument& argument,
                       const Sentence& formula)
    {
        const bool isInduction = std::ranges::any_of(argument.cases, usesHypothesis);
        Sentence start = opening + baseInWords(argument);
        if (isInduction)
            start += say("We use induction: let $n ≥ {}$, and assume the claim for every smaller $n ≥ {}$.",
                         wordsOf(argument.base), wordsOf(argument.first));
        else if (!argument.cases.empty())
            start += say(start.empty() ? "Let $n ≥ {}$." : "Now let $n ≥ {}$.", wordsOf(argument.base));

        std::vector<Case> cases = argument.cases;
        std::ranges::stable_sort(cases, {},
                                 [](const Case& each) { return std::pair(each.n.commonFactor(), each.n.constant()); });
        for (const Case& each : cases) writeCase(each, cases.size() > 1);

        const Sentence first = wordsOf(argument.first);
        Sentence range = argument.last ? say("each $n$ from {} to {}", first, wordsOf(*argument.last))
                                       : say(argument.first > 0 ? "all $n ≥ {}$" : "all $n$", first);
        if (argument.isConditional) range = say("every $n$ that it applies to");
        const char* method = isInduction ? " by induction" : cases.empty() ? " by computation" : "";
        WrittenProof proof{say("It holds for {}. That is proved{}.", range, method).onScreen(),
                           argument.isConditional,
                           {{"Proposition.", proposition}}};
        if (std::ranges::any_of(lemmas_, &Citation::namesFormula))
            proof.paragraphs.push_back({"Notation.", formula, 0, true});
        for (const CitationPointer& lemma : lemmas_) {
            proof.paragraphs.push_back({nameOf(lemma) + ".", lemma->statement, 0, true});
            proof.paragraphs.push_back({"Proof.", lemma->proof, 1, true});
        }
        proof.paragraphs.push_back({lemmas_.empty() ? "Proof." : "Proof of the proposition.", start});
        std::ranges::move(body_, std::back_inserter(proof.paragraphs));
        return proof;
    }

private:
    /// Lemmas are numbered as they are first cited, each after the one that it rests on.
    std::string nameOf(const CitationPointer& lemma)
    {
        if (std::ranges::count(lemmas_, lemma) == 0) {
            if (lemma->restsOn) nameOf(lemma->restsOn);
            lemmas_.push_back(lemma);
        }
        return "Lemma " + std::to_string(std::ranges::find(lemmas_, lemma) - lemmas_.begin() + 1);
    }

    /// It follows what it is the reason for.
    Sentence reasonOf(const CitationPointer& citation)
    {
        if (!citation) return "by computation";
        return citation->proof.empty() ? "as " + citation->statement : Sentence("by " + nameOf(citation));
    }

    Sentence stepsInWords(std::span<const Step> steps)
    {
        Sentence all;
        std::vector<Sentence> chains;
        Polynomial end;
        for (std::size_t at = 0; at < steps.size(); ++at) {
            const Step& step = steps[at];
            const mpq_class times = end.coefficientOf({step.from});
            const bool goesOn = !chains.empty() && times != 0;
            if (!goesOn) chains.push_back(wordsOf(step.from));
            end = goesOn ? end + times * (step.to - step.from) : step.to;
            chains.back() = say("${} = {}$", chains.back(), wordsOf(end));
            if (at + 1 < steps.size() && steps[at + 1].citation == step.citation) continue;
            all += say(all.empty() ? "We have {}, {}. " : "Also {}, {}. ", listed(std::exchange(chains, {})),
                       reasonOf(step.citation));
        }
        return all;
    }

    static Sentence plainGoalInWords(const Condition& goal, bool hasSteps)
    {
        if (goal.form == Condition::Form::Implies && goal.parts[0].truth == false)
            return goal.parts[0].left.size() + goal.parts[0].right.size() == 0
                       ? say("These $n$ do not meet the condition, so nothing is claimed.")
                       : say("The condition reads {}, which is false. So nothing is claimed.", wordsOf(goal.parts[0]));
        if (goal.form == Condition::Form::Comparison && goal.left == goal.right)
            return say(hasSteps ? "So both sides are {}." : "Both sides are {}.", wordsOf(goal.left));
        const bool comparesZeros = AtomList(goal.left - goal.right).has(Kind::Zeros);
        const Sentence why = comparesZeros                       ? say("which is plain from $zeros(j) ≥ j$")
                             : goal.form != Condition::Form::Iff ? "which is plainly true"
                             : *goal.parts[0].truth              ? "and both are true"
                                                                 : "and both are false";
        return say(hasSteps ? "So the claim reads: {}, {}." : "The claim reads: {}, {}.", wordsOf(goal), why);
    }

    void writeCase(const Case& closed, bool isOneOfMany)
    {
        const Sentence lead = isOneOfMany ? say("Case $n = {}$.", wordsOf(closed.n)) : Sentence();
        Sentence text = isOneOfMany || closed.n.asAtom() ? Sentence() : say("Write $n = {}$. ", wordsOf(closed.n));
        text += stepsInWords(closed.steps);
        const Condition& goal = closed.goal;
        const Sentence reading =
            say(closed.steps.empty() ? "The claim reads: {}" : "So the claim reads: {}", wordsOf(goal));
        if (closed.branches.empty())
            return body_.push_back({lead, text + plainGoalInWords(goal, !closed.steps.empty()), 1});

        const std::vector<Fact>& facts = closed.branches[0].facts;
        const bool isOneBranch = closed.branches.size() == 1;
        if (isOneBranch && facts.empty())
            return body_.push_back({lead, say("{}{}. That holds {}.", text, reading, arithmeticOf(goal, {})), 1});
        if (isOneBranch && facts.size() == 1 && facts[0].guard.truth == true && facts[0].claim == goal) {
            const Sentence known = wordsOf(facts[0].claim);
            const Sentence link =
                known.plain() == wordsOf(goal).plain()
                    ? "That"
                    : say(goal.toZero == Relation::AtMost ? "For whole numbers that is the same as {}, which"
                                                          : "That is the same as {}, which",
                          known);
            return body_.push_back({lead, say("{}{}. {} holds {}.", text, reading, link, reasonOf(facts[0])), 1});
        }

        text += reading + ".";
        if (goal.form == Condition::Form::Implies) text += say(" Suppose that {}.", wordsOf(goal.parts[0]));
        body_.push_back({lead, isOneBranch ? text + " We know that" : text, 1});
        for (const Branch& branch : closed.branches)
            writeBranch(branch, arithmeticOf(goal, branch), isOneBranch ? 1 : 2);
    }

    Sentence reasonOf(const Fact& fact)
    {
        const Sentence source =
            fact.smallerN ? say("by the claim for {}", wordsOf(*fact.smallerN)) : reasonOf(fact.citation);
        return fact.met.empty() ? source : say("{}, and since {}", source, wordsOf(allOf(fact.met)));
    }

    void writeBranch(const Branch& branch, const Sentence& arithmetic, int depth)
    {
        if (!branch.supposed.empty()) {
            const Sentence supposed = wordsOf(allOf(branch.supposed));
            body_.push_back(
                {{},
                 say(branch.facts.empty() ? "If {}, the claim holds {}." : "If {}, we know that", supposed, arithmetic),
                 depth});
        }
        if (branch.facts.empty()) return;
        for (const Fact& fact : branch.facts) {
            const Sentence claim = wordsOf(implies(fact.guard, fact.claim));
            body_.push_back(
                {{}, say("{}, {}{}", claim, reasonOf(fact), &fact == &branch.facts.back() ? "." : ";"), depth + 1});
        }
        body_.push_back({{}, say("The claim follows {}.", arithmetic), depth});
    }

    std::vector<CitationPointer> lemmas_;
    std::vector<WrittenProof::Paragraph> body_;
};

} // namespace

WrittenProof writeOut(const Sentence& proposition, const Sentence& opening, const Argument& argument,
                      const Sentence& formula)
{
    return ProofWriter().write(proposition, opening, argument, formula);
}

} // namespace grundyscope::proofs
