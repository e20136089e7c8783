#include "ui/panels/plots/overlay.h"

#include "ui/figure/paint/canvas.h"

#include <QPainter>

namespace grundyscope {
namespace {

QSizeF tagSize(const QString& text)
{
    return {textWidth(text) + 14, figureTextUnits + 10};
}

/// A label on a rounded ground, pushed inside `bounds`.
void paintTag(QPainter& painter, QPointF topLeft, const QString& text, QRectF bounds, const QColor& ground,
              const QColor& ink)
{
    QRectF box(topLeft, tagSize(text));
    box.moveLeft(std::round(std::max(bounds.left(), std::min(box.left(), bounds.right() - box.width()))));
    box.moveTop(std::round(std::max(bounds.top(), std::min(box.top(), bounds.bottom() - box.height()))));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(box, 4, 4);
    painter.setFont(figureFont(figureTextUnits));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

void shadeColumns(QPainter& painter, const PaneLayout& pane, double left, double right, const QColor& color)
{
    const QRectF rect = pane.rect;
    left = std::max(left, rect.left());
    right = std::min(std::max(right, left + 1), rect.right());
    if (left < right) painter.fillRect(QRectF(left, rect.top(), right - left, rect.height()), color);
}

/// On the n axis. Tick labels that it would cut are wiped, as half a number reads as another.
void paintHeapTag(QPainter& painter, const Overlay::Selection& selection, const FigureLayout& layout,
                  const Colors& colors)
{
    const PaneLayout& pane = layout.panes.back();
    const QString heap = textOf(selection.heap);
    const bool isAtHeap = static_cast<Heap>(selection.dot.place) == selection.heap;
    const QString label = isAtHeap ? heap : QObject::tr("heap %1").arg(heap);
    const auto boxOf = [&](double place, const QString& text) {
        const QSizeF size = tagSize(text);
        return QRectF({pane.pointOf(place, 0).x() - size.width() / 2, pane.rect.bottom() + 5.0}, size);
    };

    QRectF tag = boxOf(selection.dot.place, label);
    tag.moveRight(std::min<double>(tag.right(), layout.size.width()));
    for (const Tick& tick : pane.heapTicks) {
        const QRectF box = boxOf(tick.number, QString::fromStdString(tick.label)).adjusted(5, 0, -5, 0);
        if (box.intersects(tag)) painter.fillRect(box, colors.ground);
    }
    paintTag(painter, tag.topLeft() - QPointF(0, 2), label, QRectF({}, layout.size), colors.accent, colors.ground);
}

void paintReached(QPainter& painter, std::span<const Dot> reached, const PaneLayout& pane, const Colors& colors)
{
    constexpr std::size_t mostRings = 150;
    MarkSet marks{
        {}, colors.generations[2], reached.size() <= mostRings ? Mark::Ring : Mark::Disc, pane.dotDiameter + 2, 1.8};
    if (marks.mark == Mark::Ring) marks.diameter += 4;
    for (const Dot& dot : reached) {
        const QPointF point = pane.pointOf(dot);
        if (!pane.holds(point)) continue;
        marks.centres.push_back(point);
        const double width = std::max(1.0, pane.pointOf(dot.place + 0.4, 0).x() - pane.pointOf(dot.place - 0.4, 0).x());
        if (marks.mark == Mark::Ring)
            shadeColumns(painter, pane, point.x() - width / 2, point.x() + width / 2, translucent(marks.color, 0.14));
    }
    paintMarks(painter, marks);
}

/// `noteRoom` is the height that a note takes at the top of the first pane.
void paintSelection(QPainter& painter, const Overlay::Selection& selection, double noteRoom, const Figure& figure,
                    const Colors& colors)
{
    const HeapRange options = selection.options;
    const Dot& dot = selection.dot;
    const bool isInView = figure.scene.range.contains(static_cast<Heap>(dot.place));
    for (std::size_t index = 0; index < figure.layout.panes.size(); ++index) {
        const PaneLayout& pane = figure.layout.panes[index];
        const bool isOwnPane = index < figure.scene.plots[0].panes.size();
        const double left = pane.pointOf(options.first - 0.5, 0).x(), right = pane.pointOf(options.last + 0.5, 0).x();
        if (isOwnPane && !options.empty() && right > pane.rect.left()) {
            shadeColumns(painter, pane, left, right, translucent(colors.accent, 0.10));
            const QRectF top = QRectF(left, pane.rect.top() + noteRoom, right - left, 18) & QRectF(pane.rect);
            const QString words = QObject::tr("one move away");
            if (index == 0 && top.width() > tagSize(words).width())
                paintCaption(painter, {top, words, Caption::Style::Small, colors.accent, Qt::AlignCenter}, colors);
        }
        if (isOwnPane) paintReached(painter, selection.reached, pane, colors);
        if (!isInView) continue;

        const QPointF point = pane.pointOf(dot);
        const double x = std::floor(point.x());
        shadeColumns(painter, pane, x, x + 1, translucent(colors.text, 0.45));
        if (isOwnPane && pane.holds(point))
            paintMarks(painter, {{point}, colors.text, Mark::Ring, pane.dotDiameter + 9, 2});
    }
    if (isInView) paintHeapTag(painter, selection, figure.layout, colors);
}

void paintTagAbove(QPainter& painter, QPointF point, const QString& text, const Figure& figure, const Colors& colors)
{
    const QSizeF size = tagSize(text);
    const double above = point.y() - size.height() - 14;
    paintTag(painter, {point.x() - size.width() / 2, above >= 0 ? above : point.y() + 14}, text,
             QRectF({2, 0}, figure.layout.size - QSize(4, 0)), translucent(colors.text, 0.9), colors.ground);
}

void paintReadout(QPainter& painter, const Readout& readout, const Figure& figure, const Colors& colors)
{
    const PaneLayout& pane = figure.layout.panes[readout.pane];
    QPointF point = pane.pointOf(readout.dot);
    if (pane.holds(point)) paintMarks(painter, {{point}, colors.text, Mark::Ring, pane.dotDiameter + 7, 1.5});
    point.setY(std::clamp<double>(point.y(), pane.rect.top(), pane.rect.bottom()));
    paintTagAbove(painter, point, readout.text(), figure, colors);
}

/// Square for max and round for min. Hollow, so that a dot of g shows through.
void paintHandles(QPainter& painter, const Overlay& overlay, const Figure& figure, const Colors& colors)
{
    const auto paintHandle = [&](const BoundHandle& handle, double side, const QPen& pen) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        const double corner = handle.bound == Bound::Max ? 2 : side / 2;
        painter.drawRoundedRect(QRectF(handle.centre - QPointF(side, side) / 2, QSizeF(side, side)), corner, corner);
    };
    for (const BoundHandle& handle : overlay.handles)
        paintHandle(handle, std::min(13.0, heapSpacingOf(figure) - 2),
                    QPen(handle.bound == Bound::Max ? colors.text : colors.faintText, 1.2));
    if (const std::optional<BoundHandle>& pointed = overlay.pointedHandle) {
        paintHandle(*pointed, 15, QPen(colors.accent, 2.2));
        paintTagAbove(painter, pointed->centre,
                      QObject::tr("%1 = %2  ·  drag to change").arg(pointed->name(), textOf(pointed->take)), figure,
                      colors);
    }
}

/// Returns the height that a note takes at the top of the first pane, or 0.
double paintPaneNotes(QPainter& painter, const QString& hint, const Figure& figure, const Colors& colors)
{
    constexpr QPointF inset(6, 2);
    double roomInFirst = 0;
    for (std::size_t index = 0; index < figure.layout.panes.size(); ++index) {
        const QRect room = figure.layout.panes[index].rect;
        QString note = index == 0 ? hint : QString();
        if (figure.paneOf(index).cutsDots) note = QObject::tr("The axis is locked, and more dots lie beyond it");
        if (note.isEmpty()) continue;
        paintTag(painter, room.topLeft() + inset, note, room, translucent(colors.grid, 0.85), colors.text);
        if (index == 0) roomInFirst = inset.y() + tagSize(note).height();
    }
    return roomInFirst;
}

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const Figure& figure, const Colors& colors)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole({}, figure.layout.size);
    const double noteRoom = paintPaneNotes(painter, overlay.hint, figure, colors);
    paintHandles(painter, overlay, figure, colors);
    if (overlay.selection) paintSelection(painter, *overlay.selection, noteRoom, figure, colors);
    if (overlay.band) {
        const QColor wash = translucent(colors.accent, 0.25);
        painter.fillRect(*overlay.band, wash);
        for (const PaneLayout& pane : figure.layout.panes)
            if (overlay.band->height() == 0)
                shadeColumns(painter, pane, overlay.band->left(), overlay.band->right(), wash);
    }
    if (!overlay.staleNote.isEmpty()) {
        painter.fillRect(whole, translucent(colors.ground, 0.55));
        const QString note = QFontMetricsF(figureFont(figureTextUnits))
                                 .elidedText(overlay.staleNote, Qt::ElideRight, whole.width() - 30);
        paintTag(painter, {(whole.width() - tagSize(note).width()) / 2, 40}, note, whole, colors.faintText,
                 colors.ground);
    }
    if (overlay.readout) paintReadout(painter, *overlay.readout, figure, colors);
}

} // namespace grundyscope
