#include "core/display/view/view_range.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

using namespace grundyscope;

namespace {

TEST(ViewRange, IsReadAsPeopleTypeIt)
{
    EXPECT_EQ(parseHeapRange("10:4000", 5000), (HeapRange{10, 4000}));
    EXPECT_EQ(parseHeapRange(" 1,000 : 1e6 ", 5000), (HeapRange{1000, 5000}));
    EXPECT_EQ(parseHeapRange("3..7", 5000), (HeapRange{3, 7}));
    EXPECT_EQ(parseHeapRange(":7", 5000), (HeapRange{0, 7}));
    EXPECT_EQ(parseHeapRange("42", 5000), (HeapRange{42, 42}));
    for (const char* empty : {"7:3", "5001:6000"})
        EXPECT_THAT(errorOf([&] { parseHeapRange(empty, 5000); }), testing::HasSubstr("is empty"));
    EXPECT_THAT(errorOf([] { parseHeapRange("a:3", 5000); }), testing::HasSubstr("the start of a range"));
}

TEST(ViewRange, ZoomsFromABillionHeapsToOneAndBack)
{
    for (const bool logarithmic : {false, true})
        for (const Heap anchor : {0, 123'456'789, 1'000'000'000}) {
            const HeapAxis axis{1'000'000'000, logarithmic};
            HeapRange range{0, axis.lastHeap};
            for (int notch = 0; notch < 90; ++notch) range = axis.zoomed(range, anchor, 0.7);
            EXPECT_EQ(range, (HeapRange{anchor, anchor}));
            for (int notch = 0; notch < 90; ++notch)
                range = axis.zoomed(range, (range.first + range.last) / 2.0, 1 / 0.7);
            EXPECT_EQ(range, (HeapRange{0, axis.lastHeap})) << anchor << ", log " << logarithmic;
        }
}

TEST(ViewRange, PansAsItLooksAndStopsAtTheEnds)
{
    EXPECT_EQ(HeapAxis{1000}.panned({100, 200}, 0.5), (HeapRange{150, 250}));
    EXPECT_EQ(HeapAxis{1000}.panned({100, 200}, -3), (HeapRange{0, 100}));
    EXPECT_EQ(HeapAxis{1000}.panned({100, 200}, 30), (HeapRange{900, 1000}));
    EXPECT_EQ((HeapAxis{10'000, true}.panned({10, 100}, 1)), (HeapRange{100, 1000}));
    EXPECT_EQ((HeapAxis{10'000, true}.panned({10, 100}, 9)), (HeapRange{1000, 10'000}));
    EXPECT_EQ(HeapAxis{1000}.revealing({100, 200}, 500), (HeapRange{450, 550}));
}

} // namespace
