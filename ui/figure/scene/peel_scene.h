#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

/// The scene of `results` after spec.view.peels ≥ 1 peels, over the outline of the original. Its plot has no panes yet.
Scene peelScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress);

} // namespace grundyscope
