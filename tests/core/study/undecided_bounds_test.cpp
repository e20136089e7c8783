#include "core/study/results.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusalOf(const RuleInput& input, Heap lastHeap = 300)
{
    return errorOf([&] { computeResults(input, lastHeap, {}); });
}

Bounds boundsAt(const RuleInput& input, Heap heap)
{
    return computeResults(input, heap, {})->game()->offers().bounds->at(heap);
}

TEST(UndecidedBounds, EverydayIdentitiesAndTinyDifferencesAreDecided)
{
    for (const char* max : {"n^(1/3)", "log(n, 5)", "log(n)/log(10)", "2^log2(n)/2", "sqrt(n)^2/2", "n*sin(pi/6)",
                            "6asin(1/2)/pi", "ln(e^n)/2", "(n/phi + n/phi^2)/2", "ceil(2+exp(-9n))"})
        EXPECT_NO_THROW(computeResults({.texts = {{"max", max}}}, 300, {})) << max;
    EXPECT_EQ(boundsAt({.texts = {{"max", "3-exp(-2000)"}}}, 9).max, 2);
    EXPECT_EQ(boundsAt({.texts = {{"max", "3(sin(1)^2 + cos(1)^2) - exp(-2000)"}}}, 9).max, 2);
}

TEST(UndecidedBounds, AreRefusedAtTheFirstHeapWhereTheyMatter)
{
    for (const char* max : {"5(sin(n)^2 + cos(n)^2)", "floor(5(sin(1)^2 + cos(1)^2))"}) {
        EXPECT_EQ(boundsAt({.texts = {{"max", max}}}, 4).max, 4);
        EXPECT_THAT(refusalOf({.texts = {{"max", max}}}),
                    AllOf(HasSubstr("undecided at n = 5:"), HasSubstr("edit that cell")));
        EXPECT_THAT(refusalOf({.texts = {{"max", max}}, .edits = Edits().with({{Bound::Max, 5, 2}})}),
                    HasSubstr("n = 6:"));
    }
    EXPECT_THAT(refusalOf({.texts = {{"max", "n*k/7"}}, .parameters = {{'k', {"sin(1)^2 + cos(1)^2"}}}}),
                HasSubstr("n = 7:"));
    EXPECT_THAT(refusalOf({.texts = {{"min", "5(sin(n)^2 + cos(n)^2)"}}}), HasSubstr("n = 5:"));
}

TEST(UndecidedBounds, TheRefusalNamesTheComparison)
{
    EXPECT_THAT(refusalOf({.texts = {{"max", "1 + (sin(n)^2 < 1 - cos(n)^2 ? 2 : 3)"}}}),
                AllOf(HasSubstr("n = 4:"), HasSubstr("column 6")));
    EXPECT_THAT(refusalOf({.texts = {{"max", "sin(n)^2 < 1 - cos(n)^2 ? 1/0 : 3"}}}), HasSubstr("undecided"));
    EXPECT_THAT(refusalOf({.kind = "takes", .texts = {{"takes", "sin(t)^2 + cos(t)^2 == 1"}}}), HasSubstr("undecided"));
}

TEST(UndecidedBounds, ADoubtThatChangesNoBoundIsNoError)
{
    EXPECT_EQ(boundsAt({.texts = {{"max", "sin(n)^2 < 1 - cos(n)^2 ? 3.2 : 3.7"}}}, 20).max, 3);
    EXPECT_EQ(boundsAt({.texts = {{"max", "min(4, 9(sin(n)^2 + cos(n)^2))"}}}, 20).max, 4);
    EXPECT_EQ(boundsAt({.texts = {{"max", "2n(sin(n)^2 + cos(n)^2)"}}}, 20).max, 20);
}

} // namespace
} // namespace grundyscope
