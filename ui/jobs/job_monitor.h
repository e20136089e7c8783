#pragma once

#include <QObject>

#include <optional>
#include <vector>

namespace grundyscope {

class JobRunner;

/// Watches all the job runners of one window, for its progress bar and its Cancel button.
class JobMonitor : public QObject {
    Q_OBJECT

public:
    struct Activity {
        QString label;
        double fraction = 0;
        qint64 milliseconds = 0;
    };

    bool isBusy() const;

    /// The job that has run longest.
    std::optional<Activity> longestActivity() const;

    void cancelAll();

signals:
    void jobStarted();

private:
    friend class JobRunner;
    std::vector<JobRunner*> runners_;
};

} // namespace grundyscope
