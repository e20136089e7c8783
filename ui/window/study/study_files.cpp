#include "ui/window/study/study_files.h"

#include "core/base/whole_number.h"
#include "core/games/families.h"
#include "ui/document/document.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

#include <utility>

namespace grundyscope {
namespace {

constexpr auto recentKey = "files/recent"; // In the settings, so that windows share the list.
constexpr qsizetype mostRecentStudies = 9;

using Answer = QMessageBox::ButtonRole;
constexpr Answer keepWork = QMessageBox::AcceptRole;
constexpr Answer loseWork = QMessageBox::DestructiveRole;
constexpr Answer takeFromDisk = QMessageBox::ResetRole;
constexpr Answer doNothing = QMessageBox::RejectRole;

/// Enter takes the first choice that loses nothing, and Esc the last. With no choices it only tells.
Answer showMessageBox(QWidget& window, const QString& headline, const QString& detail,
                      const QList<std::pair<QString, Answer>>& choices = {})
{
    QMessageBox box(&window);
    box.setTextFormat(Qt::RichText);
    box.setText("<p><b>" + headline.toHtmlEscaped() + "</b></p><p>" + detail.toHtmlEscaped().replace('\n', "<br>") +
                "</p>");
    for (const auto& [text, answer] : choices) {
        QPushButton* button = box.addButton(text, answer);
        if (!box.defaultButton() && answer != loseWork) box.setDefaultButton(button);
        box.setEscapeButton(button);
    }
    box.exec();
    return box.buttonRole(box.clickedButton());
}

QString studyNameOf(const QString& path)
{
    return path.isEmpty() ? QObject::tr("Untitled") : QFileInfo(path).fileName();
}

/// `others` more copies wait behind this one.
Answer askToRestore(QWidget& window, const RecoveryFile& file, const Inputs& inputs, qsizetype others)
{
    constexpr int widestRule = 600;
    const QString rule = window.fontMetrics().elidedText(describe(inputs.rule).c_str(), Qt::ElideMiddle, widestRule);
    QString detail =
        QObject::tr("Its window crashed or was killed before the work was saved.\n\n%1, N = %2\nLast changed %3")
            .arg(rule, withCommas(inputs.lastHeap).c_str(), file.time().toString("d MMMM yyyy, HH:mm"));
    if (others > 0) detail += QObject::tr("\n\n%1 more can be had from File > Recover Unsaved Work.").arg(others);
    return showMessageBox(
        window, QObject::tr("Restore the unsaved work on %1?").arg(studyNameOf(file.origin().path)), detail,
        {{QObject::tr("&Restore"), keepWork}, {QObject::tr("&Discard"), loseWork}, {QObject::tr("&Later"), doNothing}});
}

bool holdsOnlyExamples(Inputs inputs)
{
    const auto isExample = [](const Inputs& some) {
        return std::ranges::any_of(builtInPresets(),
                                   [&](const Preset& preset) { return preset.study().inputs == some; });
    };
    for (const auto& [kind, game] : std::exchange(inputs.otherGames, {}))
        if (!isExample({game.rule, game.lastHeap})) return false;
    return isExample(inputs);
}

struct OpenedStudy {
    StudyOrigin origin;
    Study study;
    Notices notices;
};

OpenedStudy openStudy(const QString& path)
{
    OpenedStudy opened;
    opened.origin = StudyOrigin::at(path);
    opened.study = readStudyFile(path, &opened.notices);
    return opened;
}

} // namespace

StudyFiles::StudyFiles(Document& document, QMainWindow& window, Importer importFile)
    : document_(document), window_(window), importFile_(std::move(importFile)), opening_(document.jobs(), tr("Opening"))
{
    makeActions();
    useRecovery(std::make_unique<RecoveryFile>());
    window.setAcceptDrops(true);
    window.installEventFilter(this);

    connect(&document, &Document::inputsChanged, this, &StudyFiles::noteChange);
    connect(&document, &Document::viewChanged, this, &StudyFiles::noteChange);
    connect(&document, &Document::exportSettingsChanged, this, &StudyFiles::noteChange);
    connect(&document.typing(), &Typing::changed, this, &StudyFiles::noteChange);
    connect(&opening_, &JobRunner::failed, this, &StudyFiles::showNotOpened);
    markSaved({});
}

void StudyFiles::makeActions()
{
    const auto askAndOpen = [this] {
        const QString path = askFileToOpen(&window_, tr("Open Study"), tr("Studies (*.grundy *.png)"));
        if (!path.isEmpty()) open(path);
    };
    const auto recover = [this] {
        if (RecoveryFile::abandoned().empty())
            emit document_.messages().status(tr("There is no unsaved work to recover."));
        offerRecovery();
    };
    QMenu* recent = named(new QMenu(tr("Open &Recent"), &window_), "recentStudies");
    recent->menuAction()->setToolTip(tr("Open one of the last studies again"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });

    actions_ = {
        makeAction(this, "new", tr("&New"), tr("Start a new study"), QKeySequence::New, [this] { startAfresh(); }),
        makeAction(this, "open", tr("&Open…"), tr("Open a study, or a PNG that was exported from one"),
                   QKeySequence::Open, askAndOpen),
        recent->menuAction(),
        makeAction(this, "recover", tr("Recover &Unsaved Work…"),
                   tr("Get back the work of a window that crashed or was killed"), {}, recover),
        makeSeparator(this),
        makeAction(this, "save", tr("&Save"), tr("Save the study"), QKeySequence::Save, [this] { save(); }),
        makeAction(this, "saveAs", tr("Save &As…"), tr("Save the study under another name"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); })};
}

void StudyFiles::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        const QFileInfo file(path);
        QString label = file.fileName() + "\t" + menu.fontMetrics().elidedText(file.path(), Qt::ElideMiddle, 300);
        label = QString("&%1  ").arg(menu.actions().size() + 1) + label.replace("&", "&&");
        menu.addAction(label, this, [this, path] { open(path); })->setStatusTip(path);
    }
    if (menu.isEmpty()) return menu.addAction(tr("None yet"))->setEnabled(false);

    menu.addSeparator();
    menu.addAction(makeAction(&menu, "clearRecent", tr("&Clear the List"), tr("Forget these; the files stay"), {},
                              [] { QSettings().remove(recentKey); }));
}

void StudyFiles::setOrigin(const StudyOrigin& origin)
{
    markSaved(origin);
    QStringList recent = QSettings().value(recentKey).toStringList();
    recent.removeAll(origin.path);
    QSettings().setValue(recentKey, (QStringList(origin.path) + recent).mid(0, mostRecentStudies));
}

void StudyFiles::showNotOpened(const InputError& error)
{
    showMessageBox(window_, tr("The study was not opened"), error.what());
}

void StudyFiles::startAfresh()
{
    if (!mayReplace()) return;
    opening_.abandon();
    document_.reset(findPreset(builtInPresets(), "max-half").study());
    markSaved({});
}

void StudyFiles::open(const QString& path)
{
    opening_.start([path](const Progress&) { return openStudy(path); },
                   [this](OpenedStudy opened) {
                       const StudyOrigin before = origin_;
                       if (!mayReplace()) return;
                       // Saving on the way may have changed the very file that was read.
                       if (origin_ != before && isSameFile(opened.origin.path, origin_.path)) return;
                       document_.reset(std::move(opened.study));
                       setOrigin(opened.origin);
                       emit document_.messages().noticed(opened.notices);
                   });
}

void StudyFiles::reload()
{
    try {
        OpenedStudy opened = waitForJob([path = origin_.path](const Progress&) { return openStudy(path); });
        // The file's inputs come as an undo step, so that Undo brings back this window's own.
        const Inputs onDisk = std::exchange(opened.study.inputs, document_.inputs());
        document_.reset(std::move(opened.study));
        document_.edit(tr("reload"), [&](Inputs& inputs) { inputs = onDisk; });
        markSaved(opened.origin);
        emit document_.messages().noticed(opened.notices);
    } catch (const InputError& error) {
        showNotOpened(error);
    }
}

bool StudyFiles::save()
{
    return origin_.path.isEmpty() || isPngFile(origin_.path) ? saveAs() : saveTo(origin_.path);
}

bool StudyFiles::saveAs(const QString& nameEnding)
{
    const QFileInfo old(origin_.path);
    const QString suggestion =
        origin_.path.isEmpty() ? "study.grundy" : old.dir().filePath(old.completeBaseName() + nameEnding + ".grundy");
    const QString path = askFileToSave(&window_, tr("Save Study"), tr("Studies (*.grundy)"), suggestion);
    return !path.isEmpty() && saveTo(path);
}

bool StudyFiles::saveTo(const QString& path)
{
    document_.typing().flush();
    const auto hasChanged = [origin = origin_](const Progress&) { return origin.hasChanged(); };
    if (!isSameFile(path, origin_.path) || !waitForJob(hasChanged)) return writeTo(path);

    const Answer answer = showMessageBox(window_, tr("%1 has changed on disk.").arg(studyNameOf(path)),
                                         tr("Another window or program wrote it after this window read it.\n\n"
                                            "Save As keeps both versions.\n"
                                            "Reload shows the version on disk, and Undo brings yours back.\n"
                                            "Overwrite loses the version on disk."),
                                         {{tr("Save &As…"), keepWork},
                                          {tr("&Reload"), takeFromDisk},
                                          {tr("&Overwrite"), loseWork},
                                          {tr("Cancel"), doNothing}});
    if (answer == keepWork) return saveAs(tr(" (copy)"));
    if (answer == takeFromDisk) reload();
    return answer == loseWork && writeTo(path);
}

bool StudyFiles::writeTo(const QString& path)
{
    const Study study = document_.study();
    try {
        origin_ = waitForJob([path, study](const Progress&) {
            writeStudyFile(path, study);
            return StudyOrigin::at(path);
        });
    } catch (const InputError& error) {
        showMessageBox(window_, tr("The study was not saved"),
                       tr("%1\n\nYour work is still open, and any older file is as it was.").arg(error.what()));
        return false;
    }
    setOrigin(origin_);
    saved_ = study; // A job may have changed the document meanwhile.
    noteChange();
    emit document_.messages().status(tr("Saved %1").arg(origin_.path));
    return true;
}

/// A change of view alone is saved, but is not worth a question, unless it changes the ranges of a saved map.
/// Nor is an example as it comes.
bool StudyFiles::hasWorkToLose() const
{
    const Study study = document_.studyAsTyped();
    const bool isModified = !saved_ || saved_->inputs != study.inputs || saved_->figure != study.figure ||
                            (!saved_->view.map.swept.empty() && saved_->view.map.swept != study.view.map.swept);
    return isModified && !(origin_.path.isEmpty() && holdsOnlyExamples(study.inputs));
}

bool StudyFiles::mayReplace()
{
    document_.typing().flush();
    if (!hasWorkToLose()) return true;
    const Answer answer = showMessageBox(
        window_, tr("Save the changes to %1?").arg(studyNameOf(origin_.path)), tr("They will be lost if you do not."),
        {{tr("&Save"), keepWork}, {tr("&Discard"), loseWork}, {tr("Cancel"), doNothing}});
    return answer == loseWork || (answer == keepWork && save());
}

bool StudyFiles::mayClose()
{
    if (document_.jobs().isExporting() &&
        showMessageBox(window_, tr("Quit before the export is finished?"),
                       tr("Its file will not be written. Any older file of that name stays as it was."),
                       {{tr("&Quit Anyway"), loseWork}, {tr("&Keep Exporting"), doNothing}}) != loseWork)
        return false;
    if (!mayReplace()) return false;
    opening_.abandon();
    markSaved(origin_);
    return true;
}

void StudyFiles::markSaved(const StudyOrigin& origin)
{
    origin_ = origin;
    saved_ = document_.study();
    noteChange();
    recovery_->discard();
}

void StudyFiles::noteChange()
{
    window_.setWindowTitle(studyNameOf(origin_.path).replace("[*]", "[*][*]") + "[*]");
    window_.setWindowFilePath(origin_.path);
    window_.setWindowModified(hasWorkToLose());
    if (!copyTimer_.isActive()) copyTimer_.start();
}

void StudyFiles::keepCopy()
{
    if (hasWorkToLose())
        recovery_->keep(document_.studyAsTyped(), origin_);
    else
        recovery_->clear();
}

void StudyFiles::useRecovery(std::unique_ptr<RecoveryFile> file)
{
    if (recovery_) recovery_->discard();
    recovery_ = std::move(file);
    connect(&recovery_->writer(), &JobRunner::failed, this, [this](const InputError& error) {
        emit document_.messages().status(tr("Unsaved work is not protected against a crash: %1").arg(error.what()));
    });
}

void StudyFiles::offerRecovery()
{
    std::vector<std::unique_ptr<RecoveryFile>> files = RecoveryFile::abandoned();
    auto others = std::ssize(files);
    for (std::unique_ptr<RecoveryFile>& file : files) {
        --others;
        Study study;
        try {
            study = waitForJob([path = file->studyPath()](const Progress&) { return readStudyFile(path); });
        } catch (const InputError& error) {
            emit document_.messages().status(tr("Unsaved work cannot be restored: %1").arg(error.what()));
            continue;
        }

        const Answer answer = askToRestore(window_, *file, study.inputs, others);
        if (answer == loseWork) file->discard();
        if (answer != keepWork) continue;
        if (!mayReplace()) return;

        // The copy becomes this window's own, so the work is on disk at every moment.
        origin_ = file->origin();
        saved_.reset();
        document_.reset(std::move(study));
        useRecovery(std::move(file));
        return;
    }
}

bool StudyFiles::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    auto& drop = *static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop.mimeData()->urls();
    if (urls.size() != 1 || !urls.front().isLocalFile()) return false;

    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    // Later, so that a question does not hold up the program that the file came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path = urls.front().toLocalFile()] { openDropped(path); });
    return true;
}

void StudyFiles::openDropped(const QString& path)
{
    try {
        if (!importFile_(path)) open(path);
    } catch (const InputError& error) {
        showMessageBox(window_, tr("The script was not opened"), error.what());
    }
}

} // namespace grundyscope
