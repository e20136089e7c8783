#include "app/cli/system_console.h"

#include <QOperatingSystemVersion>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace grundyscope {

void prepareStreams()
{
    std::signal(SIGXFSZ, SIG_IGN); // Else a write past the limit on a file's size ends the program.
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS ||
           std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
}

void doWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

} // namespace grundyscope
