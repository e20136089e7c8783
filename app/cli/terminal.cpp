#include "app/cli/terminal.h"

#include "ui/files/files.h"

#include <QElapsedTimer>

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <iostream>

namespace grundyscope {
namespace {

class ProgressLine {
public:
    ProgressLine() { clock_.start(); }
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine()
    {
        if (shownPercent_ >= 0) std::fputs("    \r", stderr);
    }

    void show(double fraction)
    {
        const int percent = static_cast<int>(fraction * 100);
        if (clock_.hasExpired(300) && shownPercent_.exchange(percent) != percent)
            fmt::print(stderr, "{:3}%\r", percent);
    }

private:
    QElapsedTimer clock_;
    std::atomic<int> shownPercent_ = -1;
};

} // namespace

void printMessage(std::string_view message)
{
    fmt::print(stderr, "grundyscope: {}\n", message);
}

void printError(const InputError& error)
{
    printMessage(error.what());
    const Place& place = error.place();
    if (place.text.empty() || place.column == 0) return;

    constexpr qsizetype around = 36;
    const auto fault = static_cast<qsizetype>(place.column) - 1;
    const qsizetype start = std::max<qsizetype>(0, fault - around);
    const QString shown = QString::fromStdString(place.text).mid(start, 2 * around).replace('\t', ' ');
    const auto length = std::clamp<std::size_t>(place.length, 1, around);
    fmt::print(stderr, "  {}\n  {}{}\n", shown.toStdString(), std::string(fault - start, ' '),
               std::string(length, '^'));
}

Progress terminalProgress()
{
    if (isatty(STDERR_FILENO) == 0) return {};
    return Progress({}, [line = std::make_shared<ProgressLine>()](double fraction) { line->show(fraction); });
}

void writeOutput(const Arguments& arguments, const std::function<void(std::ostream&)>& write)
{
    const std::string path = arguments.value("-o").value_or("-");
    if (path == "-")
        write(std::cout);
    else
        writeFile(QString::fromStdString(path), write);
}

} // namespace grundyscope
