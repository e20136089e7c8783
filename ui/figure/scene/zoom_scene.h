#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

/// The endless zoom spans no more heaps: a screen shows no more detail, and each frame reads them all.
constexpr Heap zoomedLastHeap = 1'000'000;

/// The moment that is `time` through a loop, from 0 up to 1. Moments repeat while the picture stands still.
ZoomMoment zoomMomentAt(double time);

/// One frame of the endless zoom, which dives into the largest copy until that lies on the outline of the whole
/// picture, and then fills in the whole picture: so the last frame is the first. Requires spec.scale and spec.zoom.
/// Its plot has no panes yet.
Scene zoomScene(const FigureSpec& spec, const Colors& colors, const Progress& progress);

} // namespace grundyscope
