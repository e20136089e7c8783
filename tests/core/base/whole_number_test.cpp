#include "core/base/whole_number.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <limits>

namespace grundyscope {
namespace {

using testing::HasSubstr;

TEST(WholeNumber, ReadsAMillionAsPeopleTypeIt)
{
    for (const char* text : {"1000000", "1e6", "1E+6", "10^6", "10**6", "10⁶", "1,000,000", "1_000_000", "1 000 000",
                             "1\u202F000\u202F000", " 1000000.00\t", "0.1e7", "+1000000", "10000000e-1", "1000^2"})
        EXPECT_EQ(parseLastHeap(text), 1'000'000) << text;
}

TEST(WholeNumber, RefusesWhatIsNotWhole)
{
    for (const char* text : {"", "2.5", "1e-1", "1,5", "10,00", "0,500", "1234,567", "1e", "10^", "x", "3 4", "--1"})
        EXPECT_THAT(errorOf([&] { parseLastHeap(text); }), HasSubstr("N must be a whole number")) << text;
}

TEST(WholeNumber, NamesTheLimitThatIsPassed)
{
    for (const char* text : {"1000000001", "1e12", "1e99999999999999999999", "99^99", "18446744073709551617"})
        EXPECT_THAT(errorOf([&] { parseLastHeap(text); }), HasSubstr("at most 1,000,000,000")) << text;
    EXPECT_THAT(errorOf([] { parseLastHeap("−1"); }), HasSubstr("at least 0"));
}

TEST(WholeNumber, CoversSixtyFourBits)
{
    using Range = std::numeric_limits<std::int64_t>;
    const auto parse = [](const char* text) { return parseWholeNumber(text, "it", Range::min(), Range::max()); };
    EXPECT_EQ(parse("9223372036854775807"), Range::max());
    EXPECT_EQ(parse("-2^63"), Range::min());
    EXPECT_THROW(parse("2^63"), InputError);
    EXPECT_THROW(parse("-9223372036854775809"), InputError);
}

TEST(WholeNumber, ReadsAPowerWithAnOffset)
{
    using Range = std::numeric_limits<std::int64_t>;
    const auto parse = [](const char* text) { return parseWholeNumber(text, "it", Range::min(), Range::max()); };
    EXPECT_EQ(parse("2^63-1"), Range::max());
    EXPECT_EQ(parse("2⁶³−1"), Range::max());
    EXPECT_EQ(parse("10^6+1,000"), 1'001'000);
    for (const char* text : {"9e18-1", "9E+18-1", "9*10^18-1", "9·10¹⁸−1", "9×10**18-1"})
        EXPECT_EQ(parse(text), 8'999'999'999'999'999'999) << text;
    for (const char* text : {"2^62+2^62", "99*10^18", "2^63+1", "2^64-5"})
        EXPECT_THAT(errorOf([&] { parse(text); }), HasSubstr("at most"));
    for (const char* text : {"-2^3+1", "2^3-", "2^3-1-1", "2^63-99999999999999999999", "8-1", "3*4"})
        EXPECT_THAT(errorOf([&] { parse(text); }), HasSubstr("must be a whole number")) << text;
}

TEST(WholeNumber, APointInNMayMarkThousands)
{
    EXPECT_THAT(errorOf([] { parseLastHeap("10.000"); }), HasSubstr("thousands"));
    EXPECT_EQ(parseLastHeap("10.0"), 10);
}

TEST(WholeNumber, WritesCommasAndPlurals)
{
    EXPECT_EQ(withCommas(999), "999");
    EXPECT_EQ(withCommas(-100'000), "-100,000");
    EXPECT_EQ(counted(1, "heap"), "1 heap");
    EXPECT_EQ(counted(1'234'567, "heap"), "1,234,567 heaps");
}

} // namespace
} // namespace grundyscope
