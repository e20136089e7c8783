#include "ui/window/study_files_questions.h"

#include "core/base/whole_number.h"

#include <QMessageBox>
#include <QPushButton>

namespace grundyscope {
namespace {

class StudyMessage : public QMessageBox {
public:
    StudyMessage(QWidget& window, const QString& headline, const QString& detail) : QMessageBox(&window)
    {
        setTextFormat(Qt::RichText);
        setText("<p><b>" + headline.toHtmlEscaped() + "</b></p><p>" + detail.toHtmlEscaped().replace('\n', "<br>") +
                "</p>");
    }

    WorkAnswer ask(const QString& keep, const QString& discard, const QString& neither)
    {
        setDefaultButton(addButton(keep, AcceptRole));
        addButton(discard, DestructiveRole);
        setEscapeButton(addButton(neither, RejectRole));
        exec();
        const ButtonRole role = buttonRole(clickedButton());
        if (role == AcceptRole) return WorkAnswer::Keep;
        return role == DestructiveRole ? WorkAnswer::Discard : WorkAnswer::Neither;
    }
};

} // namespace

WorkAnswer askToSave(QWidget& window, const QString& name)
{
    return StudyMessage(window, QObject::tr("Save the changes to %1?").arg(name),
                        QObject::tr("They will be lost if you do not."))
        .ask(QObject::tr("&Save"), QObject::tr("&Discard"), QObject::tr("Cancel"));
}

WorkAnswer askToRestore(QWidget& window, const QString& name, const Study& study, const QDateTime& time,
                        qsizetype others)
{
    constexpr int widestRule = 600;
    const QString rule = window.fontMetrics().elidedText(QString::fromStdString(describe(study.inputs.rule)),
                                                         Qt::ElideMiddle, widestRule);
    QString detail =
        QObject::tr("Its window crashed or was killed before the work was saved.\n\n%1, N = %2\nLast changed %3")
            .arg(rule, withCommas(study.inputs.lastHeap).c_str(), time.toString("d MMMM yyyy, HH:mm"));
    if (others > 0) detail += QObject::tr("\n\n%1 more can be had from File > Recover Unsaved Work.").arg(others);
    return StudyMessage(window, QObject::tr("Restore the unsaved work on %1?").arg(name), detail)
        .ask(QObject::tr("&Restore"), QObject::tr("&Discard"), QObject::tr("&Later"));
}

void showFileFault(QWidget& window, const QString& headline, const QString& reason)
{
    StudyMessage(window, headline, reason).exec();
}

} // namespace grundyscope
