#include "core/analysis/findings/proved_guesses.h"

#include "core/analysis/proof/prover.h"
#include "core/formula/syntax/parser.h"

namespace grundyscope {

void proveGuesses(Findings& findings, const Results& results, const Progress& progress)
{
    Recurrences& recurrences = findings.recurrences;
    const bool guessesRecurrences = recurrences.certainty == Certainty::Observed && !recurrences.byClass.empty();
    if (!guessesRecurrences && !findings.losingRecurrence) return;
    Prover prover(results, findings.theorems, progress);
    if (!prover.followsValues()) return;
    const auto decide = [&](const std::string& guess) {
        return prover.decide({formulas::parseSyntax(guess, formulas::Grammar::Statement)}, Search::Quick);
    };
    const Sentence reason =
        "The prover has derived it from the recurrence of this game. Test it as a conjecture to read the proof.";

    if (findings.losingRecurrence) {
        const Decision decision = decide(findings.losingRecurrence->recurrence.condition());
        if (decision.proof) findings.losingRecurrence->reason = reason;
        if (decision.counterexample) findings.losingRecurrence.reset();
    }
    if (!guessesRecurrences) return;
    bool areProved = true;
    std::erase_if(recurrences.byClass, [&](const Recurrence& guess) {
        const Decision decision = decide(describe(guess).plain());
        areProved = areProved && decision.isSettled();
        return decision.counterexample.has_value();
    });
    if (!areProved || recurrences.empty()) return;
    recurrences.certainty = Certainty::Proved;
    findings.theorems.recurrences = {{recurrences, reason}};
}

} // namespace grundyscope
