#pragma once

#include "ui/figure/paint/layout.h"

#include <QImage>
#include <QLineF>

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

/// A shadow at its place.
struct Bar {
    QRectF rect;
    QColor color;
};

/// As vectors.
void paintMarks(QPainter& painter, const MarkSet& marks);

/// The dots of one pane, ready to paint: an image, or else vectors.
struct Ink {
    QImage image{};
    AxisScale heaps{};   ///< Of the image, in its pixels.
    AxisScale heights{}; ///< Likewise.
    std::vector<MarkSet> vectors{};
    std::vector<LineSet> lines{}; ///< Beneath the vectors.
    std::vector<Bar> bars{};      ///< Beneath the lines.
};

/// Draws every dot in view, never a sample: one by one up to mostSingleDots, and as pixel bins beyond.
/// `panes` are those of `plot`; they differ only in top and height.
std::vector<Ink> inkPlot(const Plot& plot, HeapRange range, std::span<const PaneLayout> panes, const Medium& medium,
                         const Progress& progress);

/// Paints an image where its coordinates lie in `pane`, so ink made for another range or size is moved there.
void paintInk(QPainter& painter, const Ink& ink, const PaneLayout& pane);

} // namespace grundyscope
