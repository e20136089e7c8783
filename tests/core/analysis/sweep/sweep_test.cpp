#include "core/analysis/sweep/sweep.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <atomic>
#include <bit>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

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

TEST(Sweeps, FindEachRuleAgainHoweverItsValuesAreWritten)
{
    const Sweep sweep = parseSweep(std::vector<SweptLetter>{{'a', "0..1:1/4"}, {'b', "7,1/2,phi"}}, 100);
    ASSERT_EQ(sweep.size(), 15U);
    for (std::size_t index = 0; index < sweep.size(); ++index) EXPECT_EQ(sweep.indexOf(sweep.ruleAt({}, index)), index);
    EXPECT_EQ(sweep.indexOf({.parameters = {{'a', {.value = "3/4"}}, {'b', {.value = "0.50"}}}}), 10U);
    EXPECT_FALSE(sweep.indexOf({.parameters = {{'a', {.value = "0.6"}}, {'b', {.value = "7"}}}}));
    EXPECT_EQ(sweep.axes[0].placeOf("0.625"), 2.5);
}

TEST(SweepAxes, AFinerRangeKeepsEveryValueInView)
{
    for (const char* text : {"0.1..0.9:0.1", "0..120:12", "0..3:1/3"}) {
        const SweepAxis axis = parseSweepAxis('k', text, 100);
        const SweepAxis finer = parseSweepAxis('k', finerRange(axis, 2, 5, 40).value(), 40);
        EXPECT_GT(finer.size(), 4U);
        for (std::size_t at = 0; at < axis.size(); ++at)
            EXPECT_EQ(finer.indexOf(axis.values[at]).has_value(), at >= 2 && at <= 5) << text << ", " << at;
    }
    EXPECT_FALSE(finerRange(parseSweepAxis('k', "1..9", 100), 2, 5, 40));
}

TEST(SweepAxes, ASliderWithNoStopAtTheValueTakesTheRangeOrStretchesToTheList)
{
    const auto sliderAt = [](const char* values, const std::string& value) {
        Parameter slider{"2", "1", "20", "1"};
        setSliderTo(slider, parseSweepAxis('k', values, 100), value);
        return slider;
    };
    EXPECT_EQ(sliderAt("0..9:1/2", "7"), (Parameter{"7", "1", "20", "1"}));
    EXPECT_EQ(sliderAt("0..9:1/2", "7.5"), (Parameter{"7.5", "0", "9", "0.5"}));
    EXPECT_EQ(sliderAt("3,50,phi", "50"), (Parameter{"50", "1", "50", "1"}));
    EXPECT_EQ(sliderAt("3,50,phi", "phi"), (Parameter{"phi", "1", "20", "1"}));
}

TEST(Sweeps, HaveTwoLettersAtMostAndEachOnce)
{
    const auto errorOfSweep = [](const std::vector<SweptLetter>& letters) {
        return errorOf([&] { requireFewRules(parseSweep(letters, 100), 12); });
    };
    EXPECT_EQ(errorOfSweep({{'a', "1..3"}, {'b', "1..4"}}), "no error");
    EXPECT_THAT(errorOfSweep({{'a', "1..3"}, {'b', "1..5"}}), HasSubstr("15 rules"));
    EXPECT_THAT(errorOfSweep({{'a', "1,2"}, {'a', "3,4"}}), HasSubstr("a is swept twice"));
    EXPECT_THAT(errorOfSweep({{'a', "1,2"}, {'b', "1,2"}, {'c', "1,2"}}), HasSubstr("at most two"));
}

TEST(RunSweep, GivesEachRuleItsOwnTermsAndGoesFromCoarseToFine)
{
    for (const auto& [rows, columns] : {std::pair<Heap, Heap>(1, 1), {1, 9}, {8, 8}, {13, 5}}) {
        const std::vector<SweptLetter> letters{{'a', "1.." + std::to_string(rows)},
                                               {'b', "1.." + std::to_string(columns)}};
        std::mutex mutex;
        std::map<std::thread::id, int> coarsenessOfThread;
        std::vector<int> visits(rows * columns);
        const auto check = [&, width = columns](SweptRule& rule) {
            const std::size_t row = rule.index() / width, column = rule.index() % width;
            const Heap least = static_cast<Heap>(row) + 1, divisor = static_cast<Heap>(column) + 1;
            const auto g =
                brute::normalValues(40, [&](Heap n, Heap take) { return take >= least && take <= n / divisor; });
            const std::lock_guard lock(mutex);
            for (Heap n = 0; n <= 40; ++n) EXPECT_EQ(rule.results()->g()->at(n), g[n]) << rule.index();
            ++visits[rule.index()];
            const int coarseness = std::countr_zero(row | column);
            int& before = coarsenessOfThread.try_emplace(std::this_thread::get_id(), coarseness).first->second;
            EXPECT_LE(coarseness, std::exchange(before, coarseness));
        };
        runSweep({{.texts = {{"min", "a"}, {"max", "n/b"}}}, parseSweep(letters, 100), 40}, {check});
        EXPECT_THAT(visits, testing::Each(1));
    }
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
