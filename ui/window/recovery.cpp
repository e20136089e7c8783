#include "ui/window/recovery.h"

#include "ui/files/files.h"
#include "ui/files/study_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace grundyscope {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/grundyscope/recovery"};
}

} // namespace

RecoveryFile::RecoveryFile() : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryFile::RecoveryFile(QString base) : base_(std::move(base)), lock_(base_ + ".lock")
{
    lock_.setStaleLockTime(0); // Only the death of its process frees a lock, however old.
}

bool RecoveryFile::lock()
{
    return lock_.isLocked() || (recoveryFolder().mkpath(".") && lock_.tryLock(0));
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::unique_ptr<RecoveryFile>> found;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.grundy"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryFile> file(new RecoveryFile(copy.dir().filePath(copy.completeBaseName())));
        if (file->lock() && QFile::exists(file->studyPath())) found.push_back(std::move(file));
    }
    return found;
}

void RecoveryFile::keep(const Study& study, const QString& origin)
{
    writer_.start(
        [this, study, origin](const Progress& progress) {
            const std::lock_guard guard(writing_);
            progress.check();
            if (!lock()) throw WriteError("cannot write in " + recoveryFolder().path().toStdString());
            if (origin != this->origin()) writeFile(base_ + ".origin", origin.toUtf8());
            writeStudyFile(studyPath(), study);
            return true;
        },
        [](bool) {});
}

void RecoveryFile::clear()
{
    writer_.start(
        [this](const Progress&) {
            const std::lock_guard guard(writing_);
            removeFiles();
            return true;
        },
        [](bool) {});
}

void RecoveryFile::discard()
{
    writer_.abandon();
    const std::lock_guard guard(writing_);
    removeFiles();
}

void RecoveryFile::removeFiles()
{
    QFile::remove(studyPath());
    QFile::remove(base_ + ".origin");
    lock_.unlock();
}

QString RecoveryFile::origin() const
{
    QFile file(base_ + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(studyPath()).lastModified();
}

} // namespace grundyscope
