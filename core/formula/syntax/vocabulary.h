#pragma once

#include "core/formula/operations.h"

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace grundyscope::formulas {

/// A function of the language. It is an operation, or is defined by a formula in its arguments x and y.
struct Function {
    std::string_view name;
    std::size_t leastArguments = 1;
    std::size_t mostArguments = 1;
    std::variant<Operation, std::string_view> meaning{};
};

/// Each under its own name.
std::span<const Function> allFunctions();

/// By its own name or one that another system gives it, in lower case. Null if there is none.
const Function* findFunction(std::string_view name);

/// The same for a name before square brackets, where Mathematica's meaning counts: Round[2.5] is 2.
const Function* findMathematicaFunction(std::string_view name);

/// "pi", "e", "phi" or "inf", by any of its names. Empty if there is none.
std::string_view findConstant(std::string_view name);

/// What to tell the user of an unknown name: "did you mean floor?" for "flor". Empty where a guess could be another
/// function than the one meant, as sin is for sinh.
std::string adviceOnName(const std::string& name, bool isCalled);

} // namespace grundyscope::formulas
