#include "ui/panels/play/board_painter.h"

#include "core/games/option_words.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/play/board_brush.h"
#include "ui/panels/play/nim_sum_painter.h"

#include <bit>

namespace grundyscope {
namespace {

/// The header, the heaps and the footer.
class GamePainter : public BoardBrush {
public:
    using BoardBrush::BoardBrush;

    void paint()
    {
        paintHeader();
        paintFooter();
        painter_.setClipRect(layout_.rows());
        for (auto [heap, end] = layout_.visibleHeaps(); heap < end; ++heap) paintHeap(heap);
    }

private:
    void paintHeader()
    {
        QRectF line = layout_.header().adjusted(BoardLayout::margin, 8, -BoardLayout::margin, -26);
        if (layout_.scrollRange() > 0) line.setRight(paintHeapsInView(line));
        write(line, state_.headline(), scaledFont(font_, 1.5, QFont::DemiBold),
              state_.isOver() ? colors_.accent : colors_.text);

        line.setRect(line.left(), line.bottom(),
                     state_.advice ? line.width() : layout_.header().width() - 2 * BoardLayout::margin, 20);
        if (marks_.explains && state_.advice) {
            constexpr double overhangOfNormalValue = 32;
            const double titlesLeft = layout_.playRight() - (state_.setUp.misere ? overhangOfNormalValue : 0);
            line.setRight(std::max(titlesLeft, line.center().x()));
        }
        const QColor calm = state_.isOver() ? colors_.text : colors_.faintText;
        write(line, state_.subline(), font_, state_.problem.isEmpty() ? calm : colors_.warning);
    }

    void paintFooter()
    {
        QRectF line = layout_.footer();
        painter_.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), 1)), colors_.grid);
        if (!layout_.hasCaptions() && !state_.sizes.empty())
            return paintCaption(std::min(marks_.aim ? marks_.aim->heap : marks_.chosenHeap, state_.sizes.size() - 1));
        line.setLeft(BoardLayout::margin);
        line.setRight(layout_.playRight() - (marks_.explains ? 70 : 0));
        if (marks_.explains && state_.advice && !state_.advice->winningMoves.empty()) {
            paintWinningMark({line.left() + 5, line.center().y() - 4});
            const QString legend = tr("winning cut");
            write(line.adjusted(16, 0, 0, 0), legend, smallFont_, colors_.faintText);
            line.setLeft(line.left() + 40 + painter_.fontMetrics().horizontalAdvance(legend));
        }
        if (!state_.awaitsPerson()) return;

        for (const QString& help : {tr("Click a counter, or:  ↑ ↓ heap,  ← → or digits how many,  Enter takes"),
                                    tr("↑ ↓ heap,  digits how many,  Enter takes")}) {
            if (QFontMetricsF(smallFont_).horizontalAdvance(help) + 1 < line.width())
                return write(line, help, smallFont_, colors_.faintText);
        }
    }

    void paintHeap(std::size_t heap)
    {
        if (heap == marks_.chosenHeap) {
            const QRectF row = layout_.row(heap);
            painter_.fillRect(row, blend(colors_.accent, colors_.ground, marks_.hasFocus ? 0.06 : 0.03));
            painter_.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())),
                              marks_.hasFocus ? colors_.accent : blend(colors_.faintText, colors_.ground, 0.4));
        }
        if (layout_.hasCaptions())
            paintCaption(heap);
        else
            write(layout_.nameCell(heap), BoardLayout::nameOf(heap), smallFont_, colors_.faintText);
        write(layout_.sizeCell(heap), textOf(state_.sizes[heap]), layout_.sizeFont(),
              hasMove(heap) ? colors_.text : colors_.faintText);

        if (isAimedAt(heap) && hasMove(heap)) paintLegalTakes(heap);
        if (layout_.drawsBar(startOf(heap)))
            paintBar(heap);
        else
            paintCounters(heap);
        if (isAimedAt(heap) && marks_.aim->splitOff > 0 && marks_.aim->take == 0) paintCut(heap, marks_.aim->splitOff);
        if (marks_.explains && state_.advice) paintWinningCuts(heap);
    }

    /// At the right of `line`, or the nim-sum would seem not to add up. Returns where the room before it ends.
    double paintHeapsInView(QRectF line)
    {
        auto [first, end] = layout_.visibleHeaps();
        const auto isSliver = [this](std::size_t heap) { return !layout_.rows().contains(layout_.row(heap).center()); };
        if (end > first + 1 && isSliver(first)) ++first;
        if (end > first + 1 && isSliver(end - 1)) --end;
        const QString text =
            tr("heaps %1 to %2 of %3").arg(nameOfHeap(first), nameOfHeap(end - 1)).arg(state_.sizes.size());
        line.setLeft(line.right() - QFontMetricsF(font_).horizontalAdvance(text) - 2);
        write(line, text, font_, colors_.faintText);
        return line.left() - 12;
    }

    Heap startOf(std::size_t heap) const { return state_.rows[heap].start; }
    bool hasMove(std::size_t heap) const { return state_.advice && state_.advice->heaps[heap].hasMove(); }
    bool isAimedAt(std::size_t heap) const { return marks_.aim && marks_.aim->heap == heap; }
    Move aimOn(std::size_t heap) const { return isAimedAt(heap) ? *marks_.aim : Move{heap}; }

    /// The counters that a move takes, counted from the left of its row.
    HeapRange takenBy(const Move& move, bool fromLeft = false) const
    {
        const Heap first = fromLeft || move.splitOff > 0 ? move.splitOff : state_.sizes[move.heap] - move.take;
        return {first, first + move.take - 1};
    }

    HeapRange aimedCounters(std::size_t heap) const { return takenBy(aimOn(heap), marks_.takesFromLeft); }

    Heap justTaken(std::size_t heap) const
    {
        return !state_.moves.empty() && state_.moves.back().heap == heap ? state_.moves.back().take : 0;
    }

    /// The part of the track under the counters first..end − 1, wide enough to see unless it is empty.
    QRectF stretch(std::size_t heap, Heap first, Heap end) const
    {
        const QRectF track = layout_.track(heap);
        const double pitch = layout_.pitch(startOf(heap));
        const double height = std::min(track.height(), layout_.drawsBar(startOf(heap)) ? 32 : pitch + 6);
        const double width = end > first ? std::max(3.0, static_cast<double>(end - first) * pitch) : 0;
        const double right = std::max(track.left() + width, track.left() + static_cast<double>(end) * pitch);
        return {right - width, track.center().y() - height / 2, width, height};
    }

    /// Shades each counter at which a take from the right may begin. A heap that splits can be hit anywhere.
    void paintLegalTakes(std::size_t heap)
    {
        const AdvisedHeap& advised = state_.advice->heaps[heap];
        const QColor shade = blend(colors_.accent, colors_.ground, 0.22);
        if (advised.options.splits()) return fill(stretch(heap, 0, advised.size), shade, 8);
        for (const OptionRun& run : advised.options.runs)
            fill(stretch(heap, run.left.first, run.left.last + 1), shade, 8);
    }

    /// A split that takes nothing, before this counter.
    void paintCut(std::size_t heap, Heap counter)
    {
        const QRectF left = stretch(heap, 0, counter);
        fill({left.right() - 1.5, left.top() - 2, 3, left.height() + 4}, colors_.edited, 1.5);
    }

    void paintCaption(std::size_t heap)
    {
        QStringList parts{BoardLayout::nameOf(heap)};
        const Move aim = aimOn(heap);
        const QString left = QString::fromStdString(describeLeft(aim, state_.sizes[heap]));
        if (aim.take > 0)
            parts << tr("take %1, leaving %2").arg(textOf(aim.take), left);
        else if (aim.changesHeap())
            parts << tr("split into %1").arg(left);
        else if (hasMove(heap))
            parts << tr("may %1").arg(
                QString::fromStdString(describeAllowed(state_.advice->heaps[heap].options, state_.sizes[heap])));
        else if (state_.advice)
            parts << (state_.setUp.serial && state_.sizes[heap] > 0 && !state_.isOver() ? tr("no move now")
                                                                                        : tr("no move"));
        if (state_.advice && state_.advice->heaps[heap].state > 0)
            parts << tr("last take %1").arg(textOf(state_.advice->heaps[heap].state));
        if (const std::optional<OwnRule>& own = state_.setUp.heaps[state_.rows[heap].origin].rule)
            parts << tr("own rule %1").arg(QString::fromStdString(own->min + ".." + own->max));
        QRectF room = layout_.caption(heap);
        if (!layout_.hasCaptions() && marks_.explains) room.adjust(0, 0, -70, 0);
        if (heap == marks_.chosenHeap && marks_.buttonsLeft) room.setRight(*marks_.buttonsLeft);
        write(room, parts.join("  ·  "), smallFont_, aim.changesHeap() ? colors_.accent : colors_.faintText);
    }

    /// Where a heap's value is its size, its counters fall into groups of 1, 2, 4, ... like its binary digits.
    QColor colorOfCounter(std::size_t heap, Heap counter) const
    {
        if (!hasMove(heap)) return blend(colors_.faintText, colors_.ground, 0.55);
        const Heap size = state_.sizes[heap];
        if (!marks_.explains) return colors_.accent;
        if (state_.advice->heaps[heap].value != size) return blend(colors_.text, colors_.accent, 0.45);
        return colorOfBit(static_cast<int>(std::bit_width<std::uint64_t>(size ^ counter)) - 1);
    }

    void paintCounters(std::size_t heap)
    {
        const Heap size = state_.sizes[heap];
        const double radius = layout_.pitch(startOf(heap)) * 0.39;
        for (Heap counter = 0; counter < startOf(heap); ++counter) {
            const QPointF centre = stretch(heap, counter, counter + 1).center();
            if (counter < size) {
                paintCounter(centre, radius, colorOfCounter(heap, counter), aimedCounters(heap).contains(counter));
            } else if (counter < size + justTaken(heap)) {
                drawCircle(centre, radius, QPen(colors_.faintText, 1.3, Qt::DashLine));
            } else {
                fill({centre - QPointF(2.5, 2.5), QSizeF(5, 5)}, blend(colors_.faintText, colors_.ground, 0.3), 2.5);
            }
        }
    }

    void paintCounter(QPointF centre, double radius, const QColor& color, bool isAimed)
    {
        drawCircle(centre, radius, QPen(isAimed ? color : color.darker(118), 1.4), isAimed ? colors_.ground : color);
        if (isAimed) {
            const double arm = radius * 0.36;
            painter_.setPen(QPen(color, std::max(1.2, radius / 8), Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
            painter_.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
        } else if (radius > 8) {
            drawCircle(centre, radius * 0.68, QPen(blend(colors_.ground, color, 0.35), 1.2), color);
        }
    }

    void paintBar(std::size_t heap)
    {
        const double inset = layout_.hasThinRows() ? 2 : 5;
        const auto bar = [&](Heap first, Heap end) { return stretch(heap, first, end).adjusted(0, inset, 0, -inset); };
        const Heap size = state_.sizes[heap];
        fill(bar(size, startOf(heap)), colors_.grid, 3);
        fill(bar(size, size + justTaken(heap)), blend(colors_.faintText, colors_.ground, 0.35), 3);
        fill(bar(0, size), hasMove(heap) ? colors_.accent : colors_.faintText, 3);
        fill(bar(aimedCounters(heap).first, aimedCounters(heap).last + 1), colors_.edited, 3);
    }

    void paintWinningCuts(std::size_t heap)
    {
        const std::vector<WinningMove>& moves = state_.advice->winningMoves;
        double previous = layout_.playRight() + 10;
        for (const WinningMove& move : std::ranges::equal_range(moves, heap, {}, &WinningMove::heap)) {
            const QRectF taken = stretch(heap, takenBy(move).first, state_.sizes[heap]);
            if (std::abs(previous - taken.left()) < 2) continue;
            previous = taken.left();
            paintWinningMark({taken.left(), taken.bottom() - 6});
        }
    }

    void paintWinningMark(QPointF tip)
    {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colors_.text);
        painter_.drawPolygon(QPolygonF({tip, tip + QPointF(5, 8), tip + QPointF(-5, 8)}));
    }
};

} // namespace

void paintBoard(QPainter& painter, const MatchState& state, const BoardLayout& layout, const BoardMarks& marks,
                const Colors& colors)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.header().united(layout.footer()), colors.ground);

    painter.save();
    GamePainter(painter, state, layout, marks, colors).paint();
    painter.restore();

    if (marks.explains && state.advice) paintNimSum(painter, state, layout, marks, colors);
}

} // namespace grundyscope
