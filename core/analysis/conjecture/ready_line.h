#pragma once

#include "core/analysis/conjecture/scope.h"
#include "core/formula/exact/real.h"
#include "core/formula/syntax/syntax.h"

// The steps that conjectures, curves and sequences share, from a text to something that can be worked out.
namespace grundyscope {

/// The source of a line's errors.
constexpr const char* statementKey = "statement";

/// Throws InputError, with the place of the fault.
formulas::Syntax parseLine(const std::string& text);

/// The same for a line that is to be worked out. Unless a file is being compared, a(n) becomes g(n).
formulas::Syntax parseLine(const std::string& text, const Scope& scope);

/// Thrown for a line that this rule puts to no test: it has no period, or every n is skipped.
struct Untested : InputError {
    using InputError::InputError;
};

/// Gives period, start and saltus their values, if the expression names one. Throws Untested.
Certainty addPeriod(const formulas::Expression& expression, ParameterValues& parameters, const Scope& scope,
                    const Progress& progress);

/// An expression with its parameters and tables in place.
struct ReadyLine {
    formulas::Expression expression;
    formulas::NodeIndex value = 0;
    formulas::NodeIndex isSkipped = 0;   ///< Not 0 where it asks for what its tables lack, or its `for` excludes the n.
    formulas::NodeIndex asksOutside = 0; ///< Not 0 for the first of those two reasons.
    Certainty periodCertainty = Certainty::Proved; ///< Observed if it names a period that is.

    /// One of those nodes, exactly. Throws InputError, which names the n if one is given.
    formulas::Real at(formulas::NodeIndex node, std::optional<Heap> n, const Progress& progress) const;
};

/// With `hasDomain`, the root is the choice that a `for` makes. Throws InputError.
ReadyLine makeReady(const formulas::Expression& parsed, bool hasDomain, ParameterValues parameters, const Scope& scope,
                    const Progress& progress);

/// What a conjecture comes to at one n, or at one cell of a board.
enum CellOutcome : Board::Value { CellFails, CellHolds, CellSkipped };

/// Gives a condition a new root, whose value is a CellOutcome.
ReadyLine withOutcomes(ReadyLine condition);

/// That root at one n. The reason of an InputError starts with `where`.
CellOutcome outcomeOf(const ReadyLine& outcomes, std::optional<Heap> n, const std::string& where,
                      const Progress& progress);

} // namespace grundyscope
