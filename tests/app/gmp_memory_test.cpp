#include "app/cli/gmp_memory.h"

#include <gmock/gmock.h>
#include <gmp.h>

#include <cstddef>
#include <limits>

namespace grundyscope {
namespace {

void askGmpForTooMuch()
{
    exitWhenExactNumbersLackMemory();
    void* (*allocate)(std::size_t) = nullptr;
    mp_get_memory_functions(&allocate, nullptr, nullptr);
    allocate(std::numeric_limits<std::size_t>::max() / 2);
}

TEST(GmpMemoryDeathTest, RunningOutIsAMessageAndNoAbort)
{
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
    GTEST_SKIP() << "the sanitizer ends the program before malloc can fail";
#endif
#endif
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(askGmpForTooMuch(), testing::ExitedWithCode(1), "not enough memory");
}

} // namespace
} // namespace grundyscope
