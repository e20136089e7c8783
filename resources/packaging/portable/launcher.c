// Starts the program with the loader and the libraries that lie beside it. Linked statically, so it needs nothing.
#define _GNU_SOURCE
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

static char* joined(const char* folder, const char* name)
{
    char* path = NULL;
    if (asprintf(&path, "%s/%s", folder, name) < 0) exit(1);
    return path;
}

int main(int argc, char** argv)
{
    char* self = realpath((const char*)getauxval(AT_EXECFN), NULL);
    if (self == NULL) {
        perror("grundyscope: cannot find its own folder");
        return 1;
    }
    const char* folder = dirname(strdup(self));
    // Only where the system has none, since a browser that the program starts inherits the setting.
    if (access("/etc/fonts/fonts.conf", R_OK) != 0) setenv("FONTCONFIG_FILE", joined(folder, "fonts/fonts.conf"), 0);

    // On Wayland, Qt draws a title bar only if it can load the system's graphics driver, which needs the system's
    // glibc.
    const char* display = getenv("DISPLAY");
    if (display != NULL && *display != '\0') setenv("QT_QPA_PLATFORM", "xcb;wayland", 0);

    // The program takes its name for the way to start itself, and the loader's folder for its own.
    char* start[] = {joined(folder, "loader"),         "--library-path", joined(folder, "lib"), "--argv0", self,
                     joined(folder, "lib/grundyscope")};
    const size_t count = sizeof start / sizeof *start;
    char** words = calloc(count + argc, sizeof *words);
    if (words == NULL) return 1;
    memcpy(words, start, sizeof start);
    memcpy(words + count, argv + 1, (argc - 1) * sizeof *words);
    execv(words[0], words);
    perror("grundyscope: cannot start the loader beside it");
    return 1;
}
