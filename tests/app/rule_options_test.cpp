#include "tests/support/brute_force.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;

class RuleOptions : public testing::Test {
protected:
    void SetUp() override { program.write("t.csv", "n,max\n10,4\n"); }

    Program::Outcome run(const QString& line) const { return program.run(line.split(' ')); }
    qsizetype lastHeapOf(const QString& rule) const { return std::ranges::count(run("terms " + rule).out, ','); }

    Program program;
};

TEST_F(RuleOptions, ASavedStudyGivesTheSameTerms)
{
    ASSERT_EQ(run("save --max n/k --set k=3 --table t.csv -n 40 -o s.grundy").exit, 0);
    QStringList expected;
    for (const auto value : brute::grundy(40, [](std::int64_t n) { return n == 10 ? 4 : n / 2; }))
        expected << QString::number(value);
    EXPECT_EQ(run("terms --study s.grundy --set K=2").out, expected.join(", ").toStdString() + "\n");
}

TEST_F(RuleOptions, RefusesAParameterThatNoFormulaHas)
{
    const Program::Outcome unused = run("terms --preset max-half --set k=3 -n 4");
    EXPECT_EQ(unused.exit, 2);
    EXPECT_THAT(unused.err, HasSubstr("no formula has a parameter k"));
    for (const char* line : {"terms --min K --set k=3", "solve --set k=3 5 7:1..k"})
        EXPECT_EQ(run(line).err, "") << line;
}

TEST_F(RuleOptions, TheOrderOfN)
{
    program.write("s.grundy", R"({"format": 1, "N": 30})");
    EXPECT_EQ(lastHeapOf("--study s.grundy --table t.csv -n 7"), 7);
    EXPECT_EQ(lastHeapOf("--study s.grundy --table t.csv"), 30);
    EXPECT_EQ(lastHeapOf("--max 3 --table t.csv"), 10);
    EXPECT_EQ(lastHeapOf("--max 3"), 200);
}

TEST_F(RuleOptions, BadInputIsNamedAndExitsWithTwo)
{
    program.write("r.js", "\nnope()");
    const std::vector<std::pair<QString, std::string>> cases{
        {"terms --preset classic --min 2", "--preset and --min each give a rule"},
        {"terms --script r.js --study s.grundy", "--script and --study"},
        {"terms --script r.js", "r.js, line 2, column 1"},
        {"terms --script r.js -n 2e7", "10,000,000"},
        {"terms --script r.js --script-timeout 0", "--script-timeout"},
        {"terms --table missing.csv", "missing.csv"},
        {"terms --study t.csv", "t.csv: this is not a study"},
        {"terms --set N=5", "-n gives the largest heap"},
        {"save --max floor( -o s.grundy", "max"},
        {"term", "neither a command nor a study"}};
    for (const auto& [line, message] : cases) {
        const Program::Outcome outcome = run(line);
        EXPECT_EQ(outcome.exit, 2) << line.toStdString();
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_FALSE(QFile::exists(program.path("s.grundy")));
}

TEST_F(RuleOptions, AFailedSaveExitsWithOne)
{
    const Program::Outcome outcome = run("save --max 3 -o missing/s.grundy");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr("missing/s.grundy"));
}

} // namespace
