#include "tests/support/brute_force.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;

TEST(Solve, AnswersInJson)
{
    EXPECT_EQ(Program().run({"solve", "--max", "k", "--set", "k=3", "6", "4:2..k", "--json"}).out,
              R"({"winner": "second", "method": "nim-sum", "values": [2, 2], "nim_sum": 0, )"
              R"("winning_moves": [], "more_winning_moves": false})"
              "\n");
}

TEST(Solve, SaysWhyInWords)
{
    const Program program;
    EXPECT_THAT(program.run({"solve", "--misere", "1", "1", "5"}).out,
                HasSubstr("Take 4 from heap 3, leaving 1: its value goes from 5 to 1, none is above 1, and "
                          "1 xor 1 xor 1 = 1."));
    EXPECT_THAT(program.run({"solve", "--max", "n/2", "1", "1"}).out, HasSubstr("though 2 counters remain"));
    EXPECT_THAT(program.run({"solve", "--misere", "--max", "cycle(3,1,2,1)", "1e12", "4"}).out,
                HasSubstr("The winner is unknown."));
}

TEST(Solve, KeepsItsColumnsBesideAListThatIsCutShort)
{
    const std::string out = Program().run({"solve", "--takes", "1, 3, 5, 7, 9, 11, 13", "20"}).out;
    const QStringList lines = QString::fromStdString(out).split('\n');
    EXPECT_TRUE(lines.value(3).contains(u'…')) << out;
    EXPECT_EQ(lines.value(3).size(), lines.value(2).size()) << out;
}

TEST(Solve, TakesHeapsFromAFileOrAStudy)
{
    const Program program;
    program.write("heaps.txt", "\xEF\xBB\xBF"
                               "4\r\n5\r\n");
    EXPECT_THAT(program.run({"solve", "3", "--heaps", "heaps.txt", "--json"}).out, HasSubstr("[3, 4, 5]"));

    program.write("s.grundy", R"({"format": 1, "position": {"heaps": [1, 1], "misere": true}})");
    EXPECT_THAT(program.run({"solve", "--study", "s.grundy", "--json"}).out,
                HasSubstr(R"("winner": "first", "method": "bouton", "values": [1, 1])"));
}

TEST(Solve, RunsAScriptAsFarAsTheLargestHeap)
{
    const Program program;
    program.write("three.js", "for (var i = 0; i <= n; i++) this.max[i] = 3;");
    EXPECT_THAT(program.run({"solve", "--script", "three.js", "1003", "--json"}).out, HasSubstr(R"("values": [3])"));
    EXPECT_THAT(program.run({"solve", "--script", "three.js", "5", "1e8"}).err,
                HasSubstr("heap 2: with a script a heap can be at most 10,000,000"));
}

TEST(Solve, AWinningMoveNamesTheHeapsThatItLeaves)
{
    const Program program;
    EXPECT_THAT(program.run({"solve", "3", "--json"}).out, HasSubstr(R"([{"heap": 1, "take": 3, "leaves": []}])"));
    EXPECT_THAT(program.run({"solve", "--octal", "0.77", "5", "3", "--json"}).out,
                HasSubstr(R"({"heap": 1, "take": 2, "leaves": [1, 2]}, {"heap": 1, "take": 2, "leaves": [3]})"));
}

TEST(Solve, FollowsAStudyInMisereOrWithAPass)
{
    // Two single counters lose in normal play, and win in misère play.
    const Program program;
    program.run({"save", "--misere", "-o", "values.grundy"});
    program.write("position.grundy", R"({"format": 1, "position": {"misere": true}})");
    for (const char* study : {"values.grundy", "position.grundy"}) {
        EXPECT_THAT(program.run({"solve", "--study", study, "1", "1"}).out, HasSubstr("The first player wins"));
        EXPECT_THAT(program.run({"solve", "--study", study, "--misere=false", "1", "1"}).out,
                    HasSubstr("The second player wins"));
    }

    program.run({"save", "--pass", "-o", "pass.grundy"});
    EXPECT_THAT(program.run({"solve", "--study", "pass.grundy", "1", "1"}).out, HasSubstr("The first player wins"));
    EXPECT_THAT(program.run({"solve", "--study", "pass.grundy", "--pass=false", "1", "1"}).out,
                HasSubstr("The second player wins"));
}

TEST(Solve, NamesTheLastTakeOfWhatAMoveLeaves)
{
    EXPECT_THAT(Program().run({"solve", "--max", "2last", "4"}).out, HasSubstr("leaving 3@1"));
}

TEST(Solve, RefusesABoundThatCannotBeDecided)
{
    const Program program;
    for (const char* heap : {"10", "1e18"}) {
        const Program::Outcome refused = program.run({"solve", "--max", "3(sin(1)^2+cos(1)^2)", heap});
        EXPECT_EQ(refused.out, "");
        EXPECT_THAT(refused.err, HasSubstr("undecided at n = "));
    }
    EXPECT_THAT(program.run({"solve", "4", "10:1..3(sin(1)^2+cos(1)^2)"}).err, HasSubstr("heap 2, max"));
    EXPECT_EQ(program.run({"solve", "--max", "3(sin(1)^2+cos(1)^2)", "2"}).err, "");
}

TEST(Solve, APowerUnderARemainderRepeatsUpToHugeHeaps)
{
    const std::vector<std::uint32_t> g = brute::grundy(600, [](std::int64_t n) { return 1 << n % 3; });
    for (std::size_t n = 300; n + 12 < g.size(); ++n) ASSERT_EQ(g[n], g[n + 12]);

    // 10¹⁸ is 4 more than a multiple of 12.
    const Program::Outcome huge = Program().run({"solve", "--max", "2^n%7", "1e18", "--json"});
    EXPECT_THAT(huge.out, HasSubstr(R"("values": [)" + std::to_string(g[364]) + "]"));
    EXPECT_EQ(huge.err, "");
}

TEST(Solve, NamesBadInput)
{
    const Program program;
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"solve"}, "at least one heap"},
        {{"solve", "3", "-4"}, "heap 2 must be at least 0"},
        {{"solve", "10@"}, "as in 10@3"},
        {{"solve", "10@0"}, "the last take of heap 1 must be at least 1"},
        {{"solve", "4", "10@3"}, "heap 2: @3 gives a last take, but the rule does not use last"},
        {{"solve", "100,200"}, "write \"100200\" or \"100, 200\""},
        {{"solve", "--serial", "--octal", "0.77", "3"}, "serially"},
        {{"solve", "2.5"}, "heap 1 must be a whole number"},
        {{"solve", "9223372036854775808"}, "at most 9,223,372,036,854,775,807"},
        {{"solve", "3", "5:1..n/"}, "heap 2, max"},
        {{"solve", "--max", "cycle(1/0,2)", "1e18"}, "no value at n = 2"},
        {{"solve", "--max", "popcount(n)", "1e12"}, "at most 1,000,000,000"}};
    for (const auto& [arguments, message] : cases) {
        const Program::Outcome outcome = program.run(arguments);
        EXPECT_EQ(outcome.exit, 2) << message;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

} // namespace
