#pragma once

#include "ui/panels/play/board_painter.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QCoreApplication>
#include <QPainter>

namespace grundyscope {

/// What the painters of the game and of its nim-sum share.
class BoardBrush {
    Q_DECLARE_TR_FUNCTIONS(BoardBrush)

public:
    BoardBrush(QPainter& painter, const MatchState& state, const BoardLayout& layout, const BoardMarks& marks,
               const Colors& colors)
        : painter_(painter), state_(state), layout_(layout), marks_(marks), colors_(colors)
    {}

protected:
    /// Text that starts at the left is cut short to fit. Other text may overhang.
    void write(const QRectF& rect, QString text, const QFont& font, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft)
    {
        painter_.setFont(font);
        painter_.setPen(color);
        if (alignment == Qt::AlignLeft)
            text = painter_.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()));
        painter_.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                          text);
    }

    void fill(const QRectF& rect, const QColor& color, double radius)
    {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        if (!rect.isEmpty()) painter_.drawRoundedRect(rect, radius, radius);
    }

    void drawCircle(QPointF centre, double radius, const QPen& pen, const QBrush& brush = Qt::NoBrush)
    {
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawEllipse(centre, radius, radius);
    }

    /// The colour of a binary column, and of the group of counters that it stands for.
    QColor colorOfBit(int bit) const
    {
        return colors_.generations[std::min<std::size_t>(bit, colors_.generations.size() - 1)];
    }

    QPainter& painter_;
    const MatchState& state_;
    BoardLayout layout_;
    const BoardMarks& marks_;
    const Colors& colors_;
    QFont font_ = painter_.font();
    QFont smallFont_ = scaledFont(font_, 0.92);
};

} // namespace grundyscope
