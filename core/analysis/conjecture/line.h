#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/analysis/conjecture/conjecture.h"
#include "core/study/study.h"

#include <set>
#include <variant>

// A line of the user's is a conjecture, a curve or a sequence.
namespace grundyscope {

/// What parsing alone tells of a line.
struct LineForm {
    bool isCondition = false;
    bool readsTables = false; ///< It names g, or another sequence of the game.
    std::set<char> letters{}; ///< That need a value.
};

/// Throws InputError, with the place of the fault.
LineForm formOfLine(const std::string& text);

/// The letters of a line are the rule's parameters where it has them, and else its own.
ParameterValues parametersOfLines(const RuleInput& rule, const Conjectures& lines);

inline ParameterValues parametersOfLines(const Inputs& inputs)
{
    return parametersOfLines(inputs.rule, inputs.conjectures);
}

/// Gives each letter of the lines that the rule lacks a parameter, and drops those that no line uses.
void matchLettersOfLines(Inputs& inputs);

struct DrawnAsCurve {
    std::string whyNoSequence{}; ///< For a formula that reads the game, but is not whole.
};

using LineOutcome = std::variant<ConjectureVerdict, DrawnAsCurve, CalculatedPointer>;

/// A condition is tested on the terms, and left to decideConjecture(). A formula that reads the game is a sequence if
/// its values are whole. Any other is a curve. Throws InputError.
LineOutcome workOutLine(const std::string& text, const ParameterValues& parameters, const Scope& scope,
                        const Progress& progress = {});

} // namespace grundyscope
