#include "ui/panels/graph/graph_painter.h"

#include "core/graph/graph_layout.h"

#include <QFontMetricsF>
#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

constexpr int graphCaptionPixels = 13;

QPolygonF polylineOf(const Route& route)
{
    QPolygonF line;
    line.reserve(static_cast<qsizetype>(route.size()));
    for (const Point point : route) line += toQt(point);
    return line;
}

QRectF captionBox(const GraphScene& scene, Vertex vertex, const QFontMetricsF& metrics)
{
    QRectF box({}, metrics.size(0, scene.captions[vertex]));
    const QPointF side = toQt(scene.routes.freeSides[vertex]);
    const QPointF outwards = side / std::max(std::abs(side.x()), std::abs(side.y()));
    box.moveCenter(toQt(scene.drawing.points[vertex]) + side * (vertexRadius + 4) +
                   QPointF(outwards.x() * box.width(), outwards.y() * box.height()) / 2);
    return box;
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const GraphScene& scene, const Colors& colors, const GraphEmphasis& emphasis)
        : painter_(painter),
          scene_(scene),
          colors_(colors),
          emphasis_(emphasis),
          focus_(emphasis.explained()),
          isReached_(scene.values.size())
    {
        for (const Arc& arc : scene.drawing.arcs)
            if (arc.from == focus_) isReached_[arc.to] = true;
    }

    void paint()
    {
        if (scene_.witness && !emphasis_.pointed) paintWitness(scene_.witness->walk);
        paintArcs();
        paintCaptions();
        for (Vertex vertex = 0; vertex < scene_.values.size(); ++vertex) paintVertex(vertex);
    }

private:
    bool isLit(Vertex vertex) const { return vertex == focus_ || isReached_[vertex]; }

    QColor faded(const QColor& color, Vertex vertex) const
    {
        return emphasis_.pointed && !isLit(vertex) ? blend(color, colors_.ground, 0.55) : color;
    }

    void paintWitness(const std::vector<Vertex>& walk)
    {
        const std::vector<Arc>& arcs = scene_.drawing.arcs;
        painter_.setPen(QPen(witnessColor(colors_, scene_.witnessIsCircuit), 10, Qt::SolidLine, Qt::RoundCap));
        for (std::size_t step = 1; step < walk.size(); ++step) {
            const auto index = std::ranges::find(arcs, Arc{walk[step - 1], walk[step]}) - arcs.begin();
            painter_.drawPolyline(polylineOf(scene_.routes.arcs[index]));
        }
    }

    void paintArcs()
    {
        // A crowd of arcs is paler and thinner. Hairlines also paint many times faster.
        const std::vector<Arc>& arcs = scene_.drawing.arcs;
        const bool isCrowd = arcs.size() > 3 * scene_.values.size() || arcs.size() > 150;
        const double strength = (isCrowd ? 0.62 : 0.9) * (emphasis_.pointed ? 0.45 : 1);
        const double hairline = std::min(1.0, 0.99 / painter_.deviceTransform().m11());
        const QPen plain(blend(colors_.faintText, colors_.ground, strength), isCrowd ? hairline : 1.3);
        const QPen aside(blend(colors_.faintText, colors_.ground, strength * 0.6), isCrowd ? hairline : 1.1);

        const auto standsOut = [&](Arc arc) { return arc.from == focus_ || arc == emphasis_.arc; };
        for (std::size_t index = 0; index < arcs.size(); ++index)
            if (!standsOut(arcs[index]))
                paintArrow(painter_, scene_.routes.arcs[index], arcs[index].to < scene_.ownVertices ? plain : aside);
        for (std::size_t index = 0; index < arcs.size(); ++index)
            if (standsOut(arcs[index]))
                paintArrow(painter_, scene_.routes.arcs[index],
                           QPen(colors_.accent, arcs[index] == emphasis_.arc ? 3 : 1.9));
    }

    /// Each has a veil under it, so that it can be read where an arc passes.
    void paintCaptions()
    {
        painter_.setFont(figureFont(graphCaptionPixels));
        const QFontMetricsF metrics(painter_.font());
        for (Vertex vertex = 0; vertex < scene_.values.size(); ++vertex) {
            const QRectF box = captionBox(scene_, vertex, metrics);
            painter_.fillRect(box.adjusted(-1, 1, 1, -1), translucent(colors_.ground, 0.75));
            painter_.setPen(isLit(vertex) ? colors_.text : faded(blend(colors_.text, colors_.faintText, 0.4), vertex));
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, scene_.captions[vertex]);
        }
    }

    void paintVertex(Vertex vertex)
    {
        const QPointF centre = toQt(scene_.drawing.points[vertex]);
        const bool isOwn = vertex < scene_.ownVertices;
        const bool isFilled = scene_.inKernel[vertex];
        if (vertex == emphasis_.selected) {
            painter_.setPen(QPen(colors_.accent, 2));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(centre, vertexRadius + 3.5, vertexRadius + 3.5);
        }

        QColor fill = isReached_[vertex] ? blend(colors_.accent, colors_.ground, 0.18) : colors_.ground;
        QPen rim(faded(colors_.text, vertex), 1.3);
        if (!isOwn) fill = colors_.grid;
        if (isFilled) fill = faded(colors_.losing, vertex);
        if (isFilled || !isOwn) rim.setColor(fill);
        if (isLit(vertex)) rim = QPen(colors_.accent, 2);
        if (vertex == emphasis_.selected) rim = QPen(colors_.accent, 1.3);
        painter_.setPen(rim);
        painter_.setBrush(fill);
        painter_.drawEllipse(centre, vertexRadius, vertexRadius);

        const std::uint32_t value = scene_.values[vertex];
        QString text = value <= largestCircledValue ? QString::number(value) : QString();
        if (!isOwn && scene_.captions[vertex].isEmpty()) text = "…";
        painter_.setFont(text.size() > 2 ? smallValueFont_ : valueFont_);
        painter_.setPen(isFilled ? colors_.ground : faded(colors_.text, vertex));
        painter_.drawText(QRectF(centre, QSizeF()).adjusted(-1, -1, 1, 1), Qt::AlignCenter | Qt::TextDontClip, text);
    }

    static QFont valueFont(int pixels)
    {
        QFont font = figureFont(pixels);
        font.setWeight(QFont::DemiBold);
        return font;
    }

    QPainter& painter_;
    const GraphScene& scene_;
    const Colors& colors_;
    const GraphEmphasis& emphasis_;
    std::optional<Vertex> focus_;
    std::vector<bool> isReached_;
    QFont valueFont_ = valueFont(15);
    QFont smallValueFont_ = valueFont(12);
};

} // namespace

void paintGraph(QPainter& painter, const GraphScene& scene, const Colors& colors, const GraphEmphasis& emphasis)
{
    ScenePainter(painter, scene, colors, emphasis).paint();
}

void paintArrow(QPainter& painter, const Route& route, const QPen& pen)
{
    QPolygonF line = polylineOf(route);
    const QPointF tip = line.back();
    const double headLength = 6.5 + 2.2 * pen.widthF();
    while (line.size() > 2 && QLineF(line[line.size() - 2], tip).length() < headLength) line.removeLast();

    // The line stops inside the head, or its end would blunt the tip.
    const QPointF last = line[line.size() - 2] - tip;
    const QPointF back = last * (headLength / std::max(std::hypot(last.x(), last.y()), 0.001));
    const QPointF across = QPointF(-back.y(), back.x()) * 0.42;
    line.back() = tip + back * 0.6;
    painter.setPen(pen);
    painter.drawPolyline(line);

    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip + back + across, tip + back * 0.8, tip + back - across}));
}

QRectF boundsOfGraph(const GraphScene& scene)
{
    const QFontMetricsF metrics(figureFont(graphCaptionPixels));
    QRectF bounds;
    for (Vertex vertex = 0; vertex < scene.values.size(); ++vertex) {
        const QRectF centre(toQt(scene.drawing.points[vertex]), QSizeF(0, 0));
        bounds |= centre.adjusted(-vertexRadius, -vertexRadius, vertexRadius, vertexRadius);
        bounds |= captionBox(scene, vertex, metrics);
    }
    for (const Route& route : scene.routes.arcs) bounds |= polylineOf(route).boundingRect();
    return bounds;
}

QColor witnessColor(const Colors& colors, bool isCircuit)
{
    return isCircuit ? blend(colors.generations[3], colors.ground, 0.38)
                     : blend(colors.generations[2], colors.ground, 0.24);
}

QByteArray pictureOfGraph(const GraphScene& scene, FigureFormat format, const QMap<QString, QString>& texts)
{
    constexpr double margin = 16;
    constexpr double longestSide = 6000;
    const QRectF bounds = boundsOfGraph(scene).adjusted(-margin, -margin, margin, margin);
    const double sharpness = format == FigureFormat::Png ? 3 : 1;
    const double scale = std::min(sharpness, longestSide / std::max(bounds.width(), bounds.height()));

    const Canvas canvas{.format = format,
                        .pixels = (bounds.size() * scale).toSize().expandedTo({1, 1}),
                        .dpi = qRound(96 * sharpness),
                        .title = QObject::tr("Game graph"),
                        .texts = texts};
    return paintToBytes(canvas, [&](QPainter& painter) {
        painter.scale(scale, scale);
        painter.translate(-bounds.topLeft());
        paintGraph(painter, scene, Colors::light());
    });
}

} // namespace grundyscope
