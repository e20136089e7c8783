#pragma once

#include <QByteArray>
#include <QString>

namespace grundyscope {

/// The file that a study came from, and what it held then. It tells whether saving would wipe out another's work.
/// Contents are compared, since a file's time changes when it is only touched, and may not when it is written twice.
struct StudyOrigin {
    QString path{};           ///< Empty if the study has no file. It may be a PNG.
    QByteArray fingerprint{}; ///< A hash of its bytes; empty if they are not known.

    /// The file as it is now. O(its size). Take it before reading the study, so that a change in between counts.
    static StudyOrigin at(const QString& path);

    /// False if the file is gone, as nothing is then left to lose. O(its size).
    bool hasChanged() const;

    bool operator==(const StudyOrigin&) const = default;
};

} // namespace grundyscope
