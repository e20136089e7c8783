#pragma once

#include "ui/widgets/actions.h"

#include <QElapsedTimer>
#include <QTimer>

// What Build, the peel and the endless zoom have in common.
namespace grundyscope {

/// Checked while it plays. `word` stands on its button.
inline QAction* makePlayAction(QObject* parent, const QString& name, const QString& text, const QString& word,
                               const QString& tip, const QKeySequence& shortcut)
{
    QAction* action = makeAction(parent, name, text, tip, shortcut);
    action->setIconText(word);
    giveTwoIcons(action, "play-fill", "pause-fill");
    return action;
}

/// While it runs, it calls `advance` for each frame, with the seconds since the one before or since start().
class FrameClock {
public:
    explicit FrameClock(const std::function<void(double seconds)>& advance)
    {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout(&timer_, [this, advance] {
            const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
            sinceFrame_.start();
            advance(seconds);
        });
    }

    void start()
    {
        sinceFrame_.start();
        timer_.start(16);
    }
    void stop() { timer_.stop(); }
    bool isRunning() const { return timer_.isActive(); }

private:
    QTimer timer_;
    QElapsedTimer sinceFrame_;
};

} // namespace grundyscope
