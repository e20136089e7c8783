#include "ui/widgets/note_label.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QPainter>

namespace grundyscope {

NoteLabel::NoteLabel(const QString& text, QWidget* parent) : QLabel(text, parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(0);
    setMinimumWidth(1); // A long word must not widen the panel.
    setRelativeFont(*this, 0.92);
    if (text.isEmpty()) hide();
}

void NoteLabel::setNote(const QString& text, Tone tone)
{
    // Setting even the same indent lays the whole panel out again, which would slow every step of a slider.
    if (text == this->text() && tone == tone_ && isHidden() == text.isEmpty()) return;
    tone_ = tone;
    setIndent(tone == Tone::Notice ? 9 : 0);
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
    const QRect room = contentsRect();
    if (tone_ == Tone::Notice) {
        painter.fillRect(room.left(), room.top(), 3, room.height(), colors.edited);
        painter.setPen(colors.text);
    }
    painter.drawText(room.adjusted(indent(), 0, 0, 0),
                     static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
}

NoteLabel* makeCaption(const QString& text)
{
    auto* caption = new NoteLabel(text);
    caption->setWordWrap(false);
    setWidthOfText(*caption, text, 1);
    return caption;
}

} // namespace grundyscope
