#include "app/cli/command_line.h"
#include "app/cli/rule_options.h"
#include "app/cli/system_console.h"
#include "app/cli/terminal.h"
#include "app/script/script_host.h"
#include "ui/document/exception_guard.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/panels/plots/build_control.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"
#include "ui/window/notice_bar.h"
#include "ui/window/presentation.h"
#include "ui/window/study/study_files.h"

#include <QApplication>
#include <QTimer>

#include <optional>

namespace grundyscope {
namespace {

struct FirstStudy {
    Study study;
    std::optional<StudyOrigin> origin;
    std::optional<InputError> fault; ///< Of a study file that could not be opened.
};

FirstStudy firstStudyFrom(RuleOptions& options)
{
    const bool isOpening = !namesRule(options);
    if (isOpening) options.preset = openingPreset;
    const OptionText& path = options.studyPath();
    FirstStudy first;
    if (path) first.origin = StudyOrigin::at(pathFromBytes(*path));
    try {
        first.study = studyFrom(options);
        if (isOpening && first.study == findPreset(builtInPresets(), openingPreset).study())
            first.study = openingStudy(builtInPresets());
    } catch (const InputError& error) {
        // After a double click there is no terminal to read the message in.
        const bool isInFile = path && error.place().source.starts_with(pathFromBytes(*path).toStdString());
        if (!isInFile || !hasDisplay()) throw;
        printError(error);
        first.study = openingStudy(builtInPresets());
        first.origin.reset();
        first.fault = error;
    }
    return first;
}

void openWindow(RuleOptions& options, char** argv)
{
    FirstStudy first = firstStudyFrom(options);
    ScriptRunner runScript = scriptRunnerFrom(options);

    // Qt would abort, and blame a plugin.
    if (!hasDisplay())
        throw std::runtime_error("there is no display to open the window on; the commands need none, see --help");
    int qtArgumentCount = 1;
    const GuardedApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName("grundyscope");
    QApplication::setApplicationName("grundyscope");
    QApplication::setApplicationDisplayName("Grundyscope");
    QApplication::setApplicationVersion(programVersion());
    QApplication::setDesktopFileName("grundyscope");
    setUpAppearance();
    Presentation::restoreTextSize();
    QObject listener;
    watchDesktopWish(listener, followDesktopWish);

    Document document(std::move(first.study), std::move(runScript));
    MainWindow window(document);
    const ScopedExceptionReporter reporter(
        [&window](const QString& reason) { window.noticeBar().reportException(reason); });
    if (first.origin) window.studyFiles().setOrigin(*first.origin);
    emit document.messages().noticed(printedNotices());
    if (document.study() == openingStudy(builtInPresets())) offerBuildOnce(document);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (first.fault) window.studyFiles().showNotOpened(*first.fault);
        window.studyFiles().offerRecovery();
    });
    QApplication::exec();
}

} // namespace
} // namespace grundyscope

int main(int argc, char** argv)
{
    using namespace grundyscope;
    prepareStreams();
    if (const auto exitCode = runAsScriptHost(argc, argv)) return *exitCode;
    return runCommandLine(argc, argv, [argv](RuleOptions& options) { openWindow(options, argv); });
}
