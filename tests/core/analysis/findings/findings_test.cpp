#include "core/analysis/findings/statements.h"
#include "core/analysis/inverse/partner_rule.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

using testing::HasSubstr;

ResultsPointer resultsOfFormulas(const std::string& min, const std::string& max, Heap lastHeap)
{
    return computeResults({.texts = {{"min", min}, {"max", max}}}, lastHeap, {});
}

Findings findingsOfMax(const std::string& max, Heap lastHeap)
{
    return findStructure(*resultsOfFormulas("1", max, lastHeap), {});
}

Statement statementAbout(Statement::Topic topic, const Findings& findings)
{
    for (const Statement& statement : statementsOf(findings))
        if (statement.topic == topic) return statement;
    return {.title = "none"};
}

TEST(Findings, TellAFractalFromATrivialOne)
{
    const auto verdictOf = [](const std::string& max) {
        const Findings findings = findingsOfMax(max, 400);
        return std::pair(findings.fractal, findings.fractalCertainty);
    };
    EXPECT_EQ(verdictOf("n/2"), std::pair(FractalVerdict::Fractal, Certainty::Proved));
    EXPECT_EQ(verdictOf("n/1000"), std::pair(FractalVerdict::Fractal, Certainty::Proved));
    EXPECT_EQ(verdictOf("n < 5e6 ? n/2 : n/3"), std::pair(FractalVerdict::Fractal, Certainty::Observed));
    EXPECT_EQ(verdictOf("3"), std::pair(FractalVerdict::FewValues, Certainty::Proved));
    EXPECT_EQ(verdictOf("n % 10"), std::pair(FractalVerdict::FewValues, Certainty::Observed));
    EXPECT_EQ(verdictOf("n"), std::pair(FractalVerdict::FewRepeats, Certainty::Proved));
    EXPECT_EQ(verdictOf("2n - 10"), std::pair(FractalVerdict::FewRepeats, Certainty::Proved));
    EXPECT_EQ(verdictOf("n == 300 ? 5 : n/2"), std::pair(FractalVerdict::None, Certainty::Proved));
}

TEST(Findings, ForALinearMaxAgreeWithCountingNewValuesAndRepeats)
{
    for (Heap slope = 0; slope <= 4; ++slope) {
        for (const Heap offset : {-7, 0, 5}) {
            const auto generations =
                brute::generations(brute::grundy(300, [&](Heap n) { return (slope * n + offset) / 3; }));
            const auto lateNewValues = std::count(generations.begin() + 201, generations.end(), 0U);
            const FractalVerdict expected = lateNewValues == 0     ? FractalVerdict::FewValues
                                            : lateNewValues == 100 ? FractalVerdict::FewRepeats
                                                                   : FractalVerdict::Fractal;
            const std::string max = "(" + std::to_string(slope) + "n + " + std::to_string(offset) + ")/3";
            EXPECT_EQ(findingsOfMax(max, 20).fractal, expected) << max;
        }
    }
}

TEST(Statements, WithTooFewTermsSaySoAndObserveNoPattern)
{
    for (const Heap lastHeap : {0, 1, 14}) {
        const std::vector<Statement> statements = statementsOf(findingsOfMax("sqrt(n)", lastHeap));
        EXPECT_EQ(statements.front().title.plain(), "Too few terms");
        for (const Statement& statement : statements)
            EXPECT_TRUE(statement.certainty != Certainty::Observed || statement.topic == Statement::Topic::Rule)
                << statement.title;
    }
}

TEST(Statements, GiveClosedFormsAndFailures)
{
    using Topic = Statement::Topic;
    EXPECT_EQ(statementAbout(Topic::Period, findingsOfMax("5", 100)).text.plain(), "g(n) = n mod 6.");
    EXPECT_THAT(statementAbout(Topic::Period, findStructure(*resultsOfFormulas("2", "5", 100), {})).text.plain(),
                HasSubstr("g(n) = floor((n mod 7) / 2)"));

    const Statement failure = statementAbout(Topic::Peel, findingsOfMax("lowbit(n) - 1", 100));
    EXPECT_THAT(failure.text.plain(), HasSubstr("its term 2 is 0 (from heap 5), but g(2) = 1"));
    EXPECT_EQ(failure.heap, 5);
    EXPECT_EQ(statementAbout(Topic::Peel, findingsOfMax("n < 5e6 ? n/2 : n/3", 1000)).scope, "observed up to 131,071");
}

TEST(Statements, MarkTheHeapsThatTheySpeakOf)
{
    const ResultsPointer results = resultsOfFormulas("1", "n/3", 100);
    const auto marksOf = [&](Statement::Topic topic) {
        return termsOf(*statementAbout(topic, findStructure(*results, {})).demonstration->marks(results->g(), {}),
                       {0, 9});
    };
    EXPECT_THAT(marksOf(Statement::Topic::Peel), testing::ElementsAre(1, 0, 0, 1, 0, 0, 1, 0, 0, 1));
    EXPECT_THAT(marksOf(Statement::Topic::LosingHeaps), testing::ElementsAre(1, 1, 1, 0, 1, 0, 0, 1, 0, 0));
}

TEST(Partner, CountsTheLosingHeapsAndLeadsBack)
{
    for (const char* max : {"floor(n/2)", "n/k;", "3", "inf", "floor(n/2) - floor(n/7)*0", "n < 9 ? -1 : sqrt(n-8)"}) {
        RuleInput rule{.texts = {{"max", max}}, .parameters = {{'k', {.value = "2.5"}}}};
        const ResultsPointer results = computeResults(rule, 60, {});
        ASSERT_TRUE(findStructure(*results, {}).theorems.hasStatementOn(Statement::Topic::Partner)) << max;

        const RuleInput partner = partnerOf(rule, {.ruleClass = "regular"});
        const std::vector<Term> g = termsOf(*results->g(), {0, 60});
        const ResultsPointer counts = computeResults(partner, 60, {});
        for (Heap n = 0; n <= 60; ++n)
            ASSERT_EQ(counts->g()->at(n), std::count(g.begin() + 1, g.begin() + n + 1, 0U)) << max;
        EXPECT_EQ(termsOf(*computeResults(partnerOf(partner, {.ruleClass = "minimum"}), 60, {})->g(), {0, 60}), g)
            << max;
    }
}

TEST(Partner, KeepsTheSpellingAndCarriesTheEdits)
{
    const RuleInput rule{.texts = {{"max", "floor(n/2)"}}, .edits = Edits().with({{Bound::Max, 9, 5}})};
    const RuleInput partner = partnerOf(rule, {.ruleClass = "regular"});
    EXPECT_EQ(partner.formula(Bound::Min), "floor(n/2)+1");
    EXPECT_EQ(partner.edits.at(Bound::Min, 9), 6);
    EXPECT_EQ(partnerOf(partner, {.ruleClass = "minimum"}), rule);
}

} // namespace
} // namespace grundyscope
