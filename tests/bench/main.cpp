#include "tests/bench/benchmarks.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Benchmarks need no display, and must not touch the user's settings or recovery files.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("grundyscope");
    QApplication::setApplicationName("grundyscope");

    grundyscope::registerPresetBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
