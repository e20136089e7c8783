#include "core/rules/rule.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <cmath>

namespace grundyscope {
namespace {

using testing::StartsWith;

TEST(Rule, RoundsInwardAndClamps)
{
    EXPECT_EQ(formulaRule("n/2", "n/2").at(7), (Bounds{4, 3}));
    EXPECT_EQ(formulaRule("-inf", "inf").at(7), (Bounds{1, 7}));
    EXPECT_EQ(formulaRule("10^30", "-5").at(7), (Bounds{hugest, 0}));
    EXPECT_EQ(formulaRule("1/n", "log2(n)").at(0), (Bounds{1, 0}));
    EXPECT_EQ(formulaRule("n/2", "n - 1").at(hugest), (Bounds{Heap{1} << 62, hugest - 1}));
}

TEST(Rule, GivesCellsBeforeClamping)
{
    const Rule rule = formulaRule("n/2 - 9", "2n", {{Bound::Max, 5, -3}});
    EXPECT_EQ(rule.unclampedAt(Bound::Min, 5), -6);
    EXPECT_EQ(rule.unclampedAt(Bound::Max, 4), 8);
    EXPECT_EQ(rule.unclampedAt(Bound::Max, 5), -3);
}

TEST(Rule, ReadsInBulkWhatItGivesOneByOne)
{
    const Rule rule =
        formulaRule("n % 3 ? sqrt(n) - 5 : n^2", "n^(1/3) * (n % 11)",
                    {{Bound::Min, 0, 9}, {Bound::Min, 2048, hugest}, {Bound::Max, 2049, -1}, {Bound::Max, 1 << 30, 4}});
    for (const Heap first : {Heap{0}, (Heap{1} << 30) - 2100, (Heap{1} << 53) - 1000, hugest - 2199}) {
        const std::vector<Bounds> bounds = boundsOf(rule, first, 2200);
        for (Heap i = 0; i < 2200; ++i) ASSERT_EQ(bounds[i], rule.at(first + i)) << first + i;
    }
}

TEST(Rule, AnErrorNamesTheBoundAndTheFirstBadHeap)
{
    EXPECT_THAT(errorOf([] { boundsOf(formulaRule("1/(n-50)", "100/(2n-74)"), 0, 99); }),
                StartsWith("max, column 1: no value at n = 37"));
    EXPECT_THAT(errorOf([] { boundsOf(formulaRule("1/(n-30)", "100/(2n-74)"), 0, 99); }),
                StartsWith("min, column 1: no value at n = 30"));
    EXPECT_THAT(errorOf([] { formulaRule("1", "n/k"); }), StartsWith("max, column 3: the parameter k"));
}

TEST(Rule, AnEditedCellNeedsNoValue)
{
    const Rule rule = formulaRule("1", "100/(2n-74)", {{Bound::Max, 37, 2}});
    EXPECT_EQ(rule.at(37), (Bounds{1, 2}));
    EXPECT_EQ(boundsOf(rule, 0, 99)[37], (Bounds{1, 2}));
}

TEST(Rule, FromTables)
{
    const Rule rule(BoundTables{{NAN, -INFINITY, 1.5, 1e300, 1}, {NAN, INFINITY, 1.5, -7, NAN}});
    EXPECT_EQ(rule.lastHeap(), 4);
    EXPECT_THAT(boundsOf(rule, 0, 4),
                testing::ElementsAre(Bounds{1, 0}, Bounds{1, 1}, Bounds{2, 1}, Bounds{hugest, 0}));
    EXPECT_THAT(errorOf([&] { boundsOf(rule, 0, 5); }), StartsWith("script: no value at n = 4: this.max[4]"));
    EXPECT_EQ(rule.withEdits(Edits().with({{Bound::Max, 4, 3}})).at(4), (Bounds{1, 3}));
    EXPECT_FALSE(rule.shape(Bound::Min).periodic);
}

TEST(Edits, TheLastChangeOfACellCounts)
{
    const Edits edits = Edits().with({{Bound::Max, 9, 1}, {Bound::Min, 4, 2}, {Bound::Max, 3, 5}, {Bound::Max, 9, 7}});
    EXPECT_THAT(std::vector(edits.of(Bound::Max).begin(), edits.of(Bound::Max).end()),
                testing::ElementsAre(Edit{3, 5}, Edit{9, 7}));
    EXPECT_EQ(edits.lastHeap(), 9);
    EXPECT_EQ(edits.with({{Bound::Max, 9}}), edits.without(Bound::Max, {4, 20}));
    EXPECT_EQ(edits.with(Edits().with({{Bound::Min, 4, 3}})).at(Bound::Min, 4), 3);
    EXPECT_FALSE(edits.at(Bound::Min, 9));
}

} // namespace
} // namespace grundyscope
