#pragma once

// The findings that any game can have, in words.

#include "core/analysis/findings/findings.h"

namespace grundyscope {

/// Requires a verdict other than TooFewTerms.
Statement peelStatement(const Findings& findings);

/// Requires a scale.
Statement scaleStatement(const Findings& findings);

// Where nothing was found, these say so.
Statement periodStatement(const Findings& findings);
Statement recurrenceStatement(const Findings& findings);

Statement losingHeapsStatement(const Findings& findings);

/// None unless some value first comes far later than those before it would suggest.
std::optional<Statement> lateValueStatement(const Findings& findings);

} // namespace grundyscope
