#include "ui/window/study/recovery.h"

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
    // Age frees a lock that names no process of this machine: one left empty by a power cut, or made under another
    // host name. That of a living window is safe at any age, since Qt also holds it with the system's file lock.
    lock_.setStaleLockTime(std::chrono::seconds(2));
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

void RecoveryFile::keep(const Study& study, const StudyOrigin& origin)
{
    writer_.start(
        [this, study, origin](const Progress& progress) {
            const std::lock_guard guard(writing_);
            progress.check();
            if (!lock()) throw WriteError("cannot write in " + recoveryFolder().path().toStdString());
            if (origin != this->origin()) {
                writeFile(base_ + ".origin", QByteArray::fromStdString(bytesOfPath(origin.path)));
                writeFile(base_ + ".fingerprint", origin.fingerprint);
            }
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
    for (const char* suffix : {".grundy", ".origin", ".fingerprint"}) QFile::remove(base_ + suffix);
    lock_.unlock();
}

StudyOrigin RecoveryFile::origin() const
{
    const auto contents = [this](const char* suffix) {
        QFile file(base_ + suffix);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return {pathFromBytes(contents(".origin").toStdString()), contents(".fingerprint")};
}

} // namespace grundyscope
