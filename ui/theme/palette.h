#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace grundyscope {

/// The colours of the product, on a light or a dark ground. They suit colour-blind readers.
struct Colors {
    QColor ground;
    QColor text;
    QColor faintText;
    QColor grid;
    QColor accent;  ///< Plain dots, and whatever is selected or good.
    QColor warning; ///< Faults and mismatches.
    QColor losing;
    QColor rare;
    QColor changed;                    ///< Values that the edits changed.
    QColor edited;                     ///< Edited cells.
    std::array<QColor, 9> generations; ///< The first eight, then all later ones.
    std::array<QColor, 5> ramp;        ///< From the first generation to the latest, ever lighter.

    static const Colors& light();
    static const Colors& dark();
    static const Colors& of(const QPalette& palette);
};

/// `top` at the given opacity over `ground`, as an opaque colour.
QColor blend(const QColor& top, const QColor& ground, double opacity);

/// `color` at a part of its opacity.
QColor translucent(QColor color, double opacity);

} // namespace grundyscope
