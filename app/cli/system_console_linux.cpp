#include "app/cli/system_console.h"

#include <QtGlobal>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace grundyscope {

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
}

} // namespace grundyscope
