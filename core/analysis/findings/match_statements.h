#pragma once

#include "core/analysis/findings/findings.h"
#include "core/sequence/patterns/comparison.h"
#include "core/sequence/patterns/statement.h"

// How the terms agree with another sequence: one of the OEIS, or that of a file.
namespace grundyscope {

/// A statement for each match in the OEIS, or one that there is none.
void addMatches(std::vector<Statement>& statements, const Findings& findings);

/// `name` is that of the sequence's file.
Statement statementOf(const Comparison& comparison, const std::string& name);

} // namespace grundyscope
