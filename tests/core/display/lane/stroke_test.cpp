#include "core/display/lane/ribbon.h"
#include "core/display/lane/stroke.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

using testing::ElementsAre;

Rule upToHalf()
{
    return {Formula("1"), Formula("n/2")};
}

TEST(Stroke, SetsEveryHeapThatItCrossesAndTheLastPassCounts)
{
    Stroke stroke(upToHalf().withEdits(Edits().with({{Bound::Max, 3, 3}, {Bound::Max, 11, 0}})), Bound::Max, 100,
                  false);
    stroke.moveTo(10, 2);
    stroke.moveTo(14, 10);
    stroke.moveTo(13, 99);
    const Edits edits = stroke.edits();
    EXPECT_THAT(std::vector(edits.of(Bound::Max).begin(), edits.of(Bound::Max).end()),
                ElementsAre(Edit{3, 3}, Edit{10, 2}, Edit{11, 4}, Edit{12, 6}, Edit{13, 13}, Edit{14, 10}));
}

TEST(Stroke, ThatNeverFallsLeavesASequenceThatSurvivesAPeel)
{
    constexpr Heap lastHeap = 80, far = 400;
    std::mt19937 random(5);
    for (int trial = 0; trial < 200; ++trial) {
        Stroke stroke(upToHalf(), Bound::Max, lastHeap, true);
        for (int point = 0; point <= trial % 6; ++point) {
            const Heap heap = 1 + static_cast<Heap>(random() % lastHeap);
            stroke.moveTo(heap, static_cast<double>(random() % 60));
        }
        const Edits edits = stroke.edits();
        const auto max = [&](Heap n) { return edits.at(Bound::Max, n).value_or(n / 2); };
        for (Heap n = 1; n < far; ++n) ASSERT_LE(max(n), max(n + 1)) << trial;

        const std::vector<std::uint32_t> g = brute::grundy(far, max), generations = brute::generations(g);
        for (std::size_t heap = 0, place = 0; heap < g.size(); ++heap) {
            if (generations[heap] == 0) continue;
            ASSERT_EQ(g[heap], g[place++]) << trial;
        }
    }
}

TEST(Stroke, PastTheTablesLimitIsRefusedAndStaysAsItWas)
{
    Stroke stroke(upToHalf(), Bound::Max, 1'000'000'000, false);
    stroke.moveTo(10, 1);
    EXPECT_THAT(errorOf([&] { stroke.moveTo(900'000'000, 1); }), testing::HasSubstr("5,000,000 edited cells"));
    EXPECT_EQ(stroke.edits().size(), 1U);
}

TEST(Ribbon, HasAColumnForEachHeapOrPixelAndFindsALoneEdit)
{
    const Rule rule = upToHalf().withEdits(Edits().with({{Bound::Max, 123'456'789, 0}}));
    const auto columnsOf = [&](HeapRange range) {
        return ribbonOf(rule, range, AxisScale::showing(Extent::of(range), false, 500, 5), {});
    };
    const std::vector<RibbonColumn> few = columnsOf({0, 40});
    ASSERT_EQ(few.size(), 40U);
    EXPECT_EQ(few[20].of(Bound::Max), (HeapRange{10, 10}));

    Heap next = 1;
    for (const RibbonColumn& column : columnsOf({0, 1'000'000'000})) {
        ASSERT_EQ(std::exchange(next, column.heaps.last + 1), column.heaps.first);
        ASSERT_EQ(column.of(Bound::Max).last, column.heaps.last / 2);
        ASSERT_EQ(column.isEdited[1], column.heaps.contains(123'456'789));
    }
    EXPECT_EQ(next, 1'000'000'001);
}

} // namespace
} // namespace grundyscope
