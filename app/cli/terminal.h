#pragma once

#include "app/cli/command.h"
#include "core/base/input_error.h"
#include "core/base/progress.h"

#include <functional>
#include <ostream>

namespace grundyscope {

/// "grundyscope: message" on standard error.
void printMessage(std::string_view message);

/// The same, with the text at fault underlined where the error has it.
void printError(const InputError& error);

/// Shows a percentage on standard error once work passes 300 ms, if that is a terminal.
/// The line is wiped when the last copy goes.
Progress terminalProgress();

/// Writes to the file named by -o, whole or not at all, or else to standard output.
void writeOutput(const Arguments& arguments, const std::function<void(std::ostream&)>& write);

} // namespace grundyscope
