#include "app/cli/system_console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

namespace grundyscope {

void prepareStreams()
{
    // The window's program starts with no streams. It borrows the console that started it, if one did.
    if (_fileno(stdout) < 0 || _fileno(stderr) < 0) {
        const char* device = AttachConsole(ATTACH_PARENT_PROCESS) ? "CONOUT$" : "NUL";
        for (std::FILE* stream : {stdout, stderr})
            if (_fileno(stream) < 0) std::freopen(device, "w", stream);
    }
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);

    static const UINT consolesOwn = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(consolesOwn); });
}

bool isStandardErrorATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0; // _isatty is true of NUL too.
}

bool hasDisplay()
{
    return true;
}

// Windows' own platform needs none, and it alone finds the installed fonts for letters that ours lack.
void doWithoutDisplay() {}

} // namespace grundyscope
