#pragma once

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/figure.h"
#include "ui/figure/paint/fold_picture.h"
#include "ui/figure/paint/map_picture.h"

#include <QPicture>

namespace grundyscope {

/// An export takes three steps, so that only the short middle one needs the GUI thread:
/// draftExport(), then recordAxes(), then encode() or image().
struct ExportDraft {
    Figure figure{};
    std::optional<FoldPicture> fold{}; ///< Painted instead of `figure`.
    std::optional<MapPicture> map{};   ///< Likewise.
    Canvas canvas{};
    double pixelRatio = 1;
    double fontPoints = 0; ///< Less than was asked for if the text had to shrink to fit.
    QPicture axes{};

    bool hasVectorDots() const { return map ? map->hasVectorCells() : fold || figure.inks[0].image.isNull(); }

    void recordAxes();
    QByteArray encode() const;
    QImage image() const;
};

double pixelsIn(LengthUnit unit, int dpi);

/// Throws InputError if the size is empty or past the limit.
QSize pixelsOf(const ExportSettings& settings);

/// `spec` as `study.figure` says to export it, in light colours. A PNG carries `study`.
ExportDraft draftExport(FigureSpec spec, const Study& study, const Progress& progress);

} // namespace grundyscope
