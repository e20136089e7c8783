#pragma once

#include "ui/figure/paint/layout.h"

class QPainter;

namespace grundyscope {

/// The frames round the copies, largest first, each a shade darker than the one round it. They go beneath the dots.
void paintFrames(QPainter& painter, std::span<const Frame> frames, const PaneLayout& pane, const Colors& colors);

} // namespace grundyscope
