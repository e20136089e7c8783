#include "ui/panels/plots/overlay.h"

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/tag.h"

#include <QPainter>

namespace grundyscope {
namespace {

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
        return QRectF({pane.xOf(place) - size.width() / 2, pane.rect.bottom() + 5.0}, size);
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
        const double width = std::max(1.0, pane.xOf(dot.place + 0.4) - pane.xOf(dot.place - 0.4));
        if (marks.mark == Mark::Ring)
            shadeColumns(painter, pane, point.x() - width / 2, point.x() + width / 2, translucent(marks.color, 0.14));
    }
    paintMarks(painter, marks);
}

/// Those up to `reach` to its left and right. None if they are so dense that a tag would hide no single dot.
std::vector<QPointF> dotsAround(double x, double reach, const Dots& terms, const PaneLayout& pane)
{
    const HeapRange near{std::llround(std::max(0.0, pane.placeAt(std::max<double>(x - reach, pane.rect.left())))),
                         std::llround(pane.placeAt(std::min<double>(x + reach, pane.rect.right())))};
    std::vector<QPointF> points;
    if (static_cast<double>(near.size()) > 2 * reach) return points;
    for (const Dot& dot : listDots(terms, near, {})) points.push_back(pane.pointOf(dot));
    return points;
}

/// The slots of the heap's column that its moves fill. Where rows are too fine to tell apart they run together, and the
/// gap is widened to be seen.
void paintMex(QPainter& painter, const Overlay::Selection& selection, const Dots& terms, const PaneLayout& pane,
              const Colors& colors)
{
    const QPointF gap = pane.pointOf(selection.dot);
    const double spacing = pane.xOf(selection.dot.place + 0.5) - pane.xOf(selection.dot.place - 0.5);
    const double width = std::clamp(0.8 * spacing, 6.0, 16.0);
    constexpr double leastPitch = 4;
    const double clearance = gap.y() - pane.yOf(selection.dot.value + 1.0) < leastPitch ? 10 : pane.dotDiameter / 2 + 2;
    const auto fill = [&](double top, double bottom, bool isAbove) {
        if (isAbove) bottom = std::min(bottom, gap.y() - clearance);
        if (!isAbove) top = std::max(top, gap.y() + clearance);
        const QRectF slot = QRectF(gap.x() - width / 2, top, width, bottom - top) & QRectF(pane.rect);
        if (top < bottom && !slot.isEmpty()) painter.drawRoundedRect(slot, 1.5, 1.5);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colors.accent, 0.8));
    for (HeapRange values : selection.reachedValues) {
        const bool isAbove = values.first > selection.dot.value;
        for (; !values.empty(); ++values.first) {
            const double pitch = pane.yOf(values.first - 0.5) - pane.yOf(values.first + 0.5),
                         half = std::min(0.36 * pitch, 16.0);
            if (pitch < leastPitch) break;
            fill(pane.yOf(values.first) - half, pane.yOf(values.first) + half, isAbove);
        }
        if (!values.empty()) fill(pane.yOf(values.last + 0.5) - 0.3, pane.yOf(values.first - 0.5) + 0.3, isAbove);
    }
    if (selection.reachedValues.empty() || !pane.holds(gap)) return;
    const QString words = QObject::tr("lowest gap: %1").arg(textOf(selection.dot.value));
    const QSizeF size = tagSize(words);
    const std::vector<QPointF> dots = dotsAround(gap.x(), 1.5 * size.width(), terms, pane);
    paintTag(painter, clearestPlaceBeside(gap, size, dots, pane.rect), words, pane.rect, colors.accent, colors.ground);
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
        const double left = pane.xOf(options.first - 0.5), right = pane.xOf(options.last + 0.5);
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
        if (index == 0) paintMex(painter, selection, figure.scene.plots[0].terms, pane, colors);
        if (isOwnPane && pane.holds(point))
            paintMarks(painter, {{point}, colors.text, Mark::Ring, pane.dotDiameter + 9, 2});
    }
    if (isInView) paintHeapTag(painter, selection, figure.layout, colors);
}

/// Rings, joined by a dotted line from the smallest copy to the largest.
void paintEchoes(QPainter& painter, std::span<const Dot> echoes, const PaneLayout& pane, const Colors& colors)
{
    MarkSet rings{{}, colors.text, Mark::Ring, pane.dotDiameter + 8, 1.8};
    for (const Dot& echo : echoes)
        if (const QPointF point = pane.pointOf(echo); pane.holds(point)) rings.centres.push_back(point);
    painter.setPen(QPen(translucent(rings.color, 0.7), 1, Qt::DotLine));
    painter.drawPolyline(rings.centres.data(), static_cast<int>(rings.centres.size()));
    paintMarks(painter, rings);
}

void paintReadout(QPainter& painter, const Readout& readout, const Figure& figure, const Colors& colors)
{
    const PaneLayout& pane = figure.layout.panes[readout.pane];
    paintEchoes(painter, readout.echoes, pane, colors);
    QPointF point = pane.pointOf(readout.dot.place, readout.height(pane.quantity));
    if (pane.holds(point)) paintMarks(painter, {{point}, colors.text, Mark::Ring, pane.dotDiameter + 7, 1.5});
    point.setY(std::clamp<double>(point.y(), pane.rect.top(), pane.rect.bottom()));
    paintTagAbove(painter, point, readout.text(), figure.layout.size, colors);
}

/// Returns the height that a note takes at the top of the first pane, or 0.
double paintPaneNotes(QPainter& painter, const Figure& figure, const Colors& colors)
{
    constexpr QPointF inset(6, 2);
    double roomInFirst = 0;
    for (std::size_t index = 0; index < figure.layout.panes.size(); ++index) {
        const QRect room = figure.layout.panes[index].rect;
        QString note = index == 0 && figure.scene.lacksShadows ? QObject::tr("Zoom in to see the shadows") : QString();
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
    const double noteRoom = paintPaneNotes(painter, figure, colors);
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
        paintTag(painter, {(whole.width() - tagSize(note).width()) / 2, whole.height() / 3}, note, whole,
                 colors.faintText, colors.ground);
    }
    if (overlay.readout) paintReadout(painter, *overlay.readout, figure, colors);
}

} // namespace grundyscope
