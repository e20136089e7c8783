#pragma once

#include <optional>

namespace grundyscope {

/// If this process was started to run a script, runs it and returns the exit code.
std::optional<int> runAsScriptHost(int argc, char** argv);

} // namespace grundyscope
