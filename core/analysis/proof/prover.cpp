#include "core/analysis/proof/prover.h"

#include "core/analysis/proof/math_words.h"
#include "core/analysis/proof/proof_words.h"
#include "core/analysis/proof/proposition.h"
#include "core/analysis/proof/refutation.h"
#include "core/analysis/proof/tidying.h"
#include "core/analysis/proof/translation.h"
#include "core/base/whole_number.h"
#include "core/formula/binding.h"
#include "core/formula/exact/big_whole.h"

#include <fmt/format.h>

namespace grundyscope {
namespace proofs {
namespace {

using formulas::Phrase, formulas::PhraseIndex;

/// One claim on its way to a proof or a counterexample.
class Trial {
public:
    Trial(const Claim& claim, KnownGame& game)
        : claim_(claim),
          game_(game),
          expression_(expressionOf(claim.syntax.phrases.size() - 1)),
          first_(bigOf(claim.from))
    {
        const Phrase& whole = claim.syntax.phrases.back();
        if (whole.kind == Phrase::Kind::Domain) narrowRange(whole.parts[1]);
        if (whole.name == "implies") narrowRange(whole.parts[0]);
    }

    Decision decide(Search search)
    {
        if (last_ && *last_ < first_) return {.obstacle = "it applies to no n"};
        const bool isWithinTerms = last_ && *last_ <= bigOf(game_.results.lastHeap()) &&
                                   claim_.syntax.phrases.back().kind == Phrase::Kind::Domain;
        if (isWithinTerms && *last_ - first_ + 1 == bigOf(claim_.heldOnTerms)) return proved({first_, *last_ + 1});
        try {
            translated_ = translate(expression_);
            induction_.emplace(translated_->holds, first_, game_);
        } catch (const OutOfReach& lack) {
            obstacle_ = lack.what();
        }
        if (translated_ && translated_->isSkipped.truth == true) return {.obstacle = "it applies to no n"};
        refuter_.emplace(expression_, first_, game_);
        game_.prover.takeGuesses(); // Those so far are about other claims.

        const bool isFull = search == Search::Full;
        const std::int64_t allowance = isFull ? 600'000 : 20'000;
        if (last_ && *last_ - first_ < bigOf(allowance) && holdsBelow(*last_ + 1, 2 * allowance))
            return proved({first_, *last_ + 1});
        if (std::optional<Decision> decision = tryStages(0, Induction::quickStages)) return *decision;
        holdsBelow(first_ + bigOf(allowance), allowance / 10);
        if (std::optional<Decision> decision = tryGuesses()) return *decision;
        if (const auto failure = refuter_->probe(translated_ ? &translated_->holds : nullptr, allowance))
            return refuted(*failure);
        if (std::optional<Decision> decision = tryStages(Induction::quickStages, isFull ? Induction::stages : 0))
            return *decision;
        return {.obstacle = obstacle()};
    }

private:
    formulas::Expression expressionOf(PhraseIndex phrase) const
    {
        return formulas::bindParameters(expressionOfPhrase(claim_.syntax, phrase), claim_.parameters,
                                        game_.effort.progress());
    }

    TranslatedCondition translate(const formulas::Expression& expression) const
    {
        return translateCondition(expression, n_, std::bind_front(&KnownGame::kindOf, &game_));
    }

    /// By the parts of a `for` that plainly bound n.
    void narrowRange(PhraseIndex domain)
    {
        const Phrase& phrase = claim_.syntax.phrases[domain];
        constexpr PhraseIndex mostPhrases = 200; // It bounds the depth of this recursion.
        if (phrase.name == "&&" && domain < mostPhrases) {
            for (const PhraseIndex part : phrase.parts) narrowRange(part);
            return;
        }
        try {
            const TranslatedCondition bounds = translate(expressionOf(domain));
            isRangeAlone_ &= bounds.isExact;
            if (!bounds.isExact) return;
            if (bounds.holds.truth == false) last_ = -1;
            for (const Condition& bound : conjunctsOf(bounds.holds)) isRangeAlone_ &= narrowBy(bound);
        } catch (const OutOfReach&) {
            isRangeAlone_ = false;
        }
    }

    /// Returns whether it is such a bound.
    bool narrowBy(const Condition& bound)
    {
        const mpz_class constant = bound.difference.constant().get_num();
        const Polynomial varying = bound.difference - constant;
        if (bound.form != Condition::Form::Comparison || bound.toZero == Relation::Unequal) return false;
        if (varying == n_ && (!last_ || -constant < *last_)) last_ = -constant;
        if (varying == n_ && bound.toZero == Relation::Equal) first_ = std::max<mpz_class>(first_, -constant);
        if (varying == -n_) first_ = std::max(first_, constant);
        return varying == n_ || varying == -n_;
    }

    bool holdsBelow(const mpz_class& end, std::int64_t allowance)
    {
        bool holds = false;
        if (induction_) game_.effort.within(allowance, [&] { holds = induction_->holdsBelow(end); });
        return holds;
    }

    std::optional<Decision> tryStages(int first, int end)
    {
        for (int stage = first; stage < end && induction_ && !game_.values.stated().lastHeap; ++stage) {
            std::optional<Argument> argument = induction_->tryStage(stage);
            if (argument) return proved(spotChecked(std::move(*argument)));
            if (std::optional<Decision> decision = tryGuesses()) return decision;
        }
        return std::nullopt;
    }

    Argument spotChecked(Argument argument)
    {
        if (const std::optional<mpz_class> failure = refuter_->spotCheck())
            throw InputError("this is a fault of the program, so please report it: it found a proof, and yet the claim "
                             "fails at n = " +
                             failure->get_str());
        return argument;
    }

    /// Those of the solver, and the n at which a base case failed. Neither counts until it is evaluated.
    std::optional<Decision> tryGuesses()
    {
        std::vector<mpz_class> guesses = game_.prover.takeGuesses();
        if (induction_ && induction_->failure()) guesses.push_back(*induction_->failure());
        const std::optional<mpz_class> failure = refuter_->among(std::move(guesses), 30'000);
        return failure ? std::optional(refuted(*failure)) : std::nullopt;
    }

    Decision refuted(const mpz_class& found)
    {
        constexpr std::int64_t allowance = 60'000;
        mpz_class failure = refuter_->lowered(found);
        bool isFirst = holdsBelow(failure, allowance);
        if (induction_ && induction_->failure() && refuter_->among({*induction_->failure()}, allowance)) {
            failure = *induction_->failure();
            isFirst = true;
        }
        return {.counterexample = failure, .isFirstFailure = isFirst};
    }

    bool maySkipSomeN()
    {
        bool maySkip = true;
        game_.effort.within(100'000, [&] {
            const std::array isSkipped{Substitution({{'n', variable('n', first_)}})(translated_->isSkipped)};
            maySkip = isSkipped[0].truth != false && !game_.prover.solver().tryTogether(isSkipped).isImpossible;
        });
        return maySkip;
    }

    Decision proved(Argument argument)
    {
        argument.last = last_;
        const bool maySkip = translated_ && maySkipSomeN();
        argument.isConditional = !isRangeAlone_ || maySkip;
        constexpr std::int64_t allowance = 400'000;
        game_.effort.within(allowance, [&] {
            for (Case& each : argument.cases) tidy(each, game_.prover.solver());
        });
        const Condition claim =
            translated_ ? Substitution({{'n', variable('n', first_)}})(translated_->holds) : Condition();
        const bool isRestated = translated_ && translated_->isRestated && !argument.cases.empty() && !claim.truth;
        return {writeOut(propositionOf(claim_, game_.results.input(), maySkip, first_ > bigOf(claim_.from)),
                         isRestated ? say("In whole numbers the claim is: {}. ", wordsOf(claim)) : Sentence(), argument,
                         game_.formula)};
    }

    std::string obstacle()
    {
        if (const std::optional<Heap> last = game_.values.stated().lastHeap)
            return "the rule is stated only up to heap " + withCommas(*last);
        if (game_.results.input().hasTwoHeaps()) return "the prover has no theorems on two heaps";
        if (!induction_) return obstacle_;
        if (const std::optional<mpz_class>& n = induction_->failure())
            return refuter_->truthAt(*n, 100'000).has_value()
                       ? fmt::format("a divisor or an operand is negative at n = {}, and the prover cannot follow that",
                                     n->get_str())
                       : "it has no value at n = " + n->get_str();
        const AtomList atoms(translated_->holds);
        for (const std::string_view name : formulas::tableNames)
            if (const auto kind = game_.kindOf(name); kind && atoms.has(*kind) && !game_.followsForEver(*kind))
                return kind == Kind::G ? "no recurrence or period of this game is proved"
                                       : fmt::format("the prover has no theorem on {} in this game", name);
        return "no induction was found, and no counterexample";
    }

    const Claim& claim_;
    KnownGame& game_;
    formulas::Expression expression_;
    Atom n_ = variable('n', 0);
    mpz_class first_;
    std::optional<mpz_class> last_;
    bool isRangeAlone_ = true; ///< Its `for` says no more than those two.
    std::optional<TranslatedCondition> translated_;
    std::optional<Induction> induction_;
    std::optional<Refuter> refuter_;
    std::string obstacle_;
};

} // namespace
} // namespace proofs

Prover::Prover(const Results& results, const Theorems& theorems, const Progress& progress)
    : game_(std::make_unique<proofs::KnownGame>(results, theorems, progress))
{}

Prover::~Prover() = default;

bool Prover::followsValues() const
{
    return game_->followsForEver(proofs::Kind::G);
}

Decision Prover::decide(const Claim& claim, Search search)
{
    return proofs::Trial(claim, *game_).decide(search);
}

formulas::Real Prover::valueAt(const formulas::Expression& expression, const mpz_class& n)
{
    constexpr std::int64_t allowance = 1'000'000;
    std::optional<formulas::Real> value;
    game_->effort.within(allowance, [&] { value = proofs::farValueOf(expression, n, *game_); });
    if (!value) throw InputError("its heaps are too large to work out");
    return *value;
}

} // namespace grundyscope
