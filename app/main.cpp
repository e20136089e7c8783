#include "app/cli/command_line.h"
#include "app/cli/rule_options.h"
#include "app/script/script_host.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"
#include "ui/window/study_files.h"

#include <QApplication>
#include <QTimer>

namespace grundyscope {
namespace {

/// Qt would abort, and blame a plugin.
void requireDisplay()
{
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        if (!qEnvironmentVariableIsEmpty(variable)) return;
    throw std::runtime_error("there is no display to open the window on; the commands need none, see --help");
}

void openWindow(const Arguments& arguments, char** argv)
{
    Arguments chosen = arguments;
    if (!namesRule(arguments)) chosen.set("--preset", {"max-half"});
    Study study = studyFrom(chosen);
    ScriptRunner runScript = scriptRunnerFrom(arguments);

    requireDisplay();
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName("grundyscope");
    QApplication::setApplicationName("grundyscope");
    QApplication::setApplicationDisplayName("Grundyscope");
    QApplication::setApplicationVersion(programVersion());
    QApplication::setDesktopFileName("grundyscope");
    setUpAppearance();

    Document document(std::move(study), std::move(runScript));
    MainWindow window(document);
    for (const char* name : {"STUDY", "--study"})
        if (const auto path = arguments.value(name)) window.studyFiles().setPath(QString::fromStdString(*path));
    window.show();
    QTimer::singleShot(0, &window, [&window] { window.studyFiles().offerRecovery(); });
    QApplication::exec();
}

} // namespace
} // namespace grundyscope

int main(int argc, char** argv)
{
    using namespace grundyscope;
    if (const auto exitCode = runAsScriptHost(argc, argv)) return *exitCode;
    return runCommandLine(argc, argv, [argv](const Arguments& arguments) { openWindow(arguments, argv); });
}
