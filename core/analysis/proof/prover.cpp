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
        if (last_ && *last_ < first_) return {.obstacle = "no n meets its condition"};
        const bool isWithinTerms = last_ && *last_ <= bigOf(game_.results.lastHeap()) &&
                                   claim_.syntax.phrases.back().kind == Phrase::Kind::Domain;
        if (isWithinTerms && *last_ - first_ + 1 == bigOf(claim_.heldOnTerms)) return proved({first_, *last_ + 1});
        std::optional<Induction> induction;
        try {
            translated_ = translate(expression_);
            induction.emplace(translated_->holds, first_, game_);
        } catch (const OutOfReach& lack) {
            obstacle_ = lack.what();
        }
        Refuter refuter(expression_, expression_.root(), first_, game_);
        game_.prover.takeGuesses();

        const int stages = search == Search::Full ? Induction::stages : Induction::quickStages + 1;
        for (int stage = 0; stage < stages; ++stage) {
            if (stage == Induction::quickStages || (last_ && stage == 0)) {
                if (std::optional<Decision> computed = compute(induction, refuter, search)) return *computed;
                if (const auto failure = refuter.probe(translated_ ? &translated_->holds : nullptr,
                                                       search == Search::Full ? 700'000 : 20'000))
                    return {.counterexample = refuter.lowered(*failure)};
            }
            if (!induction || game_.values.stated().lastHeap) continue;
            if (std::optional<Argument> argument = induction->tryStage(stage)) {
                if (const std::optional<mpz_class> failure = refuter.spotCheck())
                    throw InputError(
                        "this is a fault of the program, please report it: it found a proof, yet the claim "
                        "fails at n = " +
                        failure->get_str());
                return proved(std::move(*argument));
            }

            if (const auto failure = refuter.among(game_.prover.takeGuesses(), 30'000))
                return {.counterexample = refuter.lowered(*failure)};
        }
        return {.obstacle = obstacle(induction)};
    }

private:
    formulas::Expression expressionOf(PhraseIndex phrase) const
    {
        formulas::Syntax part = claim_.syntax;
        part.phrases.resize(phrase + 1);
        return formulas::bindParameters(formulas::expressionOf(part), claim_.parameters, game_.effort.progress());
    }

    TranslatedCondition translate(const formulas::Expression& expression) const
    {
        return translateCondition(expression, expression.root(), n_, std::bind_front(&KnownGame::kindOf, &game_));
    }

    /// By the parts of a `for` that plainly bound n.
    void narrowRange(PhraseIndex domain)
    {
        const Phrase& phrase = claim_.syntax.phrases[domain];
        constexpr PhraseIndex mostPhrases = 200; // It bounds the depth of this recursion.
        if (phrase.name == "&&" && domain < mostPhrases)
            for (const PhraseIndex part : phrase.parts) narrowRange(part);
        if (phrase.kind != Phrase::Kind::Chain) return;
        try {
            const TranslatedCondition bounds = translate(expressionOf(domain));
            for (const Condition& bound : bounds.isExact ? conjunctsOf(bounds.holds) : std::vector<Condition>()) {
                const mpz_class constant = bound.difference.constant().get_num();
                const Polynomial varying = bound.difference - constant;
                if (bound.form != Condition::Form::Comparison || bound.toZero == Relation::Unequal) continue;
                if (varying == n_ && (!last_ || -constant < *last_)) last_ = -constant;
                if (varying == n_ && bound.toZero == Relation::Equal) first_ = std::max<mpz_class>(first_, -constant);
                if (varying == -n_) first_ = std::max(first_, constant);
            }
            if (bounds.isExact && bounds.holds.truth == false) last_ = -1;
        } catch (const OutOfReach&) { // Then it bounds nothing.
            return;
        }
    }

    /// Goes through the n one by one: all that are claimed if they are few enough, and else the first thousands.
    std::optional<Decision> compute(std::optional<Induction>& induction, Refuter& refuter, Search search)
    {
        if (!induction) return std::nullopt;
        constexpr std::int64_t allowanceForAll = 1'500'000, allowanceForSome = 60'000, quickAllowance = 5000;
        const bool mayEnd = last_ && *last_ - first_ < allowanceForAll && search == Search::Full;
        bool holds = false;
        game_.effort.within(mayEnd                   ? allowanceForAll
                            : search == Search::Full ? allowanceForSome
                                                     : quickAllowance,
                            [&] {
                                holds = induction->holdsBelow(last_ ? mpz_class(*last_ + 1)
                                                                    : mpz_class(first_ + allowanceForAll));
                            });
        if (holds && last_) return proved({first_, *last_ + 1});
        if (!induction->failure()) return std::nullopt;
        if (!refuter.among({*induction->failure()}, allowanceForAll)) return std::nullopt;
        return Decision{.counterexample = induction->failure(), .isFirstFailure = true};
    }

    Decision proved(Argument argument)
    {
        argument.last = last_;
        constexpr std::int64_t allowance = 400'000;
        game_.effort.within(allowance, [&] {
            for (Case& each : argument.cases) tidy(each, game_.prover.solver());
        });
        const Condition claim =
            translated_ ? Substitution({{'n', variable('n', first_)}})(translated_->holds) : Condition();
        const bool isRestated = translated_ && translated_->isRestated && !argument.cases.empty() && !claim.truth;
        return {writeOut(propositionOf(claim_, game_.results.input(), translated_ && translated_->maySkip),
                         isRestated ? say("In whole numbers the claim is: {}. ", wordsOf(claim)) : Sentence(), argument,
                         game_.formula)};
    }

    std::string obstacle(const std::optional<Induction>& induction) const
    {
        if (const std::optional<Heap> last = game_.values.stated().lastHeap)
            return "the rule is stated only up to heap " + withCommas(*last);
        if (!induction) return obstacle_;
        if (induction->failure()) return "the prover cannot follow it at n = " + induction->failure()->get_str();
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
    std::optional<TranslatedCondition> translated_;
    std::string obstacle_;
};

} // namespace
} // namespace proofs

Prover::Prover(const Results& results, const Progress& progress, const Theorems* theorems)
    : game_(std::make_unique<proofs::KnownGame>(results, progress, theorems))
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
    game_->effort.within(allowance, [&] { value = proofs::farValueOf(expression, expression.root(), n, *game_); });
    if (!value) throw InputError("its heaps are too large to work out");
    return *value;
}

} // namespace grundyscope
