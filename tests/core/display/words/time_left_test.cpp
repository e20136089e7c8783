#include "core/display/words/time_left.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(TimeLeft, IsRoundedAndWaitsForEvidence)
{
    EXPECT_EQ(describeTimeLeft(0.5, 0.4), "");
    EXPECT_EQ(describeTimeLeft(0, 10), "");
    EXPECT_EQ(describeTimeLeft(0.5, 3), "about 3 s left");
    EXPECT_EQ(describeTimeLeft(0.2, 11), "about 45 s left");
    EXPECT_EQ(describeTimeLeft(0.01, 6), "about 10 min left");
}

} // namespace
} // namespace grundyscope
