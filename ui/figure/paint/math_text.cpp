#include "ui/figure/paint/math_text.h"

#include <QPainter>
#include <QRegularExpression>

namespace grundyscope {
namespace {

constexpr QChar togglesItalics(0xE000);
constexpr QChar togglesRaising(0xE001);

/// The place of the bracket that closes the one at `opening`, or −1.
qsizetype closingOf(const QString& text, qsizetype opening)
{
    for (qsizetype at = opening, depth = 0; at < text.size(); ++at) {
        depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
        if (depth == 0) return at;
    }
    return -1;
}

/// Replaces each call of `name` by rewrite(its argument, the text that follows), from the last to the first.
template <class Rewrite> void rewriteCalls(QString& text, const QString& name, Rewrite rewrite)
{
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(name + '(', at - 1)) >= 0;) {
        const qsizetype opening = at + name.size(), closing = closingOf(text, opening);
        if (closing < 0 || (name[0].isLetter() && at > 0 && text[at - 1].isLetter())) continue;
        text.replace(at, closing + 1 - at,
                     rewrite(text.mid(opening + 1, closing - opening - 1), text.mid(closing + 1)));
    }
}

/// Whether what follows a root or a power would seem to belong to it.
bool clingsOn(const QString& following)
{
    static const QRegularExpression clinging(R"(^(\s*[\^!(]|[\w.]))");
    return following.contains(clinging);
}

/// Calls visit(text, font, rise) for each stretch of one look.
template <class Visit> void forEachStretch(const QString& label, const QFont& font, Visit visit)
{
    bool isItalic = false, isRaised = false;
    for (qsizetype start = 0, at = 0; at <= label.size(); ++at) {
        if (at < label.size() && label[at] != togglesItalics && label[at] != togglesRaising) continue;
        QFont own = font;
        own.setItalic(font.italic() || isItalic);
        if (isRaised) own.setPixelSize(font.pixelSize() * 3 / 4);
        if (at > start) visit(label.mid(start, at - start), own, isRaised ? 0.38 * font.pixelSize() : 0);
        if (at < label.size()) (label[at] == togglesItalics ? isItalic : isRaised) ^= true;
        start = at + 1;
    }
}

} // namespace

QString asMathematics(const QString& typed)
{
    constexpr qsizetype longest = 1000;
    QString text = asPlainText(typed);
    if (text.contains('\\') || text.size() > longest) return text;
    text.replace("**", "^");

    static const QRegularExpression atom(R"(^(\d+|[a-z])$)");
    rewriteCalls(text, "floor", [](const QString& inside, const QString&) -> QString { return "⌊" + inside + "⌋"; });
    rewriteCalls(text, "ceil", [](const QString& inside, const QString&) -> QString { return "⌈" + inside + "⌉"; });
    rewriteCalls(text, "sqrt", [](const QString& inside, const QString& following) -> QString {
        const QString root = inside.contains(atom) ? "√" + inside : "√(" + inside + ")";
        return clingsOn(following) ? "(" + root + ")" : root;
    });
    rewriteCalls(text, "^", [](QString inside, const QString& following) -> QString {
        const bool staysDown = clingsOn(following) || inside.contains('^') || inside.contains(togglesRaising);
        return staysDown ? "^(" + inside + ")" : togglesRaising + inside.remove(' ') + togglesRaising;
    });

    static const std::vector<std::pair<QRegularExpression, QString>> rewritings{
        {QRegularExpression(R"(\^(\d+|[a-z])(?!\s*[\^!(]|[\w.]))"), togglesRaising + QString(R"(\1)") + togglesRaising},
        {QRegularExpression(R"((?<![a-zA-Z])phi\b(?!\s*\())"), "φ"},
        {QRegularExpression(R"((?<![a-zA-Z])pi\b(?!\s*\())"), "π"},
        {QRegularExpression(R"((?<![a-zA-Z])log2\()"), "log₂("},
        {QRegularExpression(R"((?<![\p{L}])([a-zA-Z])(?![\p{L}\d]))"),
         togglesItalics + QString(R"(\1)") + togglesItalics}};
    for (const auto& [pattern, replacement] : rewritings) text.replace(pattern, replacement);
    return text.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠").replace("==", "=").replace('*', "·").replace(
        '-', "−");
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
    if (fitting > 0 && label[fitting - 1].isHighSurrogate()) --fitting;
    return label.left(fitting) + "…";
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
