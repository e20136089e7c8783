#pragma once

#include <QApplication>
#include <QScopedValueRollback>

#include <exception>
#include <functional>
#include <new>
#include <utility>

// The last defence: an exception that nobody expected is reported, and the window goes on.
// Qt Gui and Qt Widgets are built without exceptions, so one that passes through them skips their destructors.
// It is therefore caught as early as can be: at the innermost event, and with guarded() wherever Qt calls us while it
// holds something that needs cleaning up, such as an active QPainter or a half-pushed undo command.

namespace grundyscope {

/// It may be called on any thread, and in the middle of painting.
using ExceptionReporter = std::function<void(const QString& reason)>;

inline ExceptionReporter& exceptionReporter()
{
    static ExceptionReporter reporter = [](const QString& reason) { qWarning("%s", qUtf8Printable(reason)); };
    return reporter;
}

/// Sends the reports to `reporter` for as long as it lives.
struct ScopedExceptionReporter : QScopedValueRollback<ExceptionReporter> {
    explicit ScopedExceptionReporter(ExceptionReporter reporter)
        : QScopedValueRollback(exceptionReporter(), std::move(reporter))
    {}
};

/// Calls `work`, and reports whatever it throws.
template <class Work> void guarded(const Work& work)
{
    try {
        work();
    } catch (const std::bad_alloc&) {
        exceptionReporter()("not enough memory");
    } catch (const std::exception& error) {
        exceptionReporter()(error.what());
    } catch (...) {
        exceptionReporter()("an unknown error");
    }
}

/// Guards every event, and with it every slot that the event leads to.
class GuardedApplication final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        bool isHandled = true;
        guarded([&] { isHandled = QApplication::notify(receiver, event); });
        return isHandled;
    }
};

} // namespace grundyscope
