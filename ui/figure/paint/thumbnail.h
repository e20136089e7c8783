#pragma once

#include "core/study/results.h"
#include "core/study/study.h"
#include "ui/theme/palette.h"

#include <QImage>

namespace grundyscope {

/// The g plot with no axes or words, on the colours' ground. `size` is in logical pixels. Not for the GUI thread.
QImage drawThumbnail(const Results& results, const View& view, QSize size, double pixelRatio, const Colors& colors,
                     const Progress& progress);

} // namespace grundyscope
