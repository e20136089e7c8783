#include "core/analysis/findings/statements.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

#include <functional>
#include <utility>

namespace grundyscope {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Findings triedOn(const RuleInput& rule, Heap lastHeap = 200, std::span<const KnownRule> known = {})
{
    return findStructure(*computeResults(rule, lastHeap, {}), known, {}, ScaleSearch::Skip);
}

std::string allWordsOf(const Findings& findings)
{
    std::string words;
    for (const Statement& statement : statementsOf(findings))
        words += say("{}. {} {}\n", statement.title, statement.text, statement.reason).plain();
    return words;
}

RuleInput tableOfMax(Heap lastHeap, const std::function<Heap(Heap)>& max)
{
    std::vector<CellChange> cells;
    for (Heap n = 0; n <= lastHeap; ++n) cells.push_back({Bound::Max, n, max(n)});
    return {.edits = Edits().with(std::move(cells))};
}

TEST(GuessTrial, APeriodMustOutlastN)
{
    const auto g = brute::grundy(400, [](Heap n) { return n * n / 100'000; });
    const Findings findings = triedOn({.texts = {{"max", "n^2/1e5"}}});
    EXPECT_FALSE(findings.period);
    EXPECT_EQ(findings.periodBreaksAt, std::ranges::find(g, 1U) - g.begin());
    EXPECT_FALSE(findPeriod(*computeResults({.texts = {{"max", "n^2/1e5"}}}, 200, {})).period);

    const Findings lasting = triedOn({.kind = "takes", .texts = {{"takes", "t % 3 != 0"}}});
    EXPECT_TRUE(lasting.period);
    EXPECT_GT(lasting.testedTo, 10'000);
}

TEST(GuessTrial, AFormulaThatFailsFurtherOnIsTestedBeforeThat)
{
    EXPECT_EQ(triedOn({.texts = {{"max", "(n <= 200 ? 0 : sqrt(n)) + 0/(n - 9000)"}}}).periodBreaksAt, 201);
}

TEST(GuessTrial, RecurrencesMustOutlastN)
{
    const auto far = brute::grundy(3000, [](Heap n) { return (n + 3) / 4; }, [](Heap n) { return n / 2; });
    const Recurrences kept = triedOn({.texts = {{"min", "n/4"}, {"max", "n/2"}}}, 300).recurrences;
    EXPECT_THAT(kept.byClass, Not(IsEmpty()));
    for (const Recurrence& one : kept.byClass)
        for (Heap n = one.from; one.target(n) <= 3000; ++n)
            ASSERT_EQ(far[one.target(n)], one.factor * far[one.source(n)] + one.added(n)) << describe(one);

    for (const RuleInput& rule : {RuleInput{.texts = {{"min", "n/e"}}},
                                  {.texts = {{"min", "n/2 + sqrt(n)"}}},
                                  {.texts = {{"max", "n == 700 ? 5 : n/2"}}}})
        EXPECT_THAT(triedOn(rule).recurrences.lines(), IsEmpty()) << describe(rule);
}

TEST(GuessTrial, APeelIsTestedBeyondN)
{
    const Findings findings = triedOn({.texts = {{"min", "2"}, {"max", "n/100"}}});
    EXPECT_TRUE(findings.selfSimilarity.holds());
    EXPECT_EQ(findings.fractal, FractalVerdict::None);
    EXPECT_EQ(findings.furtherPeel.firstFailure, 201);
    for (const Statement& statement : statementsOf(findings)) EXPECT_LE(statement.heap.value_or(0), 200);
}

TEST(GuessTrial, NothingIsGuessedFromAnOpeningThatNoTermsLeave)
{
    for (const RuleInput& rule : {RuleInput{.texts = {{"min", "n/1e9"}}},
                                  {.texts = {{"min", "n/2 + 1e9"}}},
                                  {.texts = {{"min", "2"}, {"max", "n/1e9"}}},
                                  {.texts = {{"min", "2"}, {"max", "1e9 + sin(n)"}}},
                                  {.texts = {{"max", "1e9"}}, .variant = Variant::Misere},
                                  {.texts = {{"max", "max(n/1e6, 300)"}}, .variant = Variant::Misere},
                                  {.texts = {{"max", "min(n/2, 1e9)"}}, .variant = Variant::Pass},
                                  {.kind = "takes", .texts = {{"takes", "2..1e9"}}}}) {
        const Findings findings = triedOn(rule);
        EXPECT_FALSE(findings.period) << describe(rule);
        EXPECT_TRUE(findings.recurrences.empty() || findings.theorems.recurrences) << describe(rule);
        EXPECT_TRUE(findings.fractal == FractalVerdict::TooFewTerms || findings.fractal == FractalVerdict::None)
            << describe(rule);
    }
    EXPECT_FALSE(
        findStructure(*computeResults({.texts = {{"min", "2"}, {"max", "min(n/3, 1e9)"}}}, 200, {}), {}).scale);
}

TEST(GuessTrial, AMatchIsFollowedBeyondNAndHeldAgainstProofs)
{
    std::vector<KnownRule> known{KnownRule({.texts = {{"max", "n"}}})};
    known[0].sequences = {{.id = "A001477", .termsChecked = 80}};
    EXPECT_EQ(triedOn({.texts = {{"max", "500"}}}, 200, known).matches.at(0).leavesAt, 501);
    EXPECT_EQ(triedOn({.texts = {{"max", "2n"}}}, 200, known).matches.at(0).leavesAt, std::nullopt);
    EXPECT_THAT(triedOn({.texts = {{"max", "1e9"}}}, 200, known).matches, IsEmpty());
    EXPECT_THAT(triedOn({.texts = {{"max", "30"}}}, 25, known).matches, IsEmpty());
}

TEST(GuessTrial, TheKindOfRuleMustFitLargerHeaps)
{
    const auto kindOf = [](const RuleInput& rule) { return triedOn(rule).theorems.ruleClass; };
    EXPECT_EQ(kindOf({.texts = {{"min", "2"}, {"max", "500"}}}), "general");
    EXPECT_EQ(kindOf({.texts = {{"max", "n == 777 ? 1 : n/2"}}}), "general");
    EXPECT_EQ(kindOf({.texts = {{"max", "n/2"}}, .edits = Edits().with({{Bound::Max, 1'000'000'000, 1}})}), "general");
    EXPECT_EQ(kindOf({.texts = {{"min", "n/1e9"}}}), "minimum");
    EXPECT_EQ(kindOf({.texts = {{"max", "2n - 1e9"}}}), "increasing");
    EXPECT_EQ(kindOf({.texts = {{"max", "n/2"}}, .variant = Variant::Misere}), "");
}

TEST(Claims, ValuesOutOfOrderCanBeUnchangedByAPeel)
{
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        const Findings findings = triedOn({.texts = {{"max", "n/2"}}, .variant = variant});
        EXPECT_EQ(findings.fractal, FractalVerdict::Fractal);
        EXPECT_EQ(findings.fractalCertainty, Certainty::Observed);
    }
    EXPECT_THAT(allWordsOf(triedOn({.texts = {{"max", "n/2"}}, .variant = Variant::Misere})),
                HasSubstr("but for the order"));
}

TEST(Claims, ATableOverNoFormulaSaysNothingOfLargerHeaps)
{
    const Findings half = triedOn(tableOfMax(90, [](Heap n) { return n / 2; }), 90);
    EXPECT_EQ(std::pair(half.fractal, half.fractalCertainty), std::pair(FractalVerdict::Fractal, Certainty::Observed));
    EXPECT_EQ(half.testedTo, 90);
    EXPECT_THAT(half.recurrences.lines(), testing::ElementsAre("g(2n) = n", "g(2n+1) = g(n)"));
    EXPECT_EQ(triedOn(tableOfMax(90, [](Heap n) { return n; }), 90).period.value().certainty, Certainty::Observed);

    // As far as it goes, it does count.
    EXPECT_EQ(triedOn(tableOfMax(90, [](Heap n) { return n < 70 ? 3 : 4; }), 50).periodBreaksAt, 70);
}

TEST(Claims, AnEditThatRestatesTheRuleEndsNoTheorem)
{
    const auto scaleIsProved = [](std::vector<CellChange> cells) {
        return triedOn({.texts = {{"max", "2n/5"}}, .edits = Edits().with(std::move(cells))})
            .theorems.scale.has_value();
    };
    EXPECT_TRUE(scaleIsProved({{Bound::Max, 9, 3}, {Bound::Min, 9, 0}, {Bound::Max, 5'000'000'000, 2'000'000'000}}));
    EXPECT_FALSE(scaleIsProved({{Bound::Max, 9, 3}, {Bound::Max, 10, 3}}));
    EXPECT_EQ(triedOn({.texts = {{"max", "5"}}, .edits = Edits().with({{Bound::Max, 3, 9}})}).theorems.periodClosedForm,
              "n mod 6");
}

TEST(Claims, RoundedNumbersAreMarkedAndSumsHaveBrackets)
{
    EXPECT_THAT(allWordsOf(triedOn({.texts = {{"max", "n*log(2)"}}})), HasSubstr("α ≈ 0.693147 and β = 0"));
    EXPECT_THAT(allWordsOf(triedOn({.texts = {{"max", "n/2 + 10sin(pi/7)"}}})), HasSubstr("α = 1/2 and β ≈ 4.33884"));
    EXPECT_THAT(allWordsOf(triedOn({.texts = {{"max", "0.99995n"}}})), HasSubstr("slope ≈0.99995,"));
    EXPECT_THAT(allWordsOf(triedOn({.texts = {{"max", "n/sqrt(2)"}}})), HasSubstr("grow ×(2 + √2)"));
}

TEST(Claims, TheReasonForAPeriodAllowsForLargerEarlyTakes)
{
    const RuleInput rule{.kind = "takes", .texts = {{"max", "n < 100 ? n : 5"}, {"takes", "isprime(t)"}}};
    EXPECT_THAT(allWordsOf(triedOn(rule)), HasSubstr(" on, no take is larger than 5"));
}

} // namespace
} // namespace grundyscope
