#pragma once

class QWidget;

// Which part of a window has the keyboard, how that shows, and which keys it may keep.

namespace grundyscope {

/// Gives the keyboard to the next control under `root` as they are laid out, or to the one before. Qt's own order is
/// that in which they were made, which puts a new slider or finding last of all.
bool focusNextInLayout(QWidget& root, bool forwards);

/// From now on, a line runs round a plot, a board or a list in this area while it has the keyboard.
/// Fields, buttons and sliders show that themselves.
void ringFocusedViews(QWidget& area);

/// Lets a window's shortcuts on Ctrl and a letter work while a text field has the focus. The field keeps select all,
/// cut, copy and paste, and keeps Undo and Redo while it has typing of its own to take back.
/// An open menu keeps plain letters, which are shortcuts in some panels.
void putShortcutsFirst(QWidget& window);

} // namespace grundyscope
