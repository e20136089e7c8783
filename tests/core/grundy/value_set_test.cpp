#include "core/grundy/value_set.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

TEST(ValueSet, FindsEveryGapAcrossItsLevels)
{
    constexpr Term size = 64 * 64 * 3;
    engine::ValueSet set;
    EXPECT_EQ(set.nextMissing(7), 7U);
    for (Term value = 0; value < size; ++value) {
        set.reserve(value + 1, "the test");
        set.insert(value);
        ASSERT_EQ(set.mex(), value + 1);
    }

    std::mt19937 random(3);
    std::set<Term> gaps{size};
    for (int round = 0; round < 3000; ++round) {
        const auto value = static_cast<Term>(gaps.size() > 3 ? *std::next(gaps.begin(), round % 3) : random() % size);
        if (gaps.erase(value) > 0) {
            set.insert(value);
        } else {
            set.erase(value);
            gaps.insert(value);
        }
        const auto first = static_cast<Term>(random() % size);
        ASSERT_EQ(set.mex(), *gaps.begin());
        ASSERT_EQ(set.nextMissing(first), *gaps.lower_bound(first));
    }
}

} // namespace
} // namespace grundyscope
