#include "tests/app/shell_test.h"

namespace {

using testing::HasSubstr;
using TwoHeapsCommand = ShellTest;

TEST_F(TwoHeapsCommand, TermsAreRowsByXAndThenY)
{
    EXPECT_EQ(run("terms --moves '(x-t, y)' -n 1").out, "0,0,0\n0,1,0\n1,0,1\n1,1,1\n");
    EXPECT_EQ(run("terms --two-heaps -n 1 --series zeros --format csv").out, "x,y\n0,0\n1,1\n");
    EXPECT_EQ(run("terms --two-heaps -n 1 --series zeros --format json").out,
              "{\"series\": \"zeros\", \"terms\": [[0,0], [1,1]]}\n");
}

TEST_F(TwoHeapsCommand, AStudyAndAFigureKeepTheSecondHeap)
{
    ASSERT_EQ(run("save --max 2 --two-heaps -n 5 -o s.grundy").exit, 0);
    ASSERT_EQ(run("map --study s.grundy --test 'g(x, y) < 3' -o f.png").exit, 0);
    EXPECT_EQ(run("terms --study f.png --expr 'g(n, 1)'").out, "1, 0, 3, 1, 0, 3\n");
    EXPECT_EQ(run("terms --study f.png --two-heaps=false").out, "0, 1, 2, 0, 1, 2\n");
}

TEST_F(TwoHeapsCommand, AWinningPassIsAmongTheMoves)
{
    EXPECT_THAT(run("solve --pass 4 4 --json").out, HasSubstr(R"({"pass": true})"));
    EXPECT_THAT(run("solve --pass 1 1").out, HasSubstr("1 winning move:\n  Pass"));
    EXPECT_THAT(run("solve --pass --two-heaps 4 4 --json").out, HasSubstr(R"({"pass": true})"));
}

TEST_F(TwoHeapsCommand, RefusesWhatWouldBeOfAnotherGame)
{
    for (const auto& [arguments, fault] : std::vector<std::pair<const char*, const char*>>{
             {"plot --preset euclid -o f.png", "map draws"},
             {"terms --preset euclid --format bfile", "--expr"},
             {"terms --preset euclid --two-heaps", "two heaps already"},
             {"terms --moves '(x-t, y) for t = 1...3'", "two dots"},
             {"terms --moves '(x-t, y'", "a ) is missing"},
             {"terms --two-heaps -n 4096", "4,095"},
             {"map --preset chocolate-bar --set k=1..3 --json", "one rule"},
             {"test --preset euclid --set x=1 'g(x, y) > 0'", "the two heaps"},
             {"solve --preset euclid 1 2 3", "two plain heaps"},
             {"solve --octal 0.77 --two-heaps 4 5", "without --two-heaps"},
             {"solve --serial --pass 4 5", "contradict"}}) {
        const Program::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exit, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(fault));
    }
}

} // namespace
