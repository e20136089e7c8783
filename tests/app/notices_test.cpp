#include "tests/app/shell_test.h"
#include "ui/files/built_in.h"

namespace {

class Notices : public ShellTest {
protected:
    void SetUp() override
    {
        program.write("slip.csv", "n,min,max,trial\n3,1,1,7\n");
        program.write("slip.grundy", R"({"format": 1, "N": 5, "rule": {"max": "n", "maxx": "k"}})");
        program.write("g.txt", "a b\n");
    }

    /// The command succeeds with exactly one notice, which has that text.
    void expectNotice(const QString& arguments, const std::string& text) const
    {
        const Program::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exit, 0) << arguments.toStdString();
        EXPECT_THAT(outcome.err, testing::HasSubstr(text)) << arguments.toStdString();
        EXPECT_EQ(QString::fromStdString(outcome.err).count("grundyscope: notice: "), 1) << outcome.err;
    }

    const QStringList ruleCommands{"terms", "analyze", "solve 3", "save -o out.grundy",
                                   "plot --size 600x400 -o out.png"};
};

TEST_F(Notices, OfFilesComeFromEveryCommand)
{
    for (const QString& command : ruleCommands) {
        expectNotice(command + " --table slip.csv", "slip.csv, line 1: the column \"trial\"");
        expectNotice(command + " --study slip.grundy", "slip.grundy: the key \"maxx\"");
    }
}

TEST_F(Notices, AnUnknownKeySurvivesSavingAndAPng)
{
    run("plot --study slip.grundy -o s.png");
    expectNotice("save --study s.png -o again.grundy", "s.png: the key \"maxx\" in \"rule\"");
    EXPECT_TRUE(program.read("again.grundy").contains(R"("maxx": "k")"));
}

TEST_F(Notices, NameWhatAFigureCannotShow)
{
    expectNotice("plot --bounds --octal 0.77 -n 50 -o p.svg", "--bounds draws nothing");
    run("plot --expr 'g(n)+1' -n 20 -o alone.png");
    expectNotice("plot --study alone.png --shadows -o p.svg", "a sequence in place of g(n)");
    expectNotice("plot --changes --peel 1 -o p.svg", "--changes marks nothing");
    expectNotice("plot --title 'Ж𛇐' -n 9 -o p.png", "no installed font has the 𛇐");
}

TEST_F(Notices, SingleQuotesThatTheShellLeftInAreExplained)
{
    EXPECT_THAT(run(R"(terms --max "'n/2'")").err, testing::HasSubstr("Command Prompt"));
    EXPECT_THAT(run("terms --max 'n/'").err, testing::Not(testing::HasSubstr("Command Prompt")));
}

TEST_F(Notices, GiveWayToARefusalWhereTheFigureWouldLackWhatWasAskedFor)
{
    program.write("pinned.grundy", R"({"format": 3, "rule": {"max": "n/2"}, "pinned": [{"max": "n/3"}]})");
    for (const auto& [arguments, reason] :
         {std::pair("--peel 1 --shadows", "--shadows is not for a peeled figure"),
          std::pair("--peel 1 --bounds", "--bounds is not for a peeled figure"),
          std::pair("--peel 1 --curve n/2", "--curve is not for a peeled figure"),
          std::pair("--series diff --shadows", "--shadows is not for n - g(n) alone"),
          std::pair("--series DIFF --bounds", "--bounds is not for n - g(n) alone"),
          std::pair("--series diff --curve n/2", "--curve is not for n - g(n) alone"),
          std::pair("--max n/k --set k=2..3 --shadows --bounds", "--bounds is not for a sweep"),
          std::pair("--max n/k --set k=2..3 --curve n/2", "--curve is not for a sweep"),
          std::pair("--series zeros --curve n/k", "k has no value"),
          std::pair("--study pinned.grundy --shadows", "the study lays pinned rules over it")}) {
        const Program::Outcome outcome = run(QString("plot -o p.svg ") + arguments);
        EXPECT_EQ(outcome.exit, 2) << arguments;
        EXPECT_THAT(outcome.err, testing::HasSubstr(reason));
    }
    EXPECT_EQ(run("plot --study pinned.grundy --bounds --curve n/2 -o p.svg").exit, 0);
    EXPECT_EQ(run("plot --max n/k --set k=2..3 -n 20 --shadows -o p.svg").exit, 0);
    EXPECT_EQ(run("plot --peel 1 --bounds=false -o p.svg").exit, 0);
}

TEST_F(Notices, NameAnEndingThatTheOptionsOverrule)
{
    expectNotice("terms -n 1 --format bfile -o x.CSV", "x.CSV: written as plain text, as the options ask");
    EXPECT_EQ(program.read("x.CSV"), "0 0\n1 1\n");
    expectNotice("graph g.txt --json -o x.gv", "written as JSON");
}

TEST_F(Notices, OrdinaryOptionsDrawNone)
{
    for (const char* arguments :
         {"terms --format csv -o t.csv", "terms --table t.csv --format summary -o x.json",
          "terms --format json -o x.txt", "save -o x.json", "terms --study x.json", "graph g.txt --dot -o x.dot",
          "terms --max k --set k=2 --set k=2", "plot --log --linear=false --bounds --changes --table t.csv -o p.svg",
          "solve --max 2 4 5:1..3", "terms --misere=false --pass"}) {
        const Program::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exit, 0) << arguments;
        EXPECT_EQ(outcome.err, "") << arguments;
    }
}

TEST_F(Notices, NoPresetDrawsOneNorTheStudySavedFromIt)
{
    for (const grundyscope::Preset& preset : grundyscope::builtInPresets()) {
        const Program::Outcome outcome = run("save -o p.grundy --preset " + QString::fromStdString(preset.id) +
                                             " && grundyscope terms --study p.grundy --format summary");
        EXPECT_EQ(outcome.exit, 0) << preset.id;
        EXPECT_EQ(outcome.err, "") << preset.id;
    }
}

} // namespace
