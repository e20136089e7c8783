#include "core/analysis/conjecture/decision.h"

#include "core/analysis/conjecture/sides.h"
#include "core/formula/binding.h"

namespace grundyscope {
namespace {

void addDecision(ConjectureVerdict& verdict, const ConjectureTest& test, const Scope& scope, const Progress& progress,
                 Search search)
{
    Claim claim{parseLine(test.text, scope), test.parameters, test.from, verdict.hasNoN ? 0 : verdict.testedInAll};
    if (claim.syntax.phrases.back().kind == formulas::Phrase::Kind::Range) {
        verdict.obstacle = "the prover takes no second letter";
        return;
    }
    addPeriod(formulas::expressionOf(claim.syntax), claim.parameters, scope, progress);
    Prover prover(*scope.results(), scope.theorems(progress), progress);
    Decision decision = prover.decide(claim, search);
    verdict.obstacle = std::move(decision.obstacle);
    if (decision.isSettled()) verdict.certainty = Certainty::Proved;
    if (decision.proof) verdict.proof = std::make_shared<const WrittenProof>(std::move(*decision.proof));
    if (!decision.counterexample) return;
    verdict.farCounterexample = decision.counterexample->get_str();
    verdict.isFirstFailure = decision.isFirstFailure;
    verdict.sides = sidesOf(claim.syntax, claim.syntax.phrases.size() - 1, [&](const formulas::Expression& part) {
        return prover.valueAt(formulas::bindParameters(part, claim.parameters, progress), *decision.counterexample);
    });
}

} // namespace

ConjectureVerdict decideConjecture(ConjectureVerdict onTerms, const ConjectureTest& test, const Scope& scope,
                                   const Progress& progress, Search search)
{
    if (!onTerms.isOpen()) return onTerms;
    if (onTerms.restsOnObservedPeriod)
        onTerms.obstacle = "the period that it names is not proved";
    else
        addDecision(onTerms, test, scope, progress.quiet(), search);
    if (onTerms.tested == 0 && onTerms.certainty != Certainty::Proved)
        throw untestedUpTo({test.from, scope.results()->lastHeap()}, onTerms.obstacle);
    return onTerms;
}

} // namespace grundyscope
