#include "core/base/memory.h"
#include "core/base/system_memory.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <limits>
#include <string>

namespace grundyscope {
namespace {

class ControlGroups : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(root); }

    void write(const std::string& name, const std::string& text) const
    {
        std::filesystem::create_directories((root / name).parent_path());
        std::ofstream(root / name) << text;
    }

    const std::filesystem::path root = testing::TempDir() + "control_groups_" + std::to_string(getpid());
};

TEST_F(ControlGroups, VersionOneLimitsMemory)
{
    write("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/jobs/17\n0::/\n");
    write("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1\n");
    write("sys/fs/cgroup/memory/jobs/17/memory.limit_in_bytes", "9223372036854771712\n");
    write("sys/fs/cgroup/memory/jobs/memory.limit_in_bytes", "1000\n");
    write("sys/fs/cgroup/memory/jobs/memory.stat", "cache 500\nrss 1\ntotal_rss 300\n");
    EXPECT_EQ(memoryLeftInControlGroups(root), 700);
}

TEST_F(ControlGroups, VersionTwoLimitsMemoryAlsoAtTheTop)
{
    write("proc/self/cgroup", "0::/a\n");
    write("sys/fs/cgroup/a/memory.max", "max\n");
    EXPECT_EQ(memoryLeftInControlGroups(root), std::numeric_limits<std::size_t>::max());
    write("sys/fs/cgroup/memory.max", "1000\n");
    write("sys/fs/cgroup/memory.stat", "anon 100\n");
    EXPECT_EQ(memoryLeftInControlGroups(root), 900);
}

TEST(MemoryLimits, TheLimitOnDataCounts)
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmData:";) {
    }
    std::size_t usedKibibytes = 0;
    ASSERT_TRUE(status >> usedKibibytes);

    constexpr std::size_t room = std::size_t{64} << 20;
    rlimit before{};
    getrlimit(RLIMIT_DATA, &before);
    const rlimit tight{usedKibibytes * 1024 + room, before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_DATA, &tight), 0);
    if (rlimit now{}; getrlimit(RLIMIT_DATA, &now) == 0 && now.rlim_cur != tight.rlim_cur)
        GTEST_SKIP() << "qemu accepts the limit, but does not set it";
    const std::size_t available = availableMemory();
    setrlimit(RLIMIT_DATA, &before);
    EXPECT_THAT(available, testing::AllOf(testing::Gt(room / 2), testing::Lt(2 * room)));
}

} // namespace
} // namespace grundyscope
