#include "core/analysis/sweep/sweep_run.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <atomic>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> sweptValues(const std::string& text)
{
    return parseSweepAxis('k', text, 100).values;
}

TEST(SweepAxes, ReadRangesExactStepsAndLists)
{
    EXPECT_THAT(sweptValues("-1..2"), ElementsAre("-1", "0", "1", "2"));
    EXPECT_THAT(sweptValues("0.1..0.3:0.1"), ElementsAre("0.1", "0.2", "0.3"));
    EXPECT_THAT(sweptValues("999..1,000"), ElementsAre("999", "1000"));
    EXPECT_THAT(sweptValues("2,3,min(5,6)"), ElementsAre("2", "3", "min(5,6)"));
    EXPECT_FALSE(givesSeveralValues("min(5,6)"));
    EXPECT_FALSE(givesSeveralValues("1 ? 2 : 3"));
}

TEST(SweepAxes, RefuseWhatIsEmptyEndlessOrAmbiguous)
{
    EXPECT_THAT(errorOf([] { sweptValues("5..2"); }), HasSubstr("empty"));
    EXPECT_THAT(errorOf([] { sweptValues("1..2:0"); }), HasSubstr("step"));
    EXPECT_THAT(errorOf([] { sweptValues("1..1e18"); }), HasSubstr("100"));
    EXPECT_THAT(errorOf([] { sweptValues("1,000"); }), HasSubstr("000"));
    for (const char* text : {"1-5", "1 – 5", "1-5:2", "7,1-5"})
        EXPECT_THAT(errorOf([&] { sweptValues(text); }), HasSubstr("may be a range or a difference")) << text;
    EXPECT_THAT(sweptValues("-5,1e-3,2^4-1,(1-5)"), ElementsAre("-5", "1e-3", "2^4-1", "(1-5)"));
}

TEST(RunSweep, ReportsWhileARuleIsAtWork)
{
    std::atomic<bool> isPartWay = false;
    const Progress progress({}, [&](double fraction) { isPartWay = isPartWay || (fraction > 0 && fraction < 1); });
    const SweptRules one{{.texts = {{"max", "n/k"}}}, parseSweep(std::vector<SweptLetter>{{'k', "3"}}, 1), 3'000'000};
    runSweep(one, {[](SweptRule& rule) { rule.results(); }}, {}, progress);
    EXPECT_TRUE(isPartWay);
}

TEST(RunSweep, VisitsEachRuleOnceAndNamesTheFirstAtFault)
{
    const Sweep sweep = parseSweep(std::vector<SweptLetter>{{'k', "-2..10"}, {'m', "1,2,7"}}, 100);
    EXPECT_EQ(sweep.labelAt(4), "k = -1, m = 2");
    std::vector<std::atomic<int>> visits(sweep.size());
    const SweepLog log = runSweep({{.texts = {{"max", "m + n/k"}}}, sweep, 10}, {[&](SweptRule& rule) {
                                      ++visits[rule.index()];
                                      rule.results();
                                  }});
    for (const std::atomic<int>& count : visits) EXPECT_EQ(count, 1);
    EXPECT_EQ(log.failures, 3U);
    EXPECT_THAT(log.firstFailure->what(), testing::StartsWith("k = 0, m = 1, max"));
}

} // namespace
} // namespace grundyscope
