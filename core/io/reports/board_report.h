#pragma once

#include "core/analysis/findings/board_findings.h"
#include "core/games/rule_input.h"
#include "core/io/sequences/term_writer.h"

#include <ostream>

namespace grundyscope {

/// The positions of two heaps by x and then y: each with its value, or as TermSeries::Zeros the losing ones alone.
/// Throws InputError for a request that only a sequence can meet.
void writeBoardTerms(std::ostream& out, const Board& board, const TermRequest& request, const Progress& progress = {});

// Each is one object, with the keys that docs/json.md lists.
std::string boardFindingsJson(const RuleInput& rule, const BoardFindings& findings);
std::string cellAdviceJson(const CellAdvice& advice);

} // namespace grundyscope
