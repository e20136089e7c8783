#include "core/games/families.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_octal.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

HeapGamePointer octalGameOf(const std::string& code)
{
    return makeGame({{.kind = "octal", .texts = {{"octal", code}}}});
}

std::vector<Heap> heapsMarkedBy(const Theorems& theorems, Statement::Topic topic, const SeriesPointer& g)
{
    const SeriesPointer marks =
        std::ranges::find(theorems.statements, topic, &Statement::topic)->demonstration->marks(g, {});
    std::vector<Heap> heaps;
    for (Heap heap = 0; heap < g->size(); ++heap)
        if (marks->at(heap) != 0) heaps.push_back(heap);
    return heaps;
}

TEST(OctalFindings, TheExceptionalHeapsAreThePublishedOnes)
{
    const auto exceptionsOf = [](const std::string& code) {
        const HeapGamePointer game = octalGameOf(code);
        const SeriesPointer g = game->values(300, {}).terms;
        return heapsMarkedBy(game->theory().theorems(g, {}), Statement::Topic::Exceptions, g);
    };
    // OEIS A002186 and A002187.
    EXPECT_THAT(exceptionsOf("0.77"), ElementsAre(0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70));
    EXPECT_THAT(exceptionsOf("0.137"), ElementsAre(0, 14, 16, 17, 31, 34, 51));
}

TEST(OctalFindings, NoMaskLeavesFewerHeapsRare)
{
    constexpr int lastHeap = 1500;
    const std::vector<Term> values = brute::Octal{"077"}.values(lastHeap);
    std::size_t fewest = lastHeap;
    for (Term mask = 0; mask < 16; ++mask)
        fewest = std::min<std::size_t>(fewest, std::count_if(values.begin() + 1, values.end(), [&](Term value) {
                                           return std::popcount(value & mask) % 2 == 0;
                                       }));
    const HeapGamePointer game = octalGameOf("0.77");
    const SeriesPointer g = makeSeries(values);
    EXPECT_EQ(heapsMarkedBy(game->theory().theorems(g, {}), Statement::Topic::SparseSpace, g).size(), fewest);
    EXPECT_EQ(countMarks(*game->offers().splitting->rareHeaps(g, {}), {}).count, fewest);
}

TEST(OctalFindings, AnUnsolvedGameSaysHowFarItWasSearched)
{
    const auto theoremsOf = [](const std::string& code, Heap lastHeap) {
        const HeapGamePointer game = octalGameOf(code);
        return game->theory().theorems(game->values(lastHeap, {}).terms, {});
    };
    EXPECT_EQ(theoremsOf("0.6", 9000).periodSoughtTo, 9000);
    EXPECT_FALSE(theoremsOf("grundy", 100).periodSoughtTo); // The theorem does not cover it.

    const Period lasker = *theoremsOf("4.(3)", 20).period->fact;
    const std::vector<Term> g = brute::Octal{"4", "3"}.values(400);
    for (Heap n = lasker.start; n + lasker.length <= 400; ++n) ASSERT_EQ(g[n + lasker.length], g[n] + lasker.saltus);
    EXPECT_NE(g[lasker.start - 1 + lasker.length], g[lasker.start - 1] + lasker.saltus);
}

TEST(OctalFindings, TheBoxesOfACodeAreTheBitsOfItsDigits)
{
    const SwitchRules rules = familyOf({.kind = "octal"}).fields.front().switches.value();
    const Switches table = rules.of("0.16", {}, {});
    EXPECT_THAT(table.rowNames, ElementsAre("0", "1", "2", "3"));
    std::string bits;
    for (const Switch& box : table.boxes) bits += !box.exists ? '-' : box.isOn ? '1' : '0';
    EXPECT_EQ(bits, "--0100011000");
    EXPECT_EQ(rules.set("0.16", {}, 11, true, {}), "0.164");
    EXPECT_EQ(rules.set("0.164", {}, 11, false, {}), "0.16");
    EXPECT_EQ(rules.set("0.16", {}, 2, true, {}), "4.16");
    EXPECT_EQ(rules.set("0.3(12)", {}, 9, true, {}), "0.3(13)");
}

} // namespace
} // namespace grundyscope
