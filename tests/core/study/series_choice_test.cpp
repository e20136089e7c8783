#include "core/sequence/series/stored_series.h"
#include "core/study/series_choice.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>
#include <gmpxx.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

/// By the definition, from a plain table of values.
std::vector<std::string> heapsIn(const std::vector<Term>& g, SeriesChoice choice)
{
    std::vector<std::string> heaps;
    std::set<Term> seen;
    for (std::size_t heap = 0; heap < g.size(); ++heap)
        if (choice.series == TermSeries::First ? seen.insert(g[heap]).second : g[heap] == choice.value)
            heaps.push_back(std::to_string(heap));
    return heaps;
}

void expectHeapsBeyondN(const RuleInput& rule, const std::vector<SeriesChoice>& choices, const brute::Allows& allows)
{
    const std::vector<Term> g = brute::normalValues(700, allows);
    const ResultsPointer few = computeResults(rule, 2, {});
    for (const SeriesChoice choice : choices) {
        const std::vector<std::string> expected = heapsIn(g, choice);
        EXPECT_EQ(firstHeapsOf(*few, choice, std::ssize(expected)), expected)
            << describe(rule) << ": " << nameOfTerm(choice);
    }
}

TEST(SeriesBeyondN, AgreeWithTheDefinition)
{
    const std::vector<SeriesChoice> all{{TermSeries::Zeros}, {TermSeries::First}, {TermSeries::Heaps, 5}};
    expectHeapsBeyondN({.texts = {{"max", "n/3"}}}, all, [](Heap n, Heap t) { return 3 * t <= n; });
    expectHeapsBeyondN({.texts = {{"max", "(2n-30)/7"}}}, all, [](Heap n, Heap t) { return 7 * t <= 2 * n - 30; });
    expectHeapsBeyondN({.texts = {{"max", "n/2+9"}}}, all, [](Heap n, Heap t) { return 2 * t <= n + 18; });
    expectHeapsBeyondN({.texts = {{"max", "n/sqrt(7)"}}}, all, [](Heap n, Heap t) { return 7 * t * t <= n * n; });
    expectHeapsBeyondN({.texts = {{"min", "n/3"}}}, {{TermSeries::First}}, [](Heap n, Heap t) { return 3 * t >= n; });
    expectHeapsBeyondN({.texts = {{"min", "n/3"}, {"max", "2n/3"}}}, {{TermSeries::Zeros}},
                       [](Heap n, Heap t) { return 3 * t >= n && 3 * t <= 2 * n; });
    expectHeapsBeyondN({.kind = "takes", .texts = {{"takes", "2, 4, 7"}}},
                       {{TermSeries::Zeros}, {TermSeries::Heaps, 3}},
                       [](Heap, Heap t) { return t == 2 || t == 4 || t == 7; });
}

TEST(SeriesBeyondN, HaveAnySize)
{
    const auto lastLosingHeap = [](const RuleInput& rule) {
        return firstHeapsOf(*computeResults(rule, 9, {}), {TermSeries::Zeros}, 300).back();
    };
    mpz_class fibonacci;
    EXPECT_EQ(lastLosingHeap({.texts = {{"max", "n/2"}}}), mpz_class((mpz_class(1) << 299) - 1).get_str());
    mpz_fib_ui(fibonacci.get_mpz_t(), 300);
    EXPECT_EQ(lastLosingHeap({.kind = "last", .texts = {{"max", "2*last"}}}), fibonacci.get_str());
    mpz_fib_ui(fibonacci.get_mpz_t(), 301); // OEIS A000071.
    EXPECT_EQ(lastLosingHeap({.texts = {{"max", "floor((n+3)/phi^2)-1"}}}), mpz_class(fibonacci - 1).get_str());
}

TEST(SeriesBeyondN, FollowAPeriodInClosedForm)
{
    const std::vector<SeriesChoice> choices{{TermSeries::First}, {TermSeries::Zeros}, {TermSeries::Heaps, 2}};
    expectHeapsBeyondN({.texts = {{"max", "n - 3"}}}, choices, [](Heap n, Heap take) { return take <= n - 3; });
    expectHeapsBeyondN({.texts = {{"min", "4"}, {"max", "n - 2"}}}, choices,
                       [](Heap n, Heap take) { return take >= 4 && take <= n - 2; });
    expectHeapsBeyondN({.texts = {{"min", "3"}, {"max", "7"}}}, {choices[0], choices[1], {TermSeries::Heaps, 3}},
                       [](Heap, Heap take) { return take >= 3 && take <= 7; });
    expectHeapsBeyondN({.texts = {{"min", "n - 1"}}}, choices, [](Heap n, Heap take) { return take >= n - 1; });
    EXPECT_EQ(firstHeapsOf(*computeResults({.texts = {{"max", "1e18"}}}, 9, {}), {TermSeries::Zeros}, 11).back(),
              "10000000000000000010");
    EXPECT_THAT(
        errorOf([] { firstHeapsOf(*computeResults({.texts = {{"min", "4"}}}, 9, {}), {TermSeries::Zeros}, 5); }),
        HasSubstr("only 4 heaps have the value 0"));
}

TEST(SeriesBeyondN, FollowTheSaltusOfLaskersNim)
{
    // g(4k + 3) = 4k + 4 and g(4k + 4) = 4k + 3 (Winning Ways).
    const ResultsPointer lasker = computeResults({.kind = "octal", .texts = {{"octal", "4.(3)"}}}, 2, {});
    EXPECT_THAT(firstHeapsOf(*lasker, {TermSeries::Heaps, 1000}, 1), testing::ElementsAre("999"));
    EXPECT_EQ(firstHeapsOf(*lasker, {TermSeries::First}, 300).back(), "299");
}

TEST(SeriesBeyondN, AreRefusedWhereNoTheoremGivesThem)
{
    const auto faultOf = [](const RuleInput& rule, SeriesChoice choice) {
        return errorOf([&] { firstHeapsOf(*computeResults(rule, 50, {}), choice, 40); });
    };
    EXPECT_THAT(
        faultOf({.texts = {{"max", "n/2"}}, .edits = Edits().with({{Bound::Max, 900, 1}})}, {TermSeries::Zeros}),
        HasSubstr("raise N"));
    EXPECT_THAT(faultOf({.texts = {{"max", "n/2"}}, .variant = Variant::Pass}, {TermSeries::Zeros}),
                HasSubstr("raise N"));
    EXPECT_THAT(faultOf({.texts = {{"max", "3"}}}, {TermSeries::Heaps, 9}), HasSubstr("no heap has the value 9"));
}

TEST(SeriesChoices, TheArrayEndsWithItsLastWholeAntidiagonal)
{
    // Under n/2, value 0 is at 0, 1, 3, 7, 15, value 1 at 2, 5, 11, 23, value 2 at 4, 9, and value 3 at 6.
    const SeriesPointer array = seriesOf(*computeResults({.texts = {{"max", "n/2"}}}, 22, {}), {TermSeries::Array});
    EXPECT_THAT(termsOf(*array, array->indices()), testing::ElementsAre(0, 1, 2, 3, 5, 4, 7, 11, 9, 6));
}

} // namespace
} // namespace grundyscope
