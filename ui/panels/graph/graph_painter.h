#pragma once

#include "ui/figure/paint/canvas.h"
#include "ui/panels/graph/graph_scene.h"
#include "ui/theme/palette.h"

#include <QRectF>

namespace grundyscope {

/// What the pointer and the keyboard single out.
struct GraphEmphasis {
    std::optional<Vertex> pointed{}; ///< Its moves light up, and the rest fades.
    std::optional<Vertex> selected{};
    std::optional<Arc> arc{};

    /// Whoever draws with the mouse selects in passing, and can point. The keyboard can only select.
    bool explainsSelection = false;

    /// The vertex whose moves are lit and whose mex is shown.
    std::optional<Vertex> explained() const { return pointed || !explainsSelection ? pointed : selected; }
};

inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

/// Paints in the scene's own coordinates.
void paintGraph(QPainter& painter, const GraphScene& scene, const Colors& colors, const GraphEmphasis& emphasis = {});

/// An arrow along `route`, in the colour and width of `pen`.
void paintArrow(QPainter& painter, const Route& route, const QPen& pen);

/// All that paintGraph() covers.
QRectF boundsOfGraph(const GraphScene& scene);

/// The band under a longest path, or under an odd circuit.
QColor witnessColor(const Colors& colors, bool isCircuit);

/// The whole scene on white, as the bytes of a file. A PNG stores `texts`. Safe on any thread.
QByteArray pictureOfGraph(const GraphScene& scene, FigureFormat format, const QMap<QString, QString>& texts = {});

} // namespace grundyscope
