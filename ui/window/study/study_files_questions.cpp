#include "ui/window/study/study_files_questions.h"

#include "core/base/whole_number.h"
#include "core/games/families.h"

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

    /// Enter takes the first that loses nothing, and Esc the last.
    ButtonRole choose(const QList<std::pair<QString, ButtonRole>>& choices)
    {
        for (const auto& [text, role] : choices) {
            QPushButton* button = addButton(text, role);
            if (!defaultButton() && role != DestructiveRole) setDefaultButton(button);
            setEscapeButton(button);
        }
        exec();
        return buttonRole(clickedButton());
    }

    WorkAnswer ask(const QString& keep, const QString& discard, const QString& neither)
    {
        const ButtonRole role = choose({{keep, AcceptRole}, {discard, DestructiveRole}, {neither, RejectRole}});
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

ConflictAnswer askAboutChangedFile(QWidget& window, const QString& name)
{
    StudyMessage question(window, QObject::tr("%1 has changed on disk.").arg(name),
                          QObject::tr("Another window or program wrote it after this window read it.\n\n"
                                      "Save As keeps both versions.\n"
                                      "Reload shows the version on disk, and Undo brings yours back.\n"
                                      "Overwrite loses the version on disk."));
    switch (question.choose({{QObject::tr("Save &As…"), QMessageBox::AcceptRole},
                             {QObject::tr("&Reload"), QMessageBox::ResetRole},
                             {QObject::tr("&Overwrite"), QMessageBox::DestructiveRole},
                             {QObject::tr("Cancel"), QMessageBox::RejectRole}})) {
    case QMessageBox::AcceptRole: return ConflictAnswer::SaveAs;
    case QMessageBox::ResetRole: return ConflictAnswer::Reload;
    case QMessageBox::DestructiveRole: return ConflictAnswer::Overwrite;
    default: return ConflictAnswer::Cancel;
    }
}

bool askToStopExport(QWidget& window)
{
    StudyMessage question(window, QObject::tr("Quit before the export is finished?"),
                          QObject::tr("Its file will not be written. Any older file of that name stays as it was."));
    return question.choose({{QObject::tr("&Quit Anyway"), QMessageBox::DestructiveRole},
                            {QObject::tr("&Keep Exporting"), QMessageBox::RejectRole}}) == QMessageBox::DestructiveRole;
}

void showFileFault(QWidget& window, const QString& headline, const QString& reason)
{
    StudyMessage(window, headline, reason).exec();
}

} // namespace grundyscope
