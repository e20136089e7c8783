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

TEST_F(Expression, IsComparedWithAFileInPlaceOfG)
{
    const Program::Outcome outcome = shell("printf '1 1\\n2 1\\n3 2\\n4 1\\n5 3\\n6 9\\n' > b.txt; grundyscope analyze "
                                           "--max n/2 --against b.txt --expr 'g(n-1) - 4' --json");
    EXPECT_THAT(outcome.out, HasSubstr(R"("agrees":false,"shift":0,"add":-5,"first_difference":6,"terms_matched":5)"));
}

TEST_F(Expression, AGapOrALeadingNameIsRefused)
{
    EXPECT_THAT(run("terms --max n/2 --expr 'g(n) for n mod 2 = 0'").err, HasSubstr("gap at n = 1"));
    EXPECT_EQ(run("terms --max n/2 --expr 'g(n) for 2 <= n <= 4'").out, "1, 0, 2\n");
    EXPECT_THAT(run("terms --max n/2 --expr 'a(n) = g(n) + 1'").err, HasSubstr("ambiguous"));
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
