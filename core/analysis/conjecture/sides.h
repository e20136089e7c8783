#pragma once

#include "core/analysis/conjecture/scope.h"
#include "core/formula/exact/real.h"
#include "core/formula/syntax/syntax.h"

namespace grundyscope {

/// Works out a part of a line, which may still have parameters, at the n in question. Throws InputError.
using ValueOfPart = std::function<formulas::Real(const formulas::Expression&)>;

/// For a claim that fails at some n, the sides of the comparison to blame: "g(n+12) is 4 and g(n) is 0". May be empty.
std::string sidesOf(const formulas::Syntax& syntax, formulas::PhraseIndex claim, const ValueOfPart& valueOfPart);

/// The same at an n that the terms have tested.
std::string sidesAt(Heap n, const formulas::Syntax& syntax, formulas::PhraseIndex claim,
                    const ParameterValues& parameters, const Scope& scope, const Progress& progress);

} // namespace grundyscope
