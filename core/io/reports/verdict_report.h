#pragma once

#include "core/analysis/sweep/swept_conjecture.h"
#include "core/io/json/json_text.h"
#include "core/io/reports/findings_table.h"

namespace grundyscope {

/// The keys of a verdict, with their values as JSON.
JsonMembers membersOf(const ConjectureVerdict& verdict);

/// After a blank line, in wrapped paragraphs.
void writeProof(std::ostream& out, const WrittenProof& proof);

/// An array with an object for each rule of a sweep.
std::string verdictsJson(const SweptRules& rules, std::span<const RuleVerdict> verdicts);

/// A row for each rule of a sweep, and a note that sums them up.
FindingsTable verdictsTable(const SweptRules& rules, std::span<const RuleVerdict> verdicts);

/// Puts the verdicts on `statement` into a table of the same rules, as its column `place` and as a note.
void insertVerdicts(FindingsTable& table, std::size_t place, const std::string& statement, const SweptRules& rules,
                    std::span<const RuleVerdict> verdicts);

} // namespace grundyscope
