#pragma once

#include "core/analysis/conjecture/line_findings.h"
#include "core/analysis/findings/board_findings.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/sweep/sweep.h"
#include "core/io/json/json_text.h"
#include "core/sequence/patterns/comparison.h"

#include <ostream>

namespace grundyscope {

/// What `analyze` says of one rule.
struct Analysis {
    Findings findings{};
    std::optional<Comparison> comparison{};
    std::optional<std::string> error{}; ///< Why the rule gives no terms, in a sweep.
};

/// The letters of a rule: a whole number as a number, and any other value as it was typed.
JsonValue parametersJson(const RuleInput& rule);

/// That of the comparison, which names the file, and then those of the findings.
std::vector<Statement> statementsOf(const Analysis& analysis, const std::string& sequenceName);

/// The rule, and each statement as a title and an indented paragraph.
void writeStatements(std::ostream& out, const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements);

/// One object, with the keys that docs/json.md lists.
void writeAnalysisJson(std::ostream& out, const RuleInput& rule, const Analysis& analysis);

/// The same for an expression, which has fewer keys.
void writeLineJson(std::ostream& out, const RuleInput& rule, Heap lastHeap, const LineFindings& findings,
                   const std::optional<Comparison>& comparison);

/// The same for two heaps.
void writeBoardJson(std::ostream& out, const RuleInput& rule, const BoardFindings& findings);

/// An array of analyses, one for each value of the sweep.
void writeSweepJson(std::ostream& out, const RuleInput& rule, const Sweep& sweep, std::span<const Analysis> analyses);

/// The rule, and a list of the statements that claim something, each with its mark of proved or observed.
/// It needs no package. Whatever a user typed stays text.
std::string findingsAsLatex(const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements);

} // namespace grundyscope
