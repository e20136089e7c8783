#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;

TEST(CommandLine, WithNoDisplayTheWindowSaysSo)
{
    const Program::Outcome outcome = Program().run({});
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
}

TEST(CommandLine, AMistypedCommandIsNamedBeforeItsOptions)
{
    const Program::Outcome outcome = Program().run({"term", "--format", "bfile"});
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, HasSubstr("\"term\" is neither a command nor a study file; the commands are terms, "));
}

TEST(CommandLine, AnOptionBeforeTheCommandIsNotDropped)
{
    const Program::Outcome outcome = Program().run({"--max", "3", "terms"});
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--max must come after the command"));
}

TEST(CommandLine, HelpShowsExamplesAndVersionItsNumber)
{
    EXPECT_THAT(Program().run({"--help"}).out, HasSubstr("Examples:\n  grundyscope --preset wythoff"));
    EXPECT_THAT(Program().run({"--version"}).out, testing::MatchesRegex("Grundyscope [0-9.]+\n"));
}

} // namespace
