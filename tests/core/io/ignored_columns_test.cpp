#include "core/io/tables/pasted_cells.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

std::string columnNoticesOf(const RuleTable& table)
{
    std::string texts;
    for (const Notice& notice : table.notices) texts += notice.text() + "\n";
    return texts;
}

TEST(IgnoredColumns, ThoseOfNumbersAreNamedBesideBothBounds)
{
    EXPECT_EQ(columnNoticesOf(parseRuleTable(",n,min,max\n0,1,1,1\n")),
              "line 1: column 1, which has no name, is ignored; only the columns n, min and max are read\n");
}

TEST(IgnoredColumns, OneThatMayBeTheMissingBoundIsRefused)
{
    EXPECT_THAT(errorOf([] { parseRuleTable("Title\nn,min,mx\n1,1,1\n2,1,inf\n"); }),
                testing::StartsWith("line 2: the column \"mx\" holds numbers, and the table has no max"));
    EXPECT_THAT(errorOf([] { parseRuleTable("n;least;max\n1;1;1\nn;min;max\n2;1;1"); }),
                testing::StartsWith("line 1: the column \"least\" holds numbers, and the table has no min"));
    EXPECT_THAT(errorOf([] { parseRuleTable("n min mx\n1 1 1"); }), testing::HasSubstr("\"mx\" holds numbers"));
}

TEST(IgnoredColumns, ExportedOnesAndRemarksAreNot)
{
    for (const char* text : {"n,min,max,g,n-g,generation\n1,1,1,1,0,0", "n\tmax\tG(n)\tn − g\n1\t1\t1\t0",
                             "n,max,note,spare\n1,1,odd,\n2,1,3,\n3,1,see 2"})
        EXPECT_EQ(columnNoticesOf(parseRuleTable(text)), "") << text;
}

TEST(IgnoredColumns, AreRefusedInPastedTablesToo)
{
    const auto pasted = [](const char* text) {
        return columnNoticesOf(std::get<RuleTable>(parsePastedCells(text, Bound::Max)));
    };
    EXPECT_THAT(errorOf([&] { pasted("n\tmin\tMax take\n1\t1\t1"); }),
                testing::HasSubstr("\"Max take\" holds numbers"));
    EXPECT_THAT(errorOf([&] { pasted("4\t1\t2\t2\t2\n5\t9\t9\t1\t2"); }),
                testing::StartsWith("line 2: columns 4 and 5 are not g"));
    EXPECT_EQ(pasted("4\t1\t2\t2\t2\n5\t1\t2\t1\t4\n6\t1\t3\t\t"), "");
}

} // namespace
} // namespace grundyscope
