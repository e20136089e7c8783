#include "app/script/script_launcher.h"
#include "app/script/script_source.h"
#include "tests/support/error_of.h"
#include "tests/support/program.h"
#include "tests/support/settle.h"

#include <gmock/gmock.h>

#include <thread>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

BoundTables tablesOfScript(const std::string& script, ScriptOptions options = {}, const Progress& progress = {})
{
    options.program = GRUNDYSCOPE_PROGRAM;
    return runScript(script, 4, progress, options);
}

std::string faultOfScript(const std::string& script, const ScriptOptions& options = {})
{
    return errorOf([&] { tablesOfScript(script, options); });
}

QByteArray procFile(const QString& path)
{
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

TEST(ScriptSource, BreaksTheLineOnlyWhereThatIsHarmless)
{
    EXPECT_EQ(ScriptSource("f(1) this.max[i] = 1this.min[i] = ithis.max[0]").text(),
              "f(1) \nthis.max[i] = 1\nthis.min[i] = i\nthis.max[0]");
    for (const char* kept : {"return this.max[i]", "a = 'x\\' this.max[i]'", "a // this.max[i] = 2",
                             "a /* this.min[i] */", "a = _this.max[i]", "`${a}\n this.max[`"})
        EXPECT_EQ(ScriptSource(kept).text(), kept);
}

TEST(Script, TheLoopFromDavalansPageRunsAsItWasCopied)
{
    const BoundTables tables =
        tablesOfScript("for(var i=0; i<=n; i++) { this.min[i] = floor(1) this.max[i] = floor(i/2); }");
    EXPECT_THAT(tables.min, ElementsAre(1, 1, 1, 1, 1));
    EXPECT_THAT(tables.max, ElementsAre(0, 0, 1, 1, 2));
}

TEST(Script, UnsetCellsAreUndefinedAndCountAsClassicNim)
{
    const Rule rule(tablesOfScript("if (this.max[2] === undefined) this.max[2] = min(1, PI); this.min[4] = 6 ^ 4"));
    EXPECT_EQ(rule.at(2), (Bounds{1, 1}));
    EXPECT_EQ(rule.at(3), (Bounds{1, 3}));
    EXPECT_EQ(rule.at(4), (Bounds{2, 4}));
}

TEST(Script, MayReplaceTheArraysAndRecurseDeeply)
{
    EXPECT_THAT(tablesOfScript("const f = k => k ? 1 + f(k - 1) : 0; this.max = [0, 1, '2', true, f(5000)]").max,
                ElementsAre(0, 1, 2, 1, 5000));
}

TEST(Script, FaultsGiveLineAndColumnAsTyped)
{
    EXPECT_THAT(faultOfScript("a = 1\r\nthis.min[1] = 1 this.max[1] = ;"),
                StartsWith("script, line 2, column 31: Syntax"));
    EXPECT_EQ(faultOfScript("\nthis.max[1] = flor(2)"),
              "script, line 2, column 15: ReferenceError: flor is not defined");
    EXPECT_EQ(faultOfScript("\n\n  throw 'no'"), "script, line 3, column 3: the script threw no");
    EXPECT_THAT(faultOfScript("for (;;) {\n  a = 1\n"), testing::AllOf(HasSubstr("line 2"), HasSubstr("brackets")));
}

TEST(Script, CellsSetOnTheWrongThingAreNotLostInSilence)
{
    EXPECT_THAT(faultOfScript("max[1] = 2"), HasSubstr("write this.max[i]"));
    EXPECT_THAT(faultOfScript("[1].forEach(function (i) { this.min[i] = 2 })"), HasSubstr("arrow function"));
    EXPECT_THAT(faultOfScript("this.max = 3"), HasSubstr("must be an array"));
}

TEST(Script, OneThatSetsNoCellIsRefused)
{
    EXPECT_THAT(faultOfScript("var max = []; max[1] = 2"), HasSubstr("sets no cell"));
    EXPECT_EQ(Rule(tablesOfScript("this.max[100] = 1")).at(4), (Bounds{1, 4}));
}

TEST(Script, CubeRootsOfCubesAreExactAndSortingIsStable)
{
    EXPECT_THAT(tablesOfScript(R"(
        const bases = Array.from({length: 1000}, (_, k) => k + 1);
        this.max[1] = bases.filter(k => cbrt(k * k * k) === k && floor(Math.cbrt(k * k * k - 1)) === k - 1).length;
        this.max[2] = bases.sort((a, b) => a % 2 - b % 2).filter((k, at) => k === (at < 500 ? 2 * at + 2 : 2 * at - 999)).length;
        this.max[0] = this.max[3] = this.max[4] = 0)")
                    .max,
                ElementsAre(0, 1000, 1000, 0, 0));
}

TEST(Script, AMisspeltTableIsNamed)
{
    EXPECT_EQ(faultOfScript("for (var i = 0; i <= n; i++) this.mx[i] = 2"),
              "script, line 1, column 30: there is no table this.mx: a script fills this.min and this.max");
    EXPECT_THAT(faultOfScript("this.max[1] = this.Min[0]"), HasSubstr("no table this.Min"));
    EXPECT_THAT(faultOfScript("this.mx = [0, 1, 1]"), HasSubstr("no table this.mx"));
    EXPECT_EQ(tablesOfScript("this.own = [0, 1, 2]; this.max[2] = this.own[1]").max[2], 1);
    EXPECT_THAT(faultOfScript("this.own = [0]; this.own[3].x = 1"), testing::Not(HasSubstr("no table")));
}

TEST(Script, HasNoWayToFilesOrTheNetwork)
{
    EXPECT_EQ(faultOfScript("throw [typeof Qt, typeof XMLHttpRequest, typeof require, typeof fetch].join()"),
              "script, line 1, column 1: the script threw undefined,undefined,undefined,undefined");
}

TEST(Script, LimitsAndCrashesCostAMessage)
{
    EXPECT_THAT(faultOfScript("while (true) {}", {.seconds = 0.1}), HasSubstr("time limit of 0.1 s"));
    EXPECT_THAT(faultOfScript("const m = new Map(); while (true) {}", {.seconds = 0.1}),
                HasSubstr("large Map or Set is slow"));
    EXPECT_THAT(faultOfScript("const a = []; for (;;) a.push(new Array(1e5).fill(1.5))", {.bytes = 16 << 20}),
                HasSubstr("16 MiB of memory"));
    EXPECT_THAT(faultOfScript("function f() { return 1 + f() } f()"), HasSubstr("stack"));
}

TEST(Script, CancelEndsTheChild)
{
    std::stop_source stop;
    const std::jthread canceller([&, launcher = gettid()] {
        while (procFile(QString("self/task/%1/children").arg(launcher)).isEmpty()) QThread::msleep(1);
        stop.request_stop();
    });
    EXPECT_THROW(tablesOfScript("while (true) {}", {}, Progress(stop.get_token())), Cancelled);
    EXPECT_EQ(procFile("thread-self/children"), "");
}

TEST(Script, NoChildOutlivesAKilledParent)
{
    const Program folder;
    folder.write("r.js", "while (true) {}");
    QProcess parent;
    parent.start(GRUNDYSCOPE_PROGRAM, {"terms", "--script", folder.path("r.js")});
    ASSERT_TRUE(parent.waitForStarted());
    QString child;
    waitUntil([&] {
        child = procFile(QString("%1/task/%1/children").arg(parent.processId()));
        return !child.isEmpty() && procFile(child + "/comm") == "grundyscope-js";
    });

    parent.kill();
    parent.waitForFinished();
    waitUntil([&] { return procFile(child + "/cmdline").isEmpty(); }); // Gone, or a zombie that init has yet to reap.
}

} // namespace
} // namespace grundyscope
