#include "core/formula/exact/big_whole.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

TEST(BigWhole, CarriesNumbersWiderThanLongBothWays)
{
    const WideHeap wide = (WideHeap{1} << 100) + 12'345;
    const mpz_class big("1267650600228229401496703217721"); // 2^100 is 1267650600228229401496703205376.
    EXPECT_TRUE(bigOf(wide) == big);
    EXPECT_TRUE(bigOf(-wide) == -big);
    EXPECT_TRUE(wideHeapOf(big) == wide);
    EXPECT_TRUE(wideHeapOf(-big) == -wide);
}

TEST(BigWhole, AHeapEndsAtSixtyThreeBits)
{
    const mpz_class largest("9223372036854775807");
    EXPECT_TRUE(fitsHeap(largest));
    EXPECT_FALSE(fitsHeap(largest + 1));
    EXPECT_EQ(heapOf(largest), std::numeric_limits<Heap>::max());
}

} // namespace
} // namespace grundyscope
