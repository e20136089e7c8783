#include "ui/panels/play/nim_sum_painter.h"

#include "ui/figure/scene/scene.h"
#include "ui/panels/play/board_brush.h"

#include <bit>

namespace grundyscope {
namespace {

bool hasBit(Nimber value, int bit)
{
    return (value >> bit & 1) != 0;
}

/// The heaps' values in binary, and the columns of their nim-sum. While a move is aimed, the digits are those that it
/// would leave, and the ones that it changes are ringed.
class NimSumPainter : public BoardBrush {
public:
    using BoardBrush::BoardBrush;

    /// Requires advice.
    void paint()
    {
        if (marks_.valueLeft) change_ = state_.advice->heaps[marks_.aim->heap].value ^ *marks_.valueLeft;
        Nimber allBits = 1 | change_;
        for (const AdvisedHeap& heap : state_.advice->heaps) allBits |= heap.value;
        digits_ = static_cast<int>(std::bit_width<std::uint64_t>(allBits));
        layout_.setDigits(digits_);

        const QRectF titles = layout_.header().adjusted(0, 36, 0, -6);
        paintOddColumns({titles.topLeft(), layout_.footer().bottomRight() - QPointF(0, 3)});
        paintTitles(titles);
        paintSum(layout_.footer());

        painter_.setClipRect(layout_.rows());
        for (auto [heap, end] = layout_.visibleHeaps(); heap < end; ++heap) {
            const Nimber change = marks_.aim && marks_.aim->heap == heap ? change_ : 0;
            paintNumber(layout_.track(heap), state_.advice->heaps[heap].value, change, false);
        }
    }

private:
    static constexpr double leastDiscWidth = 17;

    bool hasRoomForDiscs() const
    {
        return layout_.digitCell({}, 0).width() >= leastDiscWidth && !layout_.hasThinRows();
    }

    void paintOddColumns(const QRectF& band)
    {
        const double radius = hasRoomForDiscs() ? 8 : 0;
        for (int bit = 0; bit < digits_; ++bit)
            if (hasBit(state_.advice->nimSum ^ change_, bit))
                fill(layout_.digitCell(band, bit).adjusted(0.5, 0, -0.5, 0), translucent(colors_.warning, 0.14),
                     radius);
    }

    void paintTitles(const QRectF& band)
    {
        const QString title = state_.setUp.misere ? tr("normal value") : tr("value");
        write(layout_.valueCell(band), title, smallFont_, colors_.faintText, Qt::AlignRight);
        if (digits_ > 10 || layout_.digitCell(band, 0).width() < 26) {
            write(layout_.digitCell(band, 0), tr("binary"), smallFont_, colors_.faintText, Qt::AlignRight);
            return;
        }
        for (int bit = 0; bit < digits_; ++bit)
            write(layout_.digitCell(band, bit), QString::number(1 << bit), smallFont_, colors_.faintText,
                  Qt::AlignHCenter);
    }

    void paintSum(const QRectF& band)
    {
        const QRectF value = layout_.valueCell(band);
        const double rule = layout_.digitCell(band, 0).right() - value.left();
        painter_.fillRect(QRectF(value.left(), band.top(), rule, 1), colors_.faintText);
        write(value.translated(-value.width() - 4, 0), tr("nim-sum"), font_, colors_.faintText, Qt::AlignRight);
        paintNumber(band, state_.advice->nimSum, change_, true);
    }

    void paintNumber(const QRectF& band, Nimber value, Nimber change, bool isSum)
    {
        const Nimber shown = value ^ change;
        const QRectF cell = layout_.valueCell(band);
        QString text = textOf(shown);
        const QString both = textOf(value) + " → " + text;
        if (change != 0 && QFontMetricsF(layout_.sizeFont()).horizontalAdvance(both) <= cell.width()) text = both;
        write(cell, text, layout_.sizeFont(), change != 0 ? colors_.accent : colors_.text, Qt::AlignRight);

        for (int bit = 0; bit < digits_; ++bit) {
            const QColor one = isSum ? colors_.warning : hasRoomForDiscs() ? colorOfBit(bit) : colors_.text;
            paintDigit(layout_.digitCell(band, bit), hasBit(shown, bit) ? one : QColor(), hasBit(change, bit), isSum);
        }
    }

    /// `one` is the colour of a 1, and not valid for a 0.
    void paintDigit(const QRectF& cell, const QColor& one, bool isChanged, bool isSum)
    {
        const double side = std::min(cell.width(), cell.height());
        const double radius = side / 2 - std::min(3.5, side / 14);
        const bool onDisc = one.isValid() && hasRoomForDiscs() && !isSum;
        if (onDisc) drawCircle(cell.center(), radius, Qt::NoPen, one);
        if (isChanged && hasRoomForDiscs()) drawCircle(cell.center(), radius + 2, QPen(colors_.text, 1.2));

        QFont font = font_;
        // A digit fills more of a small disc, to stay legible.
        const double sizeOnDisc = std::max(radius * 1.3, std::min(radius * 1.7, 15.0));
        const double plainSize = std::min({cell.width() * 1.5, cell.height(), 18.0});
        font.setPixelSize(static_cast<int>(std::clamp(hasRoomForDiscs() ? sizeOnDisc : plainSize, 6.0, 34.0)));
        font.setBold(one.isValid() && cell.width() >= leastDiscWidth);
        const QColor ink = one.isValid() ? one : colors_.faintText;
        write(cell, one.isValid() ? "1" : "0", font, onDisc ? inkOn(one) : ink, Qt::AlignHCenter);
    }

    static QColor inkOn(const QColor& disc)
    {
        return qGray(disc.rgb()) > 135 ? Colors::light().text : Colors::light().ground;
    }

    Nimber change_ = 0; ///< The bits that the aimed move flips.
    int digits_ = 1;
};

} // namespace

void paintNimSum(QPainter& painter, const MatchState& state, const BoardLayout& layout, const BoardMarks& marks,
                 const Colors& colors)
{
    NimSumPainter(painter, state, layout, marks, colors).paint();
}

} // namespace grundyscope
