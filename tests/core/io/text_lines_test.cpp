#include "core/base/text.h"
#include "core/io/text/lines.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(TextLines, EndInAnyOfThreeWays)
{
    std::vector<std::string> lines;
    forEachTextLine("a\r\nb\r\rc\n", {}, [&](std::string_view line, std::size_t number) {
        lines.push_back(std::to_string(number).append(line));
    });
    EXPECT_THAT(lines, testing::ElementsAre("1a", "2b", "3", "4c"));
}

TEST(TextLines, AnErrorGainsALineOnlyIfItHasNone)
{
    EXPECT_EQ(errorOf([] { atLine(3, [] { throw InputError("bad"); }); }), "line 3: bad");
    EXPECT_EQ(errorOf([] { atLine(3, [] { throw InputError("bad", {.line = 1}); }); }), "line 1: bad");
}

TEST(TextLines, CopiedTextLosesItsNoBreakSpacesToo)
{
    EXPECT_EQ(trimmedCopiedText(" \u00A0\t\u00A0a b\u00A0 "), "a b");
    EXPECT_EQ(trimmedCopiedText("à\u00A0"), "à");
    EXPECT_EQ(trimmedCopiedText("\u00A0\ta", " "), "\ta");
}

} // namespace
} // namespace grundyscope
