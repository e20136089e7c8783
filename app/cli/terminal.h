#pragma once

#include "core/base/input_error.h"
#include "core/base/notice.h"
#include "core/base/progress.h"

namespace grundyscope {

/// "grundyscope: message" on standard error.
void printMessage(std::string_view message);

/// The same, with the text at fault underlined where the error has it.
void printError(const InputError& error);

/// "grundyscope: notice: ..." on standard error, underlined in the same way. One that was printed before is left out.
/// Any thread may call it.
void printNotices(const Notices& notices);

/// All that were printed, for a window that is about to open and may have no terminal beside it.
Notices printedNotices();

/// Shows a percentage and the time left on standard error once work passes 300 ms, if that is a terminal.
/// The line is wiped when the last copy goes.
Progress terminalProgress();

} // namespace grundyscope
