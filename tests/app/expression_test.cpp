#include "tests/app/shell_test.h"

namespace {

using Expression = ShellTest;
using testing::HasSubstr;

// The terms are those of A003602, which starts at index 1.
TEST_F(Expression, ABFileStartsAtTheFormulasIndexOrAtTheOffset)
{
    const std::string entry = "1 1\n2 1\n3 2\n4 1\n5 3\n6 2\n";
    EXPECT_THAT(run("terms --max n/2 -n 6 --expr 'g(n-1) + 1' --format bfile").out, testing::EndsWith(entry));
    EXPECT_THAT(run("terms --max n/2 -n 5 --expr 'g(n) + 1' --offset 1 --format bfile").out, testing::EndsWith(entry));
}

TEST_F(Expression, NamesTheFileThatIsCompared)
{
    const Program::Outcome outcome =
        shell("echo 0, 0, 1, 0, 7 > a.txt; grundyscope terms --max n/2 --against a.txt --expr 'a(n) - g(n)'");
    EXPECT_EQ(outcome.out, "0, 0, 0, 0, 5\n");
}

TEST_F(Expression, ATermThatIsNotWholeIsRefused)
{
    const Program::Outcome outcome = run("analyze --max n/2 --expr 'g(n)/2'");
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, HasSubstr("whole"));
}

TEST_F(Expression, ABFileSaysWhenALineIsTooLongForTheOeis)
{
    // The losing heaps are 2^j - 1, and 2^3400 has 1,024 digits.
    EXPECT_THAT(run("terms --max n/2 --series zeros --count 3400 --format bfile").err, HasSubstr("1,000"));
    EXPECT_EQ(run("terms --max n/2 --series zeros --count 3000 --format bfile").err, "");
}

} // namespace
