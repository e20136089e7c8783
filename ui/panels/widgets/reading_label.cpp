#include "ui/panels/widgets/reading_label.h"

#include "core/base/input_error.h"

#include <utility>

namespace grundyscope {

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
    const bool addsNothing = html.empty() || html == text || html == "<i>" + text + "</i>";
    setText(addsNothing ? QString() : tr("<small>read as</small>&nbsp; %1").arg(QString::fromStdString(html)));
    setHidden(addsNothing);
}

} // namespace grundyscope
