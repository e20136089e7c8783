#include "tests/support/program.h"

#include <QDeadlineTimer>

#include <gmock/gmock.h>

namespace {

TEST(WindowStart, ADamagedStudyEndsTheProgramOnlyWhereThereIsNoDisplay)
{
    const Program program;
    program.write("bad.grundy", R"({"format": 1, "N": )");
    const Program::Outcome outcome = program.run({"bad.grundy"});
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, testing::StartsWith("grundyscope: bad.grundy, line 1"));

    // The tests' own platform is offscreen, and counts as a display.
    // Nothing of it can be seen, so Qt is asked to log each window that it paints.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess withDisplay;
    withDisplay.setProcessEnvironment(environment);
    withDisplay.setReadChannel(QProcess::StandardError);
    withDisplay.start(GRUNDYSCOPE_PROGRAM, {program.path("bad.grundy")});

    QByteArray log;
    const auto showsBoth = [&] { return log.contains("MainWindow") && log.contains("QMessageBox"); };
    const QDeadlineTimer hang(120'000);
    while (!showsBoth() && withDisplay.waitForReadyRead(static_cast<int>(hang.remainingTime())))
        log += withDisplay.readAll();
    EXPECT_TRUE(log.contains("bad.grundy, line 1"));
    EXPECT_TRUE(showsBoth()) << "the window, and a box that says why the study was not opened";
    EXPECT_EQ(withDisplay.state(), QProcess::Running);
    withDisplay.kill();
    withDisplay.waitForFinished();
}

} // namespace
