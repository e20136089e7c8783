#include "core/formula/syntax/name_guide.h"
#include "core/formula/syntax/vocabulary.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace grundyscope::formulas {
namespace {

TEST(NameGuide, HasOneEntryForEveryFunction)
{
    for (const Function& function : allFunctions())
        EXPECT_EQ(std::ranges::count(nameGuide(), function.name, &NameEntry::name), 1) << function.name;
}

TEST(NameGuide, ListsOnlyKnownNamesWithArgumentsThatTheyTake)
{
    for (const NameEntry& entry : nameGuide()) {
        if (entry.arguments.empty()) {
            EXPECT_EQ(findConstant(entry.name), entry.name);
            continue;
        }
        const Function* function = findFunction(entry.name);
        ASSERT_NE(function, nullptr) << entry.name;
        const auto arguments = static_cast<std::size_t>(std::ranges::count(entry.arguments, ',') + 1);
        EXPECT_TRUE(function->leastArguments <= arguments && arguments <= function->mostArguments) << entry.name;
    }
}

} // namespace
} // namespace grundyscope::formulas
