#pragma once

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/layout.h"

#include <QPicture>

class QCPAxisRect;

namespace grundyscope {

class MagnifiedPlot;

/// The axes, grids and tick labels of a layout, drawn by QCustomPlot. A widget, so for the GUI thread only.
class Axes {
public:
    /// `content` is painted over the grids, and `overlay` over everything, on a layer of its own.
    Axes(QWidget& parent, Paint content, Paint overlay);
    Axes(const Axes&) = delete;
    Axes& operator=(const Axes&) = delete;
    ~Axes();

    /// A unit of the layout takes `magnification` logical pixels.
    void show(const FigureLayout& layout, const Colors& colors, double magnification);

    /// Far cheaper than show().
    void repaintOverlay();

    /// The axes of a layout as a picture, which any thread can paint with paintRecording().
    static QPicture record(const FigureLayout& layout, const Colors& colors);
    static void paintRecording(QPainter& painter, const QPicture& recording);

private:
    void arrange(const FigureLayout& layout, const Colors& colors, double shift);

    std::unique_ptr<MagnifiedPlot> plot_;
    std::vector<std::unique_ptr<QCPAxisRect>> rects_;
    bool hasShown_ = false; ///< Before that the layers have no buffers.
};

} // namespace grundyscope
