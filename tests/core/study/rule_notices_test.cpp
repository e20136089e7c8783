#include "core/families/bounded/rule_notices.h"
#include "core/families/families.h"
#include "core/study/results.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(RuleNotices, NameThePlaceAndTheCure)
{
    const Notices notices = noticesOfFormulas({.min = "n*30%+1", .max = "n - phi(n)"});
    ASSERT_EQ(notices.size(), 2);
    EXPECT_THAT(notices[0].text(), testing::StartsWith("min, column 5"));
    EXPECT_THAT(notices[1].text(), testing::AllOf(testing::StartsWith("max, column 5"), testing::HasSubstr("totient")));
    EXPECT_EQ(noticesOfFormulas({.max = "n/k", .parameters = {{'k', {"pi(9)"}}}}).size(), 1);
    EXPECT_THAT(noticesOfFormulas({.min = "pi(n", .max = "phi*(n%7+1)"}), testing::IsEmpty());
}

TEST(RuleNotices, ASequenceWithoutItsForIsNamed)
{
    const auto setOf = [](const std::string& takes) {
        return RuleInput{.kind = "takes", .parameters = {{'j', {"2"}}}, .otherTexts = {{"takes", takes}}};
    };
    RuleInput squares = setOf("j^2");
    ASSERT_EQ(noticesOfTexts(squares).size(), 1);
    EXPECT_THAT(noticesOfTexts(squares)[0].text(), testing::HasSubstr("j^2 for j = 1.."));
    EXPECT_EQ(computeResults(squares, 9, {})->g()->at(4), 1);
    squares.parameters.clear();
    EXPECT_THAT(errorOf([&] { makeGame({squares}); }), testing::HasSubstr("j^2 for j = 1.."));
    for (const char* meant : {"j", "1, j+1", "j^2 for j = 1..", "1..j"})
        EXPECT_THAT(noticesOfTexts(setOf(meant)), testing::IsEmpty()) << meant;
}

} // namespace
} // namespace grundyscope
