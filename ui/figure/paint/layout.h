#pragma once

#include "core/display/raster/axis_scale.h"
#include "ui/figure/scene/scene.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace grundyscope {

/// Figures are laid out in units in which text is this high. On the screen a unit is a logical pixel.
constexpr int figureTextUnits = 12;

/// What a caption of one line takes at the top of a figure.
constexpr int oneLineHeight = 25;

/// The least size in which a figure can be read.
constexpr QSize leastFigureSize{260, 200};

/// What a figure is drawn for.
struct Medium {
    QSize size{};          ///< In units.
    double pixelRatio = 1; ///< Pixels a unit.
    const Colors* colors = &Colors::light();
    bool takesVectors = false;

    bool operator==(const Medium&) const = default;
};

struct PaneLayout {
    Quantity quantity = Quantity::Value;
    QRect rect{};
    AxisScale heaps{};   ///< From the left edge.
    AxisScale heights{}; ///< From the bottom edge.
    double dotDiameter = 1;
    std::vector<Tick> heapTicks{};
    std::vector<Tick> heightTicks{};
    bool labelsHeaps = true;

    double xOf(double place) const { return rect.left() + heaps.positionOf(place); }
    double yOf(double height) const { return rect.top() + rect.height() - heights.positionOf(height); }
    QPointF pointOf(double place, double height) const { return {xOf(place), yOf(height)}; }
    QPointF pointOf(const Dot& dot) const { return pointOf(dot.place, dot.height(quantity)); }
    bool holds(QPointF point) const { return QRectF(rect).contains(point); }

    /// The part of the pane that the places from `first` to `last` take up, from top to bottom. It may be empty.
    QRectF columnsOf(double first, double last) const;

    /// The pane in which each dot stands where `stretch` takes it in this one.
    PaneLayout stretched(const PlotStretch& stretch) const;

    double placeAt(double x) const { return heaps.numberAt(x - rect.left()); }
    double heightAt(double y) const { return heights.numberAt(rect.top() + rect.height() - y); }
};

/// A pane that fills `rect`, with no ticks.
PaneLayout layOutPane(const Scene& scene, const Pane& pane, QRect rect);

/// Words at their place, in any kind of figure.
struct Caption {
    enum class Style { Title, Plain, Faint, Variable, Small };

    QRectF rect;
    QString text;
    Style style = Style::Plain;
    QColor color{}; ///< Invalid for that of the style.
    int flags = 0;  ///< For QPainter::drawText(). With none it is one line from the left, and may hold mathematics.
};

QFont fontOf(Caption::Style style);
double textWidth(const QString& text, Caption::Style style = Caption::Style::Plain);
void paintCaption(QPainter& painter, const Caption& caption, const Colors& colors);

/// One line from the left of `room`, cut short if it is wider.
Caption lineWithin(QRectF room, const QString& text, Caption::Style style);

/// A legend's sample of a dot.
struct Swatch {
    QPointF centre;
    QColor color;
    Mark mark = Mark::Disc;
    QColor fadesFrom{}; ///< As in LegendEntry.
};

/// The length of a piece of a ramp in a legend.
constexpr int rampPieceUnits = 22;

/// Where everything of a scene stands. The panes are in the scene's order, plot by plot.
struct FigureLayout {
    QSize size{};
    std::vector<PaneLayout> panes{};
    std::vector<Caption> captions{};
    std::vector<Swatch> swatches{};
    int wordsHeight = 0; ///< What title and caption take.
};

/// Reads no terms, so it is instant. Safe on any thread.
FigureLayout layOutFigure(const Scene& scene, QSize size);

/// Whether every pane is large enough to be read.
bool isLegible(const FigureLayout& layout);

/// Between an axis and its labels, tick included.
constexpr int tickLabelGap = 7;

} // namespace grundyscope
