#pragma once

// What the command line needs of the operating system. Each system implements it in a file that is named for it.

namespace grundyscope {

bool isStandardErrorATerminal();

/// Makes a write past the limit on a file's size fail with a reason. By default it ends the program without one.
void surviveFileSizeLimit();

/// Whether a window could be opened.
bool hasDisplay();

} // namespace grundyscope
