#pragma once

#include "app/cli/rule_options.h"

#include <functional>

namespace grundyscope {

/// As in "0.1.0".
const char* programVersion();

/// Runs the command that the arguments name, or else `openWindow`, and returns the exit code:
/// 0, 2 for bad input, 1 for any other failure.
int runCommandLine(int argc, char** argv, const std::function<void(RuleOptions&)>& openWindow);

} // namespace grundyscope
