#include "core/base/memory.h"

#include <gtest/gtest.h>

#include <thread>

namespace grundyscope {
namespace {

/// Whether a new thread that lets go of pages hands them back itself.
bool releasesItself(bool asksNotTo)
{
    std::thread::id releaser;
    std::thread::id owner;
    std::thread([&] {
        owner = std::this_thread::get_id();
        if (asksNotTo) releasePagesElsewhere();
        releasePages({&releaser, [&](void*) { releaser = std::this_thread::get_id(); }});
        awaitReleasedPages();
        EXPECT_NE(releaser, std::thread::id());
    }).join();
    return releaser == owner;
}

TEST(PageRelease, OnlyAThreadThatAsksIsSparedTheWork)
{
    EXPECT_TRUE(releasesItself(false));
    EXPECT_FALSE(releasesItself(true));
}

} // namespace
} // namespace grundyscope
