#include "core/graph/cartesian_sum.h"
#include "tests/core/graph/sample_graphs.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

brute::Graph sumByDefinition(const brute::Graph& first, const brute::Graph& second)
{
    const auto width = static_cast<unsigned>(second.size());
    brute::Graph sum(first.size() * width);
    for (unsigned from = 0; from < sum.size(); ++from)
        for (unsigned to = 0; to < sum.size(); ++to)
            if ((from % width == to % width && brute::hasArc(first, from / width, to / width)) ||
                (from / width == to / width && brute::hasArc(second, from % width, to % width)))
                sum[from] |= 1U << to;
    return sum;
}

TEST(CartesianSum, AgreesWithTheDefinition)
{
    std::mt19937 random(5);
    for (int round = 0; round < 150; ++round) {
        brute::Graph first = brute::randomGraph(3, 0.4, random);
        brute::Graph second = brute::randomGraph(2, 0.5, random);
        if (round % 5 == 0) first[0] |= 1;
        if (round % 7 == 0) second[1] |= 2;
        const brute::Graph expected = sumByDefinition(first, second);

        const SumParts parts{drawingOf(first), drawingOf(second)};
        const Drawing sum = cartesianSum(parts.first, parts.second);
        ASSERT_THAT(sum.arcs, testing::UnorderedElementsAreArray(drawingOf(expected).arcs));

        const SumAnalysis found = analyzeSum(parts, sum, {.functions = 1000});
        ASSERT_EQ(std::set(found.sum.functions.begin(), found.sum.functions.end()), brute::grundyFunctions(expected));
        if (!found.first.functions.empty() && !found.second.functions.empty()) {
            for (Vertex pair = 0; pair < 6; ++pair)
                ASSERT_EQ(found.sum.functions[0][pair],
                          found.first.functions[0][pair / 2] ^ found.second.functions[0][pair % 2]);
        }

        const std::optional<SumParts> recognised = partsOfSum(sum);
        ASSERT_TRUE(recognised);
        ASSERT_EQ(Digraph(recognised->first), Digraph(parts.first));
        ASSERT_EQ(Digraph(recognised->second), Digraph(parts.second));
    }
}

TEST(CartesianSum, MayHaveAGrundyFunctionThoughItsPartsHaveNone)
{
    const SumParts parts{circuitGraph(3), circuitGraph(3)};
    const SumAnalysis found = analyzeSum(parts, cartesianSum(parts.first, parts.second));
    EXPECT_EQ(found.first.count(), GrundyCount::None);
    ASSERT_FALSE(found.sum.functions.empty());
    EXPECT_TRUE(brute::isGrundy(sumByDefinition({2, 4, 1}, {2, 4, 1}), found.sum.functions.front()));
}

TEST(CartesianSum, NamesPairsAndKeepsThemApart)
{
    EXPECT_THAT(cartesianSum({{"a", "b,c"}}, {{"x", "y,z"}}).names, ElementsAre("a,x", "a,y,z", "b,c,x", "b,c,y,z"));
    EXPECT_THAT(cartesianSum({{"a", "a,b"}}, {{"c", "b,c"}}).names,
                ElementsAre("a,c", R"(a,"b,c")", R"("a,b",c)", R"("a,b","b,c")"));
}

TEST(CartesianSum, IsNoLongerOneOnceChanged)
{
    const Drawing sum = cartesianSum(cartesianSum(pathGraph(2), pathGraph(2)), pathGraph(3));
    EXPECT_THAT(partsOfSum(sum).value().second.names, ElementsAre("v0", "v1", "v2"));

    Drawing changed = sum;
    changed.arcs.back() = {11, 0};
    EXPECT_FALSE(partsOfSum(changed));
    changed = sum;
    changed.names.back() = "other";
    EXPECT_FALSE(partsOfSum(changed));
}

TEST(CartesianSum, IsRefusedPastALimit)
{
    EXPECT_EQ(errorOf([] { cartesianSum(pathGraph(70'000), pathGraph(70'000)); }),
              "the sum passes the limit of 1,000,000 vertices");
    std::mt19937 random(1);
    EXPECT_EQ(errorOf([&] { cartesianSum(randomArcs(1000, 10'000, random), pathGraph(1000)); }),
              "the sum passes the limit of 10,000,000 arcs");
}

} // namespace
} // namespace grundyscope
