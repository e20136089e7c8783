#include "ui/widgets/reading_label.h"

#include "core/base/input_error.h"

#include <QRegularExpression>

#include <utility>

namespace grundyscope {
namespace {

/// So that a line breaks neither after the stroke of a fraction, nor inside a short bracket.
QString withTermsUnbroken(const std::string& html)
{
    static const QRegularExpression stroke("(?<!<)/");
    static const QRegularExpression shortBracket("[(⌊⌈][^()⌊⌋⌈⌉]{1,32}[)⌋⌉]");
    QString text = QString::fromStdString(html);
    for (const QRegularExpressionMatch& bracket : shortBracket.globalMatch(QString(text)))
        text.replace(bracket.capturedStart(), bracket.capturedLength(), bracket.captured().replace(' ', QChar::Nbsp));
    constexpr QChar wordJoiner(0x2060);
    return text.replace(stroke, QString('/') + wordJoiner);
}

} // namespace

ReadingLabel::ReadingLabel(const QString& name, std::function<std::string(const std::string&)> typeset)
    : typeset_(std::move(typeset))
{
    setObjectName(name);
    setToolTip(tr("How the text above is read"));
    setTextFormat(Qt::RichText);
    setForegroundRole(QPalette::PlaceholderText);
    setWordWrap(true);
    setMinimumWidth(1); // A long formula must not widen the panel.
    hide();
}

void ReadingLabel::showReadingOf(const std::string& text)
{
    if (std::exchange(typed_, text) == text) return;
    std::string html;
    try {
        html = typeset_(text);
    } catch (const InputError&) {
        html.clear(); // The field names the fault.
    }
    constexpr std::size_t longestRepeatedList = 24;
    const bool repeatsLongList = text.size() > longestRepeatedList && html == "{" + text + "}";
    const bool addsNothing = html.empty() || repeatsLongList || html == text || html == "<i>" + text + "</i>";
    setText(addsNothing ? QString() : tr("<small>read as</small>&nbsp; %1").arg(withTermsUnbroken(html)));
    setHidden(addsNothing);
}

} // namespace grundyscope
