#pragma once

#include "ui/figure/scene/figure_spec.h"

#include <QByteArray>

namespace grundyscope {

/// The bytes of a figure's file, as `study.figure` says to export it. It needs no display.
QByteArray renderWithoutDisplay(const FigureSpec& spec, const Study& study);

} // namespace grundyscope
