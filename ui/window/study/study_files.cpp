#include "ui/window/study/study_files.h"

#include "ui/document/document.h"
#include "ui/files/files.h"
#include "ui/files/presets.h"
#include "ui/files/same_file.h"
#include "ui/files/study_file.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/study/recovery.h"
#include "ui/window/study/study_files_questions.h"
#include "ui/window/study/study_files_recent.h"

#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>

#include <utility>

namespace grundyscope {
namespace {

QString studyNameOf(const QString& path)
{
    return path.isEmpty() ? QObject::tr("Untitled") : QFileInfo(path).fileName();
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
    : document_(document),
      window_(window),
      importFile_(std::move(importFile)),
      recent_(new RecentStudies(&window)),
      opening_(document.jobs(), tr("Opening"))
{
    makeActions();
    useRecovery(std::make_unique<RecoveryFile>());
    window.setAcceptDrops(true);
    window.installEventFilter(this);

    // Short enough that a kill takes next to nothing, and long enough that a drag does not write at every step.
    copyTimer_.setInterval(250);
    copyTimer_.setSingleShot(true);
    connect(&copyTimer_, &QTimer::timeout, this, &StudyFiles::keepCopy);
    connect(&document, &Document::inputsChanged, this, &StudyFiles::noteChange);
    connect(&document, &Document::viewChanged, this, &StudyFiles::noteChange);
    connect(&document, &Document::exportSettingsChanged, this, &StudyFiles::noteChange);
    connect(&document.typing(), &Typing::changed, this, &StudyFiles::noteChange);
    connect(recent_, &RecentStudies::chosen, this, &StudyFiles::open);
    connect(&opening_, &JobRunner::failed, this, &StudyFiles::showNotOpened);
    markSaved({});
}

StudyFiles::~StudyFiles() = default;

void StudyFiles::makeActions()
{
    const auto add = [this](const QString& name, const QString& text, const QString& tip, const QKeySequence& keys,
                            const std::function<void()>& run) {
        actions_ << makeAction(this, name, text, tip, keys);
        connect(actions_.back(), &QAction::triggered, this, run);
    };

    add("new", tr("&New"), tr("Start a new study"), QKeySequence::New, [this] { startAfresh(); });
    add("open", tr("&Open…"), tr("Open a study, or a PNG that was exported from one"), QKeySequence::Open, [this] {
        const QString path = askFileToOpen(&window_, tr("Open Study"), tr("Studies (*.grundy *.png)"));
        if (!path.isEmpty()) open(path);
    });
    placeOnToolBar(ToolSlot::Open, actions_.back());
    actions_ << recent_->menuAction();
    add("recover", tr("Recover &Unsaved Work…"), tr("Get back the work of a window that crashed or was killed"), {},
        [this] {
            if (RecoveryFile::abandoned().empty())
                emit document_.messages().status(tr("There is no unsaved work to recover."));
            offerRecovery();
        });
    actions_ << makeSeparator(this);
    add("save", tr("&Save"), tr("Save the study"), QKeySequence::Save, [this] { save(); });
    placeOnToolBar(ToolSlot::Save, actions_.back());
    add("saveAs", tr("Save &As…"), tr("Save the study under another name"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { saveAs(); });
}

void StudyFiles::setOrigin(const StudyOrigin& origin)
{
    markSaved(origin);
    recent_->remember(origin.path);
}

void StudyFiles::showNotOpened(const InputError& error)
{
    showFileFault(window_, tr("The study was not opened"), error.what());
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

    const ConflictAnswer answer = askAboutChangedFile(window_, studyNameOf(path));
    if (answer == ConflictAnswer::SaveAs) return saveAs(tr(" (copy)"));
    if (answer == ConflictAnswer::Reload) reload();
    return answer == ConflictAnswer::Overwrite && writeTo(path);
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
        showFileFault(window_, tr("The study was not saved"),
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
    const WorkAnswer answer = askToSave(window_, studyNameOf(origin_.path));
    return answer == WorkAnswer::Discard || (answer == WorkAnswer::Keep && save());
}

bool StudyFiles::mayClose()
{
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

        const WorkAnswer answer = askToRestore(window_, studyNameOf(file->origin().path), study, file->time(), others);
        if (answer == WorkAnswer::Discard) file->discard();
        if (answer != WorkAnswer::Keep) continue;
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
        showFileFault(window_, tr("The script was not opened"), error.what());
    }
}

} // namespace grundyscope
