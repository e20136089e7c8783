#include "ui/window/study/study_origin.h"

#include "ui/files/files.h"

#include <QCryptographicHash>

#include <filesystem>

namespace grundyscope {
namespace {

QByteArray fingerprintOf(const QString& path)
{
    // A pipe cannot be read twice.
    if (std::error_code missing; !std::filesystem::is_regular_file(bytesOfPath(path), missing)) return {};
    try {
        return QCryptographicHash::hash(readBytes(path), QCryptographicHash::Sha1);
    } catch (const InputError&) {
        return "unreadable";
    }
}

} // namespace

StudyOrigin StudyOrigin::at(const QString& path)
{
    return {pathFromBytes(std::filesystem::absolute(bytesOfPath(path)).string()), fingerprintOf(path)};
}

bool StudyOrigin::hasChanged() const
{
    const QByteArray now = fingerprintOf(path);
    return !now.isEmpty() && now != fingerprint;
}

} // namespace grundyscope
