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

TEST(Solve, NamesBadInput)
{
    const Program program;
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"solve"}, "at least one heap"},
        {{"solve", "3", "-4"}, "heap 2 must be at least 0"},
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
