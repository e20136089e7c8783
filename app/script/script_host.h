#pragma once

#include <optional>
#include <string_view>

namespace grundyscope {

/// How the program talks to the copy of itself that runs a script.
/// The child's arguments are `flag`, the parent's process id, N, and the bytes of memory allowed. Its input is the
/// script. Its output is N + 1 doubles for min and as many for max; or,
/// with exit code `faultExit`, it writes `faultMark`, a line number, a column and a message to standard error.
namespace scriptProtocol {
constexpr std::string_view flag = "--run-script-for-parent";
constexpr int faultExit = 2;
constexpr std::string_view faultMark = "script fault: ";
} // namespace scriptProtocol

/// If this process was started to run a script, runs it and returns the exit code.
std::optional<int> runAsScriptHost(int argc, char** argv);

} // namespace grundyscope
