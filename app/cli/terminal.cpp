#include "app/cli/terminal.h"

#include "app/cli/system_console.h"
#include "core/display/words/time_left.h"

#include <QElapsedTimer>
#include <QString>

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

namespace grundyscope {
namespace {

/// On the last line of the terminal, which work that goes on writes over and over.
void showOnProgressLine(const std::string& text)
{
    static std::mutex mutex;
    static std::string shown;
    const std::scoped_lock lock(mutex);
    if (text == shown) return;
    fmt::print(stderr, "{:{}}\r", text, std::max(text.size(), shown.size()));
    shown = text;
}

/// One piece of work, which has the line while it lasts.
class TimedWork {
public:
    TimedWork() { clock_.start(); }
    TimedWork(const TimedWork&) = delete;
    ~TimedWork() { showOnProgressLine({}); }

    void report(double fraction)
    {
        const qint64 now = clock_.elapsed();
        if (now < nextShowing_ || nextShowing_.exchange(now + pause) > now) return;
        const std::string left = describeTimeLeft(fraction, static_cast<double>(now) / 1000);
        showOnProgressLine(fmt::format("{:3}%{}{}", static_cast<int>(fraction * 100), left.empty() ? "" : ", ", left));
    }

private:
    static constexpr qint64 pause = 300; ///< In milliseconds.

    QElapsedTimer clock_;
    std::atomic<qint64> nextShowing_ = pause;
};

struct {
    std::mutex mutex;
    Notices notices;
} noticeRecord;

void underline(const Place& place)
{
    if (place.text.empty() || place.column == 0) return;

    constexpr qsizetype around = 36;
    const auto fault = static_cast<qsizetype>(place.column) - 1;
    const qsizetype start = std::max<qsizetype>(0, fault - around);
    const QString shown = QString::fromStdString(place.text).mid(start, 2 * around).replace('\t', ' ');
    const auto length = std::clamp<std::size_t>(place.length, 1, around);
    fmt::print(stderr, "  {}\n  {}{}\n", shown.toStdString(), std::string(fault - start, ' '),
               std::string(length, '^'));
}

} // namespace

void printMessage(std::string_view message)
{
    showOnProgressLine({});
    fmt::print(stderr, "grundyscope: {}\n", message);
}

void printError(const InputError& error)
{
    printMessage(error.what());
    underline(error.place());
}

void printNotices(const Notices& notices)
{
    const std::scoped_lock lock(noticeRecord.mutex);
    for (const Notice& notice : notices) {
        if (std::ranges::count(noticeRecord.notices, notice.text(), &Notice::text) > 0) continue;
        noticeRecord.notices.push_back(notice);
        printMessage("notice: " + notice.text());
        underline(notice.place);
    }
}

Notices printedNotices()
{
    const std::scoped_lock lock(noticeRecord.mutex);
    return noticeRecord.notices;
}

Progress terminalProgress()
{
    if (!isStandardErrorATerminal()) return {};
    return Progress({}, [work = std::make_shared<TimedWork>()](double fraction) { work->report(fraction); });
}

} // namespace grundyscope
