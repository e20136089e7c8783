#pragma once

#include <QWidget>

namespace grundyscope {

/// A line one pixel thick between two parts of a panel.
QWidget* makeDivider(Qt::Orientation orientation);

} // namespace grundyscope
