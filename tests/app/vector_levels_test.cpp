#include "tests/support/program.h"

#include <gtest/gtest.h>

namespace {

// The core's tests check the widest level that the processor has against the brute force.
TEST(VectorLevels, AllGiveTheSameTerms)
{
    const Program program;
    for (const auto& [min, max] : {std::pair{"1", "n/phi"},
                                   {"n/2", "n"},
                                   {"1 + n%5", "(n^2 % 1009) * n/1009"},
                                   {"popcount(n)", "n*abs(sin(n/40))/2 + xor(n, 5) % sqrt(n)"}}) {
        const QStringList arguments{"terms", "--min", min, "--max", max, "-n", "30000", "--format", "csv"};
        const Program::Outcome widest = program.run(arguments);
        ASSERT_EQ(widest.exit, 0) << widest.err;

        for (const char* level : {"baseline", "avx2"}) {
            qputenv("GRUNDYSCOPE_VECTORS", level);
            EXPECT_TRUE(program.run(arguments).out == widest.out) << level << " on " << max;
            qunsetenv("GRUNDYSCOPE_VECTORS");
        }
    }
}

} // namespace
