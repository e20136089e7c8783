#include "ui/window/study/study_files_recent.h"

#include "ui/widgets/actions.h"

#include <QDir>
#include <QSettings>

namespace grundyscope {
namespace {

constexpr auto recentStudiesKey = "files/recent";
constexpr qsizetype mostRecentStudies = 9;

QStringList recentStudyPaths()
{
    return QSettings().value(recentStudiesKey).toStringList();
}

} // namespace

RecentStudies::RecentStudies(QWidget* parent) : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentStudies");
    menuAction()->setToolTip(tr("Open one of the last studies again"));
    connect(this, &QMenu::aboutToShow, this, &RecentStudies::fill);
}

void RecentStudies::remember(const QString& path)
{
    QStringList paths = recentStudyPaths();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentStudiesKey, paths.mid(0, mostRecentStudies));
}

void RecentStudies::fill()
{
    clear();
    for (const QString& path : recentStudyPaths()) {
        const QFileInfo file(path);
        const QString label = file.fileName() + "\t" + fontMetrics().elidedText(file.path(), Qt::ElideMiddle, 300);
        QAction* open = addAction(QString("&%1  ").arg(actions().size() + 1) + QString(label).replace("&", "&&"));
        open->setStatusTip(path);
        connect(open, &QAction::triggered, this, [this, path] { emit chosen(path); });
    }
    if (isEmpty()) {
        addAction(tr("None yet"))->setEnabled(false);
        return;
    }

    addSeparator();
    QAction* forget = makeAction(this, "clearRecent", tr("&Clear the List"), tr("Forget these; the files stay"));
    connect(forget, &QAction::triggered, this, [] { QSettings().remove(recentStudiesKey); });
    addAction(forget);
}

} // namespace grundyscope
