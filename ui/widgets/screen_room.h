#pragma once

#include <QSize>

class QScrollArea;
class QWidget;

// Keeps windows within the screen, however small that is and however large the text.

namespace grundyscope {

/// The largest that a dialog may be, with its frame still on the screen.
QSize roomForDialog(const QWidget& dialog);

/// Gives a dialog a size that was chosen for the usual text: scaled with the text, and cut to the screen.
void resizeWithinScreen(QWidget& dialog, QSize usual);

/// Makes `area` a frameless column: what it holds is as wide as it is, and scrolls only up and down.
void scrollAsColumn(QScrollArea& area);

/// Shows `content` as if it stood there itself, but scrolls it rather than make its window grow.
QScrollArea* scrollingIfCramped(QWidget* content);

} // namespace grundyscope
