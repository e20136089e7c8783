#include "core/games/octal/code_words.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(OctalCode, ReadsEverySpelling)
{
    for (const auto& [typed, written] : {std::pair{"0.77", "0.77"},
                                         {".77", "0.77"},
                                         {" 0·77\n", "0.77"},
                                         {"\u00A00. 7 7", "0.77"},
                                         {"4.7", "4.7"},
                                         {"4", "4.0"},
                                         {"4.", "4.0"},
                                         {"0.3(12)", "0.3(12)"},
                                         {"0.3[12]", "0.3(12)"},
                                         {"grundy", "4!.0"},
                                         {"Grundy", "4!.0"},
                                         {"4!.0", "4!.0"},
                                         {"0.700", "0.700"}})
        EXPECT_EQ(textOf(parseOctalCode(typed)), written) << typed;
}

TEST(OctalCode, NamesAFaultWithItsPlace)
{
    for (const auto& [typed, column, words] : {std::tuple{"0.78", 4, "8, in place 2 after the point"},
                                               std::tuple{"0.3F", 4, "hexadecimal"},
                                               {"0·3(19)", 6, "9, in place 3"},
                                               {"", 1, "is needed"},
                                               {".", 2, "must follow the point"},
                                               {"77", 1, "needs its point"},
                                               {"077", 1, "needs its point"},
                                               {"1.7", 1, "only 0 or 4"},
                                               {"0,77", 2, "not a comma"},
                                               {"0.7x", 4, "does not belong"},
                                               {"\u00A0a", 2, "does not belong"},
                                               {"0.333...", 6, "in brackets"},
                                               {"0.3()", 5, "digits that repeat"},
                                               {"0.3(12]", 7, "must end with"},
                                               {"0.(3)1", 6, "no digit can follow"}}) {
        try {
            parseOctalCode(typed);
            ADD_FAILURE() << typed;
        } catch (const InputError& error) {
            EXPECT_THAT(error.reason(), HasSubstr(words)) << typed;
            EXPECT_EQ(error.place().column, column) << typed;
        }
    }
    EXPECT_THAT(errorOf([] { parseOctalCode("0." + std::string(201, '7')); }), HasSubstr("up to 200 digits"));
}

TEST(OctalCode, EqualGamesHaveOneShortestForm)
{
    for (const auto& [typed, shortest] : {std::pair{"0.770", "0.77"},
                                          {"0.7(00)", "0.7"},
                                          {"0.3(33)", "0.(3)"},
                                          {"0.312(1212)", "0.3(12)"},
                                          {"0.32(12)", "0.3(21)"},
                                          {"0.000", "0.0"}})
        EXPECT_EQ(textOf(shortestForm(parseOctalCode(typed))), shortest);
}

TEST(OctalCode, ATableOfBoxesWritesItBack)
{
    OctalCode code = parseOctalCode("0.77");
    code.digits[0].twoHeaps = false;
    code.digits.push_back({.nothing = true, .twoHeaps = true});
    code.freeSplit = FreeSplit::Any;
    EXPECT_EQ(textOf(code), "4.375");
}

TEST(OctalCode, IsSaidInWords)
{
    const auto said = [](const char* code) { return sentenceOf(parseOctalCode(code)); };
    EXPECT_EQ(said("0.77"), "A move takes 1 or 2 counters and leaves nothing, one heap or two heaps.");
    EXPECT_EQ(said("0.16"),
              "A move takes 1 counter and leaves nothing; or takes 2 counters and leaves one heap or two heaps.");
    EXPECT_EQ(said("4.(3)"),
              "A move splits a heap in two; or takes 1 or more counters and leaves nothing or one heap.");
    EXPECT_EQ(said("grundy"), "A move splits a heap into two of different sizes.");
    EXPECT_EQ(said("0.222202"), "A move takes 1 to 4 or 6 counters and leaves one heap.");
    EXPECT_THAT(said("0.3(12)"), AllOf(HasSubstr("2, 4, 6, … counters"), HasSubstr("3, 5, 7, … counters")));
    EXPECT_EQ(said("0.0"), "No move is allowed.");
}

} // namespace
} // namespace grundyscope
