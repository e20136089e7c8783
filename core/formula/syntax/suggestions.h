#pragma once

#include <string>

namespace grundyscope::formulas {

/// What to tell the user of an unknown name: "did you mean floor?" for "flor". Empty where a guess could be another
/// function than the one meant, as sin is for sinh.
std::string adviceOnName(const std::string& name, bool isCalled);

} // namespace grundyscope::formulas
