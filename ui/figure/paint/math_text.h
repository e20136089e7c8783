#pragma once

#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

namespace grundyscope {

// Labels that set formulas as mathematics. Two private characters mark what is in italics and what is raised, so a
// label stays a QString that can be joined and broken at spaces.

/// A rule or a formula as typed, with ⌊n/2⌋, √n, raised powers and italic letters. Whatever would then be ambiguous,
/// and a formula in LaTeX, stays as it is.
QString asMathematics(const QString& typed);

/// The same, cut to `longest` characters as typed.
QString asShortMathematics(const QString& typed, qsizetype longest);

/// A user's own words, which must stay text whatever characters they hold.
QString asPlainText(QString text);

double widthOfLabel(const QString& label, const QFont& font);

/// Cut short with "…" if it is wider.
QString labelWithin(const QString& label, const QFont& font, double width);

/// From the left of `box`, in the painter's font and pen.
void paintLabel(QPainter& painter, const QRectF& box, const QString& label);

} // namespace grundyscope
