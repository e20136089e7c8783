#include "core/games/mex/nibble_planes.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace grundyscope {
namespace {

TEST(NibblePlanes, GatherWhatEachTakeReaches)
{
    constexpr Heap lastHeap = 1500, block = NibblePlanes::heapsInBlock;
    std::mt19937 random(256);
    for (const Term valuesBelow : {1U, 17U, 33U, 256U}) {
        std::vector<Term> values(lastHeap + 1);
        for (Term& value : values) value = random() % valuesBelow;
        std::set<Heap> distinct{block, lastHeap + block};
        while (distinct.size() < 70) distinct.insert(block + static_cast<Heap>(random() % lastHeap));
        const std::vector<Heap> takes(distinct.begin(), distinct.end());

        NibblePlanes planes(lastHeap);
        for (const Heap first : {Heap{0}, Heap{1}, Heap{64}, Heap{301}, Heap{777}, lastHeap}) {
            std::vector<ValueBits> expected(block), gathered(block);
            for (Heap place = 0; place < block; ++place)
                for (const Heap take : takes)
                    if (const Heap left = first + place - take; left >= 0)
                        expected[place][values[left] / 64] |= std::uint64_t{1} << values[left] % 64;
            planes.extendTo(first, values.data());
            planes.gather(first, takes, gathered.data());
            ASSERT_EQ(gathered, expected) << "values below " << valuesBelow << ", from heap " << first;
        }
    }
}

} // namespace
} // namespace grundyscope
