#pragma once

#include <QFont>
#include <QPointF>
#include <QSize>

#include <functional>

class QObject;
class QWidget;

// The size of all text on the screen, which the user may change at any time. Exports do not follow it.

namespace grundyscope {

/// 1 for the usual size. A picture on the screen takes this many logical pixels for each of its units.
double textScale();

/// Sets the application's font, and tells all that follow.
void setTextScale(double scale);

/// A length that was chosen for the usual size.
int scaledWithText(int length);
QSize scaledWithText(QSize size);

/// A widget's size, and a point in it, in the units of the picture that it shows.
QSize unitsIn(const QWidget& widget);
QPointF unitsAt(QPointF point);

/// Calls `fit` now, and after each change for as long as `owner` lives.
void followTextSize(QObject& owner, const std::function<void()>& fit);

/// Calls `fit` after each change, once all widgets have their new size hints.
void afterTextSizeChanges(QObject& owner, const std::function<void()>& fit);

/// `font` at `factor` times its size.
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// The fixed-width font, at the size that goes with the text.
QFont codeFont();

/// Keeps a widget's font at `factor` times the application's.
void setRelativeFont(QWidget& widget, double factor, QFont::Weight weight = QFont::Normal);

/// Keeps a widget as wide as `sample` in its font, and `padding` more.
void setWidthOfText(QWidget& widget, const QString& sample, int padding = 0);

} // namespace grundyscope
