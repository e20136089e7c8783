#pragma once

#include "core/display/raster/pixel_bins.h"
#include "ui/figure/scene/scene.h"

#include <QImage>
#include <QLineF>

class QPainter;

namespace grundyscope {

/// Marks of one look, each at its exact position.
struct MarkSet {
    std::vector<QPointF> centres;
    QColor color;
    Mark mark = Mark::Disc;
    double diameter = 1;
    double stroke = 1; ///< The line width of a ring or a dash.
};

/// Thin lines of one colour.
struct LineSet {
    QList<QLineF> lines;
    QColor color;
    double width = 1;
};

void paintLines(QPainter& painter, const LineSet& lines);

/// As vectors.
void paintMarks(QPainter& painter, const MarkSet& marks);

/// The same marks, antialiased, into a premultiplied image. Some twenty times faster than a QPainter.
void stampMarks(QImage& image, const MarkSet& marks, const Progress& progress);

/// Lays the bins over a premultiplied image of their size, each rank in its colour.
void stampBins(QImage& image, const PixelBins& bins, const std::vector<QColor>& colors, const Progress& progress);

} // namespace grundyscope
