#pragma once

#include <QTimer>

#include <functional>

namespace grundyscope {

/// Calls `run` once, so many milliseconds after it was last started, unless it is stopped before.
class Delay : public QTimer {
public:
    Delay(int milliseconds, const std::function<void()>& run)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, run);
    }
};

} // namespace grundyscope
