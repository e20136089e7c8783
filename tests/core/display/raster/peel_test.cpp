#include "core/display/raster/peel.h"
#include "tests/support/brute_force.h"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

using namespace grundyscope;

namespace {

TEST(Peel, LeavesWhatDeletingFirstOccurrencesLeaves)
{
    // The long runs of new values leave whole blocks with nothing in them.
    std::vector<Term> g = brute::grundy(700, [](Heap n) { return n / 3; });
    for (Term n = 0; n < 16'000; ++n) g.push_back(n / 5000 % 2 == 0 ? 1000 + n : n * n % 701);
    const SeriesPointer series = makeSeries(g);
    const auto generations = cappedGenerationsOf(*series, {});

    std::vector<Heap> heaps(g.size());
    std::iota(heaps.begin(), heaps.end(), 0);
    for (int times = 0; times <= 4; ++times) {
        const Peel peel(generations, times, {});
        std::vector<Term> left;
        left.reserve(heaps.size());
        for (const Heap heap : heaps) left.push_back(g[heap]);
        ASSERT_EQ(termsOf(*peel.of(series), {0, peel.size() - 1}), left);
        for (Heap place = 0; place < peel.size(); place += 7) {
            ASSERT_EQ(peel.heapAt(place), heaps[place]);
            ASSERT_EQ(peel.placeOf(heaps[place]), place);
        }
        EXPECT_EQ(peel.placeOf(0).has_value(), times == 0);

        std::set<Term> seen;
        std::erase_if(heaps, [&](Heap heap) { return seen.insert(g[heap]).second; });
    }
}

} // namespace
