#pragma once

#include "core/analysis/conjecture/scope.h"
#include "core/formula/syntax/syntax.h"

// The steps that conjectures, curves and sequences share, from a text to something that can be worked out.
namespace grundyscope {

/// The source of a line's errors.
constexpr const char* statementKey = "statement";

/// Throws InputError, with the place of the fault.
formulas::Syntax parseLine(const std::string& text);

/// Thrown for a line that names the period of a rule that has none.
struct LacksPeriod : InputError {
    using InputError::InputError;
};

/// Gives period, start and saltus their values, if the expression names one. Throws LacksPeriod.
Certainty addPeriod(const formulas::Expression& expression, ParameterValues& parameters, const Scope& scope,
                    const Progress& progress);

/// An expression with its parameters and tables in place.
struct ReadyLine {
    formulas::Expression expression;
    formulas::NodeIndex value = 0;
    formulas::NodeIndex isSkipped = 0;   ///< Not 0 where it asks for what its tables lack, or its `for` excludes the n.
    formulas::NodeIndex asksOutside = 0; ///< Not 0 for the first of those two reasons.
    Certainty periodCertainty = Certainty::Proved; ///< Observed if it names a period that is.
};

/// With `hasDomain`, the root is the choice that a `for` makes. Throws InputError.
ReadyLine makeReady(const formulas::Expression& parsed, bool hasDomain, ParameterValues parameters, const Scope& scope,
                    const Progress& progress);

} // namespace grundyscope
