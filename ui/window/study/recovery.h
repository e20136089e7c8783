#pragma once

#include "core/study/study.h"
#include "ui/jobs/job_runner.h"
#include "ui/window/study/study_origin.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLockFile>

namespace grundyscope {

/// One window's copy of its unsaved work, in the user's data folder. A lock file says that its window is alive;
/// a copy whose lock can be taken was left by a window that crashed or was killed.
class RecoveryFile {
public:
    /// A new one, with nothing written yet.
    RecoveryFile();

    /// Those that no living window holds, newest first. They stay locked until they are destroyed.
    static std::vector<std::unique_ptr<RecoveryFile>> abandoned();

    /// Both return at once, and work in the background.
    void keep(const Study& study, const StudyOrigin& origin);
    void clear();

    /// Deletes the copy before it returns.
    void discard();

    QString studyPath() const { return base_ + ".grundy"; }
    StudyOrigin origin() const;
    QDateTime time() const { return QFileInfo(studyPath()).lastModified(); }

    /// Emits failed() if the copy cannot be written.
    const JobRunner& writer() const { return writer_; }

private:
    explicit RecoveryFile(QString base);
    bool lock();
    void removeFiles();

    QString base_; ///< The path of its files, without their suffixes.
    QLockFile lock_;
    std::mutex writing_;
    JobMonitor ownJobs_; ///< Not the window's, whose Cancel must not stop this.
    JobRunner writer_{ownJobs_, {}};
};

} // namespace grundyscope
