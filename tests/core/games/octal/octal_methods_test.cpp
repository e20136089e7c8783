#include "core/games/octal/octal_computation.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_octal.h"

#include <gmock/gmock.h>

#include <set>
#include <thread>

namespace grundyscope {
namespace {

using octal::SplitMethod;

/// One method, with no help from a period, and on all cores from the start.
octal::SplitTuning forced(SplitMethod method)
{
    return {.method = method, .copiesPeriod = false, .firstSharedSearch = 200, .shortestSharedBatch = 256};
}

std::vector<Term> computed(const std::string& code, Heap lastHeap, const octal::SplitTuning& tuning = {})
{
    const OctalSnapshot known = OctalComputation(parseOctalCode(code), tuning).extendTo(lastHeap);
    return termsOf(*known.termsUpTo(lastHeap), {0, lastHeap});
}

std::string octalDigits(int number, int count)
{
    std::string digits;
    for (; count > 0; --count, number /= 8) digits.insert(digits.begin(), static_cast<char>('0' + number % 8));
    return digits;
}

TEST(OctalMethods, EveryCodeOfThreeDigitsAgreesWithTheDefinition)
{
    // The sparse method begins at heap 257, and this takes it past the end of a tile and of a block.
    constexpr int lastHeap = 530;
    for (int number = 0; number < 1024; ++number) {
        const brute::Octal game{(number < 512 ? "0" : "4") + octalDigits(number, 3)};
        const std::vector<Term> expected = game.values(lastHeap);
        ASSERT_EQ(computed(game.text(), lastHeap), expected) << game.text();
        ASSERT_EQ(computed(game.text(), lastHeap, forced(SplitMethod::Search)), expected) << game.text();
        ASSERT_EQ(computed(game.text(), lastHeap, forced(SplitMethod::Sparse)), expected) << game.text();
    }
}

TEST(OctalMethods, RepeatingCodesAgreeWithTheDefinition)
{
    constexpr int lastHeap = 70;
    for (int number = 0; number < 1024; ++number) {
        const std::string digits = octalDigits(number, 3);
        const std::size_t fixed = number % 3;
        const brute::Octal game{(number < 512 ? "0" : "4") + digits.substr(0, fixed), digits.substr(fixed),
                                number >= 512 && number % 5 == 0};
        const std::vector<Term> expected = game.values(lastHeap);
        ASSERT_EQ(computed(game.text(), lastHeap), expected) << game.text();
    }
    for (const brute::Octal& game : {brute::Octal{"4", "3"}, {"0007", "1"}, {"06", "02"}})
        EXPECT_EQ(computed(game.text(), 3000), game.values(3000)) << game.text();
    EXPECT_EQ(computed("0.1(64)", 600), (brute::Octal{"01", "64"}.values(600)));
}

TEST(OctalMethods, LongerRunsAgreeWithTheDefinition)
{
    constexpr int lastHeap = 6000;
    for (const brute::Octal& game : {brute::Octal{"06"},
                                     {"0007"},
                                     {"0127"},
                                     {"0106"},
                                     {"0376"},
                                     {"4", "", true},
                                     {"401", "", true},
                                     {"0" + std::string(40, '0') + "26"}}) {
        const std::vector<Term> expected = game.values(lastHeap);
        EXPECT_EQ(computed(game.text(), lastHeap), expected) << game.text();
        EXPECT_EQ(computed(game.text(), lastHeap, forced(SplitMethod::Search)), expected) << game.text();
        EXPECT_EQ(computed(game.text(), lastHeap, forced(SplitMethod::Sparse)), expected) << game.text();
    }
}

TEST(OctalMethods, ARareHeapMayFallAnywhereInABlock)
{
    std::set<Heap> places;
    for (const brute::Octal& game : {brute::Octal{"0014"}, {"0064"}, {"0007"}, {"004"}, {"0104"}, {"0172"}}) {
        constexpr int lastHeap = 2100;
        const std::vector<Term> expected = game.values(lastHeap);
        ASSERT_EQ(computed(game.text(), lastHeap, forced(SplitMethod::Sparse)), expected) << game.text();

        octal::ValueCounts counts;
        counts.add(1, std::span(expected).subspan(1));
        const SparseMask mask = counts.bestMask(octal::Takes(parseOctalCode(game.text())));
        for (Heap heap = 500; heap <= lastHeap; ++heap)
            if (!mask.isCommon(expected[heap], heap)) places.insert(heap % 512);
    }
    EXPECT_THAT(places, testing::IsSupersetOf({0, 1, 31, 32, 100, 255, 256, 511}));
}

TEST(OctalMethods, SmallTablesChangeNothing)
{
    // The last rare heap of this game is 82,860, which lies beyond the smallest window.
    constexpr Heap lastHeap = 90'000;
    EXPECT_EQ(computed("grundy", lastHeap, {.planeBytes = 0, .bitmapBytes = 0}), computed("grundy", lastHeap));
}

TEST(OctalMethods, ValuesMayOutgrowSixteenBits)
{
    const std::vector<Term> nim = computed("0.(3)", 70'000);
    for (Term heap = 0; heap < nim.size(); ++heap) ASSERT_EQ(nim[heap], heap);

    for (const brute::Octal& game : {brute::Octal{"06"}, {"0007"}, {"4", "3"}, {"01", "64"}})
        for (const SplitMethod method : {SplitMethod::Search, SplitMethod::Sparse}) {
            octal::SplitTuning tuning = forced(method);
            tuning.narrowBelow = 24;
            EXPECT_EQ(computed(game.text(), 600, tuning), game.values(600)) << game.text();
        }
}

// From Winning Ways, Gangolli and Plambeck, and Flammenkamp's tables.
TEST(OctalPeriod, IsThePublishedOne)
{
    for (const auto& [code, length, start] : {std::tuple{"0.77", 12, 71},
                                              {"0.137", 34, 52},
                                              {"0.156", 349, 3'479},
                                              {"0.127", 4, 46'578},
                                              {"0.16", 149'459, 105'351},
                                              {"0.56", 144, 326'640}}) {
        const OctalSnapshot known = OctalComputation(parseOctalCode(code)).extendTo(1'000'000'000);
        ASSERT_TRUE(known.period) << code;
        EXPECT_EQ(known.period->length, length) << code;
        EXPECT_EQ(known.period->start, start) << code;
    }
}

TEST(OctalPeriod, IsProvedFromExactlyTheHeapsThatTheTheoremNeeds)
{
    // For Kayles the last is 2·71 + 2·12 + 2 − 1.
    OctalComputation computation(parseOctalCode("0.77"));
    EXPECT_FALSE(computation.extendTo(166).period);
    EXPECT_TRUE(computation.extendTo(167).period);
}

TEST(OctalPeriod, IsNotClaimedOutsideTheTheorem)
{
    for (const char* code : {"0.(3)", "4!.7"})
        EXPECT_FALSE(OctalComputation(parseOctalCode(code)).extendTo(2000).period) << code;
}

TEST(OctalComputation, GoesOnAfterEachStop)
{
    for (const char* code : {"0.6", "0.007", "0.1(64)"}) {
        constexpr Heap lastHeap = 9000;
        OctalComputation computation(parseOctalCode(code));
        int stops = 0;
        while (computation.snapshot().computed->size() <= lastHeap) {
            std::stop_source stop;
            int reports = 0;
            try {
                computation.extendTo(lastHeap, Progress(stop.get_token(), [&](double) {
                                         if (++reports == 6) stop.request_stop();
                                     }));
            } catch (const Cancelled&) {
                ++stops;
            }
        }
        EXPECT_GT(stops, 3) << code;
        EXPECT_EQ(termsOf(*computation.snapshot().computed, {0, lastHeap}), computed(code, lastHeap)) << code;
    }
}

TEST(OctalComputation, ASnapshotHoldsNoGuess)
{
    constexpr Heap lastHeap = 30'000;
    const std::vector<Term> expected = computed("0.16", lastHeap, forced(SplitMethod::Search));
    OctalComputation computation(parseOctalCode("0.16"), forced(SplitMethod::Sparse));
    const auto checkSnapshot = [&] {
        const SeriesPointer terms = computation.snapshot().computed;
        const std::vector<Term> seen = termsOf(*terms, terms->indices());
        EXPECT_TRUE(std::equal(seen.begin(), seen.end(), expected.begin()));
    };
    const std::jthread watcher([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(1))) checkSnapshot();
    });
    computation.extendTo(lastHeap, Progress({}, [&](double) { checkSnapshot(); }));
}

} // namespace
} // namespace grundyscope
