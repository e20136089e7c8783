#include "core/games/families.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(Families, AreFoundByKindByKeysAndByAWordOfTheirOwn)
{
    EXPECT_THAT(errorOf([] { familyOf({.kind = "chess"}); }), testing::HasSubstr("is no kind of game"));
    EXPECT_EQ(familyWith({"max", "takes"})->kind, "takes");
    EXPECT_EQ(familyWith({"max", "octal"}), nullptr);
    EXPECT_EQ(kindCalledFor({.texts = {{"max", "2*last"}}}), "last");
    EXPECT_EQ(kindCalledFor({.texts = {{"max", "2*n"}}}), "formula");
}

TEST(Families, OnlyWhatIsInForceMakesAGameDiffer)
{
    const RuleInput rule{.texts = {{"max", "n/k"}}, .parameters = {{'k', {}}}};
    RuleInput other = rule;
    other.parameters['k'].most = "99";
    other.setScript("unused");
    EXPECT_TRUE(sameGame(rule, other));

    other.edits = Edits().with({{Bound::Max, 5, 1}});
    EXPECT_FALSE(sameGame(rule, other));
    EXPECT_TRUE(sameButForEdits(rule, other));
    EXPECT_TRUE(sameGame({.kind = "octal"}, {.kind = "octal", .edits = other.edits}));

    other.parameters['k'].value = "3";
    EXPECT_FALSE(sameButForEdits(rule, other));
    EXPECT_EQ(describe(other), "max = n/k, k = 3, 1 edit");
}

TEST(Families, AWrongTextHidesItsLettersButNotThoseOfOthers)
{
    const UsedLetters used = lettersOf({.texts = {{"min", "a + b"}, {"max", "(k"}}});
    EXPECT_THAT(used.letters, testing::ElementsAre('a', 'b'));
    EXPECT_FALSE(used.isComplete);
}

TEST(HeapGame, CutsItsOptionsShortButKnowsEveryMove)
{
    const HeapGamePointer game = makeGame({{.kind = "takes", .texts = {{"takes", "issquare(t)"}}}});
    EXPECT_TRUE(game->optionsOf(100, 9).hasMore);
    EXPECT_FALSE(game->optionsOf(100, 10).hasMore);
    EXPECT_TRUE(game->allows({0, 81}, 100));
    EXPECT_FALSE(game->allows({0, 80}, 100));
    EXPECT_THAT(errorOf([&] { game->valuesForPlay({.largestHeap = 501, .largestTable = 500}, {}); }),
                testing::HasSubstr("at most 500, not 501: no period is proved"));
}

} // namespace
} // namespace grundyscope
