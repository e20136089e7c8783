#pragma once

class QWidget;

namespace grundyscope {

/// From now on, a line runs round a plot, a board or a list in this area while it has the keyboard.
/// Fields, buttons and sliders show that themselves.
void ringFocusedViews(QWidget& area);

} // namespace grundyscope
