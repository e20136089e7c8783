#include "core/grundy/bound_scans.h"
#include "core/sequence/patterns/array_page.h"
#include "core/sequence/patterns/found_heaps.h"
#include "core/sequence/patterns/heap_set.h"
#include "tests/core/sequence/patterns/small_rules.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

TEST(HeapSet, NumbersTheLosingHeapsWhetherDenseOrSparse)
{
    std::mt19937 random(1906);
    for (const auto& [size, rarity] : {std::pair(1, 1), {64, 1}, {4096, 2}, {4095, 50}, {30'000, 6000}}) {
        TermList g(size);
        for (Term& value : g) value = random() % rarity;
        const BoundList zeros = heapsWithValue(g, 0);
        const HeapSet set = HeapSet::losingHeapsOf(*makeSeries(g), size - 1);

        ASSERT_EQ(set.size(), std::ssize(zeros));
        ASSERT_EQ(set.countBelow(size), set.size());
        for (Heap number = 0; number < set.size(); ++number) {
            ASSERT_EQ(set.at(number), zeros[number]);
            ASSERT_EQ(set.countBelow(zeros[number]), number);
        }

        const FoundHeaps losing = findLosingHeaps(*makeSeries(g));
        EXPECT_EQ(losing.count, std::ssize(zeros));
        if (!zeros.empty()) {
            EXPECT_EQ(losing.last, zeros.back());
        }
        EXPECT_EQ(losing.first, BoundList(zeros.begin(), zeros.begin() + std::min<Heap>(30, losing.count)));
    }
}

TEST(HeapSet, HoldsWhereMaxGrows)
{
    const HeapSet squares = heapsWhereMaxGrows(formulaRule("1", "sqrt(n)"), 2500);
    ASSERT_EQ(squares.size(), 50);
    for (Heap root = 1; root <= 50; ++root) EXPECT_EQ(squares.at(root - 1), root * root);
}

TEST(ArrayPage, IsARectangleOfTheRows)
{
    std::mt19937 random(1907);
    TermList g(5000);
    for (Term& value : g) value = random() % 300;
    const SeriesPointer series = makeSeries(g);
    const ArrayPage page = readArrayPage(*series, 4999, {290, 310}, {10, 19});

    EXPECT_EQ(page.largestValue, 299U);
    Heap longest = 0;
    for (Term row = 290; row <= 310; ++row) {
        const BoundList heaps = heapsWithValue(g, row);
        longest = std::max(longest, std::ssize(heaps));
        for (Heap column = 0; column < 30; ++column) {
            const bool isOnPage = column >= 10 && column <= 19 && column < std::ssize(heaps);
            ASSERT_EQ(page.at(row, column), isOnPage ? std::optional(heaps[column]) : std::nullopt);
            if (isOnPage) {
                ASSERT_EQ(generationOf(*series, heaps[column]), column);
            }
        }
    }
    EXPECT_EQ(page.longestRow, longest);
}

} // namespace
} // namespace grundyscope
