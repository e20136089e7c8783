#include "core/games/families.h"
#include "core/games/takes/set_typesetting.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

HeapGamePointer gameOfSet(const std::string& set)
{
    return makeGame({{.kind = "takes", .texts = {{"takes", set}}, .parameters = {{'a', {"2"}}, {'b', {"5"}}}}});
}

std::vector<Heap> takesFrom(Heap heap, const std::string& set)
{
    std::vector<Heap> takes;
    for (const Move& move : firstMovesOf(gameOfSet(set)->optionsOf(heap, heap), heap, heap)) takes.push_back(move.take);
    return takes;
}

/// The whole texts that the spellings of its refusal make. Each must be accepted.
std::vector<std::string> mendedSets(const std::string& set)
{
    std::vector<std::string> sets;
    try {
        gameOfSet(set);
    } catch (const InputError& error) {
        EXPECT_EQ(error.place().source, "takes");
        for (const std::string& spelling : error.place().spellings) {
            sets.push_back(std::string(set).replace(error.place().column - 1, error.place().length, spelling));
            EXPECT_EQ(errorOf([&] { gameOfSet(sets.back()); }), "no error") << sets.back();
        }
    }
    return sets;
}

TEST(SetReadings, ANamedOrBracketedSetIsThatSet)
{
    for (const char* set :
         {"S = {2,4,7}", "S(2,4,7)", "(2, 4, 7)", "$S=\\{2,4,7\\}$", "S = 2, 4, 7", "A := {2, 4, 7}.", "S({2,4,7})",
          "[2, 4, 7]", "\\(\\left\\{2,\\,4,\\,7\\right\\}\\)", "takes = 2, 4, 7", "S = {2, 4, 7, 9} except 9",
          "t = 2 or t = 4 or t = 7", "t = 2, 4, 7", "S(2, 4, 7, 9) except 9"})
        EXPECT_THAT(takesFrom(20, set), ElementsAre(2, 4, 7)) << set;
    EXPECT_THAT(takesFrom(20, "2 < t <= 5"), ElementsAre(3, 4, 5));
    EXPECT_THAT(takesFrom(12, "gcd(n, t) = 1"), ElementsAre(1, 5, 7, 11));
    EXPECT_THAT(takesFrom(20, "phi(t) = 4"), ElementsAre(5, 8, 10, 12));
    EXPECT_THAT(takesFrom(20, "a(b+1)"), ElementsAre(12));
}

TEST(SetReadings, AnItemThatIsNeverATakeIsRefused)
{
    for (const char* item :
         {"n^2",      "2^n",          "4n",           "n+1",         "2n-1",    "(3n^2-n)/2", "n!",
          "prime(n)", "fibonacci(n)", "floor(n*phi)", "n + sqrt(n)", "2^n - 1", "3^n - 2^n",  "3-n",
          "1/n",      "n - 1/2",      "n/phi",        "1-3",         "3.4",     "1/2",        "0",
          "-2",       "000",          "9..5",         "1.2..1.8",    "n+1..",   "n..3",       "j for j = 5..1",
          "3 < t < 2"})
        EXPECT_THAT(errorOf([&] { gameOfSet("1, " + std::string(item)); }), testing::StartsWith("takes, column 4"))
            << item;
}

TEST(SetReadings, AnItemThatIsATakeSomewhereStays)
{
    for (const char* set : {"n",
                            "n/2",
                            "n-1000",
                            "5000",
                            "n/10^6",
                            "2n-5",
                            "(n-1000)^2 + 1",
                            "n^2 - 100000n",
                            "sqrt(n)",
                            "n^2 % 7",
                            "(n+1)/2",
                            "n*sin(pi/6)",
                            "n == 9000 ? 3 : 0",
                            "a - b",
                            "a*n",
                            "b..a",
                            "n/2..n/3 + 9",
                            "1..n except 0, 9..5",
                            "1, 2, 5..",
                            "1, 3..",
                            "1, 2, 3..",
                            "1, 3, 5..n",
                            "[1, 2]",
                            "1..n\\2",
                            "t != 2, 2",
                            "isprime(t), issquare(t)",
                            "{}"})
        EXPECT_EQ(errorOf([&] { gameOfSet(set); }), "no error") << set;
}

TEST(SetReadings, ARefusalSpellsWhatWasMeant)
{
    EXPECT_THAT(mendedSets("1, n^2"), ElementsAre("1, j^2 for j = 1.."));
    EXPECT_THAT(mendedSets("a(n) = n*(n+1)/2"), ElementsAre("j*(j+1)/2 for j = 1.."));
    EXPECT_THAT(errorOf([] { gameOfSet("2^k"); }), testing::HasSubstr("2^k for k = 1.."));
    EXPECT_THAT(mendedSets("2n+1"), ElementsAre("2j+1 for j = 0..", "2j+1 for j = 1.."));
    EXPECT_THAT(mendedSets("fibonacci(n)"), ElementsAre("fibonacci(j) for j = 2.."));
    EXPECT_THAT(mendedSets("t % 2"), ElementsAre("t % 2 = 0", "t % 2 != 0"));
    EXPECT_THAT(mendedSets("1, isprime(t), t < 9"), ElementsAre("1, isprime(t) and t < 9", "1, isprime(t) or t < 9"));
    EXPECT_THAT(errorOf([] { gameOfSet("t != 2, 3"); }), testing::HasSubstr("except 2, 3"));
    EXPECT_THAT(errorOf([] { gameOfSet("1, 2.000"); }), testing::HasSubstr("thousands"));
    EXPECT_THAT(mendedSets("1..n except 2-4"), ElementsAre("1..n except 2..4"));
    EXPECT_THAT(mendedSets("1..n \\ 4"), ElementsAre("1..n except 4"));
    EXPECT_THAT(mendedSets("1-3, 7"), ElementsAre("1..3, 7"));
    EXPECT_THAT(mendedSets("1, 3.4"), ElementsAre("1, 3, 4", "1, 3..4"));
    EXPECT_THAT(mendedSets("isprime(n)"), ElementsAre("isprime(t)"));
    EXPECT_THAT(mendedSets("1,3,5.."), ElementsAre("1 + 2j for j = 0..", "1,3,5..inf"));
    EXPECT_THAT(mendedSets("1,3,9.."), ElementsAre("3^j for j = 0..", "1,3,9..inf"));
    EXPECT_THAT(mendedSets("1,4,9,16.."), ElementsAre("1,4,9,16..inf"));
    EXPECT_THAT(mendedSets("[1, 5]"), ElementsAre("1, 5", "1..5"));
    EXPECT_THAT(mendedSets("N except 2"), ElementsAre("1..n except 2", "n except 2"));
    for (const char* set : {"N \\ {2,3}", "N\\{2,3}", "N - {2,3}", "\\mathbb{N}\\setminus\\{2,3\\}"})
        EXPECT_THAT(mendedSets(set), ElementsAre("1..n except 2,3")) << set;
    EXPECT_THAT(mendedSets("{2, 4} \\cup {9}"), ElementsAre("2, 4, 9"));
}

TEST(SetReadings, AChainOnTheTakeIsAFiniteSet)
{
    EXPECT_EQ(gameOfSet("2 < t <= 9")->theory().provedPeriod(1000, {})->length, 3 + 9);
}

TEST(SetReadings, AreSetAsMathematics)
{
    EXPECT_EQ(typeset(TakeSet("S(1, 3..5, 9)")), "{1, 9} ∪ {<i>t</i> : 3 ≤ <i>t</i> ≤ 5}");
    EXPECT_EQ(typeset(TakeSet("j^2 for j = 1.. except 4")), "{<i>j</i><sup>2</sup> : <i>j</i> ≥ 1}, except {4}");
}

} // namespace
} // namespace grundyscope
