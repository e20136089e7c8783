#include "core/analysis/findings/statements.h"

#include "core/analysis/findings/pattern_statements.h"
#include "core/sequence/patterns/statement_parts.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope {
namespace {

/// What holds comes before what does not, and what others imply goes among the minor ones.
void addPatterns(std::vector<Statement>& statements, const Findings& findings)
{
    const bool hasTerms = findings.lastHeap + 1 >= fewestTermsForPattern;
    if (!hasTerms)
        statements.push_back(
            {Statement::Topic::Peel, "Too few terms",
             fmt::format("Finding a pattern in the terms takes {} at least. Raise N.", fewestTermsForPattern)});

    if (findings.period) statements.push_back(periodStatement(findings));
    if (findings.fractal == FractalVerdict::Fractal) statements.push_back(peelStatement(findings));
    if (findings.scale) statements.push_back(scaleStatement(findings));

    // Beside a proved period, a guess about the peel adds nothing, and may be about a mere opening.
    const bool isPeriodProved = findings.period && findings.period->certainty == Certainty::Proved;
    const bool isIdleGuess = isPeriodProved && findings.fractalCertainty == Certainty::Observed;
    if (findings.fractal != FractalVerdict::Fractal && findings.fractal != FractalVerdict::TooFewTerms &&
        !isIdleGuess) {
        statements.push_back(peelStatement(findings));
        statements.back().isMinor = findings.period || findings.theorems.scale || !findings.theorems.suitsPeel;
    }

    if (!findings.period && (hasTerms || findings.theorems.period)) statements.push_back(periodStatement(findings));

    const bool restatesPeriod = findings.period && !findings.theorems.periodClosedForm.empty();
    if (findings.recurrences.empty() ? hasTerms && !findings.period : !restatesPeriod)
        statements.push_back(recurrenceStatement(findings));
}

void addMatches(std::vector<Statement>& statements, const Findings& findings)
{
    for (bool isFirst = true; const OeisMatch& match : findings.matches) {
        statements.push_back(statementOf(match, findings.lastHeap));
        statements.back().isMinor = !std::exchange(isFirst, false);
    }
    if (findings.matches.empty())
        statements.push_back(asMinor({Statement::Topic::Oeis, "No OEIS match",
                                      findings.lastHeap + 1 < 20
                                          ? "A match takes 20 terms at least. Raise N."
                                          : "The short list of sequences built in has none; the OEIS itself may."}));
}

/// Warnings and offers, then findings; among the minor ones, matches and then what was not found come last.
int rankOf(const Statement& statement)
{
    if (statement.topic == Statement::Topic::Variant || statement.topic == Statement::Topic::Edits) return 0;
    if (!statement.isMinor) return 1;
    if (!statement.certainty || statement.topic == Statement::Topic::Period) return 4;
    return statement.topic == Statement::Topic::Oeis ? 3 : 2;
}

} // namespace

std::vector<Statement> statementsOf(const Findings& findings)
{
    std::vector<Statement> statements;
    addPatterns(statements, findings);
    if (std::optional<Statement> late = lateValueStatement(findings)) statements.push_back(std::move(*late));
    addMatches(statements, findings);
    statements.push_back(losingHeapsStatement(findings));
    statements.insert(statements.end(), findings.theorems.statements.begin(), findings.theorems.statements.end());

    for (Statement& statement : statements) {
        if (statement.certainty != Certainty::Proved) statement.reason.clear();
        if (statement.heap > findings.lastHeap) statement.heap.reset();
    }
    std::ranges::stable_sort(statements, {}, rankOf);
    return statements;
}

std::string_view nameOf(FractalVerdict fractal)
{
    switch (fractal) {
    case FractalVerdict::Fractal: return "fractal";
    case FractalVerdict::FewValues:
    case FractalVerdict::FewRepeats: return "trivially";
    case FractalVerdict::None: return "no";
    case FractalVerdict::TooFewTerms: break;
    }
    return "too few terms";
}

std::string_view nameOf(Certainty certainty)
{
    return certainty == Certainty::Proved ? "proved" : "observed";
}

} // namespace grundyscope
