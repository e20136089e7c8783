#include "ui/figure/paint/math_text.h"

#include "core/base/sentence.h"

#include <QFontInfo>
#include <QPainter>

namespace grundyscope {
namespace {

constexpr QChar togglesItalics(0xE000);
constexpr QChar togglesRaising(0xE001);

/// An exponent is closed up, since a label may be broken at any blank.
constexpr Markup labelMarkup{.italic = "\uE000{}\uE000", .raised = "\uE001{}\uE001", .raisesBlanks = false};

/// Calls visit(text, font, rise) for each stretch of one look.
template <class Visit> void forEachStretch(const QString& label, const QFont& font, Visit visit)
{
    // The size of a widget's font is in points.
    const int pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    bool isItalic = false, isRaised = false;
    for (qsizetype start = 0, at = 0; at <= label.size(); ++at) {
        if (at < label.size() && label[at] != togglesItalics && label[at] != togglesRaising) continue;
        QFont own = font;
        own.setItalic(font.italic() || isItalic);
        if (isRaised) own.setPixelSize(pixels * 3 / 4);
        if (at > start) visit(label.mid(start, at - start), own, isRaised ? 0.38 * pixels : 0);
        if (at < label.size()) (label[at] == togglesItalics ? isItalic : isRaised) ^= true;
        start = at + 1;
    }
}

/// The first `length` characters and "…". No pair of surrogates is torn apart.
QString cutShort(const QString& text, qsizetype length)
{
    return text.left(length > 0 && text[length - 1].isHighSurrogate() ? length - 1 : length) + "…";
}

} // namespace

QString asMathematics(const QString& typed)
{
    constexpr qsizetype longest = 1000;
    QString text = asPlainText(typed);
    if (text.contains('\\') || text.size() > longest) return text;
    return QString::fromStdString(mathOf(text.toStdString()).onScreen(labelMarkup));
}

QString asShortMathematics(const QString& typed, qsizetype longest)
{
    return asMathematics(typed.size() > longest ? cutShort(typed, longest - 1) : typed);
}

QString asPlainText(QString text)
{
    return text.remove(togglesItalics).remove(togglesRaising);
}

double widthOfLabel(const QString& label, const QFont& font)
{
    double width = 0;
    forEachStretch(label, font, [&](const QString& text, const QFont& own, double) {
        width += QFontMetricsF(own).horizontalAdvance(text);
    });
    return width;
}

QString labelWithin(const QString& label, const QFont& font, double width)
{
    if (widthOfLabel(label, font) <= width) return label;
    qsizetype fitting = 0;
    for (qsizetype tooLong = label.size(); tooLong - fitting > 1;) {
        const qsizetype middle = (fitting + tooLong) / 2;
        (widthOfLabel(label.left(middle) + "…", font) <= width ? fitting : tooLong) = middle;
    }
    return cutShort(label, fitting);
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& label)
{
    if (!label.contains(togglesItalics) && !label.contains(togglesRaising))
        return painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, label);
    const QFont font = painter.font();
    const QFontMetricsF metrics(font);
    QPointF baseline(box.left(), box.center().y() + (metrics.ascent() - metrics.descent()) / 2);
    forEachStretch(label, font, [&](const QString& text, const QFont& own, double rise) {
        // An SVG viewer drops the spaces at the start of a text.
        const qsizetype spaces =
            std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); }) - text.begin();
        painter.setFont(own);
        painter.drawText(baseline + QPointF(QFontMetricsF(own).horizontalAdvance(text.left(spaces)), -rise),
                         text.mid(spaces));
        baseline.rx() += QFontMetricsF(own).horizontalAdvance(text);
    });
    painter.setFont(font);
}

} // namespace grundyscope
