#include "app/cli/command_line.h"
#include "app/cli/rule_options.h"
#include "app/script/script_host.h"
#include "ui/files/presets.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace grundyscope {
namespace {

void openWindow(const Arguments& arguments, char** argv)
{
    Arguments chosen = arguments;
    if (!namesRule(arguments)) chosen.set("--preset", {"max-half"});
    Study study = studyFrom(chosen);

    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName("grundyscope");
    QApplication::setApplicationName("grundyscope");
    QApplication::setApplicationDisplayName("Grundyscope");

    Document document(std::move(study), scriptRunnerFrom(arguments));
    MainWindow window(document);
    window.show();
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
