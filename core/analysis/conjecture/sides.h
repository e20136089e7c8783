#pragma once

#include "core/analysis/conjecture/ready_line.h"

namespace grundyscope {

/// What the two sides are of the comparison by which a claim fails at n: "g(n+12) is 4 and g(n) is 0". Plain numbers
/// go unsaid. Empty where no one comparison is to blame. Requires a claim that fails there.
std::string sidesAt(Heap n, const formulas::Syntax& syntax, formulas::PhraseIndex claim,
                    const ParameterValues& parameters, const Scope& scope, const Progress& progress);

} // namespace grundyscope
