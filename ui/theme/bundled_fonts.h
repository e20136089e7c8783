#pragma once

namespace grundyscope {

/// The archives for Windows and for any Linux bring their fonts in a folder beside the program. This loads them, if
/// the folder is there. Requires a QApplication.
void loadBundledFonts();

} // namespace grundyscope
