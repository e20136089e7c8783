#include "ui/panels/play/play_notices.h"

#include "ui/panels/play/match.h"
#include "ui/panels/widgets/note_label.h"

#include <QStringList>

namespace grundyscope {
namespace {

QString linesOfNotices(const Notices& notices)
{
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    for (const Notice& notice : notices) {
        QString line = QString::fromStdString(notice.text());
        if (notice.place.source.empty() || notice.place.source.starts_with("heap")) line[0] = line[0].toUpper();
        if (lines.size() < mostLines) lines << line;
    }
    if (std::ssize(notices) > mostLines)
        lines.back() += Match::tr(" (and %1 more)").arg(std::ssize(notices) - mostLines);
    return lines.join('\n');
}

} // namespace

QWidget* makePlayNotices(Match& match)
{
    auto* label = new NoteLabel;
    label->setObjectName("playNotices");
    QObject::connect(&match, &Match::changed, label, [&match, label] {
        const std::shared_ptr<const Notices>& notices = match.state()->notices;
        label->setNote(notices ? linesOfNotices(*notices) : QString(), NoteLabel::Tone::Notice);
    });
    return label;
}

} // namespace grundyscope
