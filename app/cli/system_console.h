#pragma once

// What the command line needs of the operating system. Each system implements it in a file that is named for it.

namespace grundyscope {

/// Comes before any output. The standard streams then pass bytes on as they are, and a write that fails gives a reason.
void prepareStreams();

bool isStandardErrorATerminal();

/// Whether a window could be opened.
bool hasDisplay();

/// Has the next QApplication draw without a display.
void doWithoutDisplay();

} // namespace grundyscope
