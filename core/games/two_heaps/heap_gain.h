#pragma once

#include "core/base/progress.h"
#include "core/formula/expression.h"
#include "core/formula/formula.h"

#include <optional>
#include <string>

namespace grundyscope {

/// What a heap gains when the letter rises by 1, if its form shows that to be one small whole number throughout.
std::optional<int> gainOf(const formulas::Expression& heap, char letter, const std::string& varying,
                          ParameterValues parameters, const Progress& progress);

} // namespace grundyscope
