#include "ui/panels/widgets/note_label.h"

#include "ui/figure/palette.h"

#include <QPainter>

namespace grundyscope {

NoteLabel::NoteLabel(const QString& text, QWidget* parent) : QLabel(text, parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // A long word must not widen the panel.
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.92);
    setFont(smaller);
    if (text.isEmpty()) hide();
}

void NoteLabel::setNote(const QString& text, Tone tone)
{
    tone_ = tone;
    setText(text);
    setHidden(text.isEmpty());
    update();
}

void NoteLabel::paintEvent(QPaintEvent*)
{
    // A palette of its own would not follow a change from light to dark.
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.setPen(tone_ == Tone::Warning ? colors.warning : colors.faintText);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
}

} // namespace grundyscope
