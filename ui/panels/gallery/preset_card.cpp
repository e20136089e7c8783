#include "ui/panels/gallery/preset_card.h"

#include "core/games/families.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPainter>

namespace grundyscope {
namespace {

constexpr int cardPadding = 10;

} // namespace

PresetCard::PresetCard(const Preset& preset)
    : rule_(QString::fromStdString(describe(preset.rule))), sentence_(QString::fromStdString(preset.sentence))
{
    setObjectName(QString::fromStdString("card-" + preset.id));
    setText(QString::fromStdString(preset.title));
    setAccessibleDescription(sentence_);
    setToolTip(preset.oeis.empty() ? rule_ : tr("%1\nOEIS %2").arg(rule_, QString::fromStdString(preset.oeis)));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
}

int PresetCard::cardWidth()
{
    return scaledWithText(thumbnailSize.width()) + 2 * cardPadding;
}

void PresetCard::setThumbnail(const QImage& thumbnail)
{
    thumbnail_ = thumbnail;
    update();
}

QFont PresetCard::smallFont() const
{
    QFont small = font();
    small.setPixelSize(QFontInfo(font()).pixelSize() - 1);
    return small;
}

QSize PresetCard::sizeHint() const
{
    const QRect sentence =
        QFontMetrics(smallFont())
            .boundingRect({0, 0, scaledWithText(thumbnailSize.width()), 0}, Qt::TextWordWrap, sentence_);
    return scaledWithText(thumbnailSize) +
           QSize(2 * cardPadding, 3 * cardPadding + 2 * fontMetrics().height() + sentence.height());
}

void PresetCard::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double edge = hasFocus() ? 2 : 1;
    painter.setPen(QPen(hasFocus() || underMouse() ? colors.accent : palette().mid().color(), edge));
    painter.setBrush(colors.ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), 6, 6);
    painter.drawImage(QRect({cardPadding, cardPadding}, scaledWithText(thumbnailSize)), thumbnail_);

    QRect words =
        rect().adjusted(cardPadding, scaledWithText(thumbnailSize.height()) + cardPadding * 3 / 2, -cardPadding, 0);
    const auto write = [&](const QString& text, const QFont& font, const QColor& color, int flags) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(words, flags, text);
        words.setTop(words.top() + fontMetrics().height() + 2);
    };
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    write(text(), bold, colors.text, 0);
    write(QFontMetrics(smallFont()).elidedText(rule_, Qt::ElideRight, words.width()), smallFont(), colors.accent, 0);
    write(sentence_, smallFont(), colors.faintText, Qt::TextWordWrap);
}

void PresetCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace grundyscope
