#include "core/analysis/findings/statements.h"
#include "core/analysis/inverse/inferred_rule.h"
#include "tests/support/brute_force.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace grundyscope {
namespace {

Findings findingsInVariant(const std::string& max, Variant variant, Heap lastHeap)
{
    return findStructure(*computeResults({.texts = {{"max", max}}, .variant = variant}, lastHeap, {}), {});
}

/// The least heap from which any two heaps share a value in both lists or in neither.
Heap startOfSamePartition(const std::vector<Term>& before, const std::vector<Term>& after)
{
    for (Heap heap = std::ssize(after) - 1; heap >= 0; --heap)
        for (Heap later = heap; later < std::ssize(after); ++later)
            if ((before[heap] == before[later]) != (after[heap] == after[later])) return heap + 1;
    return 0;
}

TEST(Relabelling, AgreesWithComparingAllPairsOfHeaps)
{
    constexpr Heap last = 200;
    int claimed = 0;
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        for (Heap fifths = 1; fifths <= 4; ++fifths) {
            const brute::Allows allows = [=](Heap n, Heap take) { return take <= (fifths * n + 4) / 5; };
            const auto before = brute::normalValues(last, allows);
            const auto after = (variant == Variant::Pass ? brute::passValues : brute::misereValues)(last, allows);
            const Heap from = startOfSamePartition(before, after);
            const Findings findings = findingsInVariant("ceil(" + std::to_string(fifths) + "n/5)", variant, last);
            const Heap quarter = (last + 1) / 4;
            const bool repeats = std::ssize(std::set(after.begin() + quarter, after.end())) < last + 1 - quarter;
            ASSERT_EQ(findings.relabelled.has_value(), from <= quarter && repeats) << fifths;
            if (!findings.relabelled) continue;
            ++claimed;

            const SeriesPointer g = seriesReadBy(last + 1, [&](Heap first, std::span<Term> out) {
                std::copy_n(after.begin() + first, out.size(), out.begin());
            });
            const SeriesPointer marks = statementOf(*findings.relabelled, last).demonstration->marks(g, {});
            std::map<Term, Term> changes;
            for (Heap heap = 0; heap <= last; ++heap) {
                const bool isChanged = heap >= from && before[heap] != after[heap];
                ASSERT_EQ(marks->at(heap) == 1, isChanged) << heap;
                if (isChanged) changes[before[heap]] = after[heap];
            }
            std::vector<std::pair<Term, Term>> pairs(changes.begin(), changes.end());
            pairs.resize(std::min<std::size_t>(30, pairs.size()));
            EXPECT_EQ(findings.relabelled->relabelling.from, from);
            EXPECT_EQ(findings.relabelled->relabelling.pairs, pairs);
        }
    }
    EXPECT_GE(claimed, 4);
}

TEST(Relabelling, IsNotClaimedWhereNoValueRepeats)
{
    EXPECT_FALSE(findingsInVariant("n", Variant::Misere, 200).relabelled);
}

TEST(LosingRecurrence, FindsThatOfFibonacciAndWantsItConfirmed)
{
    const std::vector<Heap> fibonacci{0, 1, 2, 3, 5, 8, 13, 21, 34, 55};
    EXPECT_EQ(guessLosingRecurrence(fibonacci, 4).value().condition(), "zeros(n+2) = zeros(n+1) + zeros(n) for n >= 1");
    EXPECT_FALSE(guessLosingRecurrence(fibonacci, 5));
}

TEST(LosingRecurrence, GivesTheLosingHeapsOfABruteForce)
{
    const auto g = brute::passValues(700, [](Heap n, Heap take) { return take <= (n + 1) / 2; });
    const LosingRecurrence found =
        findingsInVariant("ceil(n/2)", Variant::Pass, 200).losingRecurrence.value().recurrence;
    std::vector<Heap> losing;
    for (Heap heap = 0; heap < std::ssize(g); ++heap)
        if (g[heap] == 0) losing.push_back(heap);
    ASSERT_EQ(found.order(), 1);
    for (Heap index = found.from; index + 1 < std::ssize(losing); ++index)
        EXPECT_EQ(losing[index + 1], found.last * losing[index] + found.added);
}

TEST(LosingRecurrence, IsNotClaimedOfAMereOpening)
{
    for (const char* max : {"n/1000", "n/1e9", "sqrt(n)/1e4", "n < 5000 ? n/2 : n", "n < 5000 ? n/2 : n/3"})
        EXPECT_FALSE(findingsInVariant(max, Variant::Normal, 500).losingRecurrence) << max;
}

TEST(LosingResidues, AgreeWithABruteForce)
{
    for (Heap cap = 0; cap <= 6; ++cap) {
        const auto g = brute::grundy(300, [=](Heap n) { return std::min(n / 3, cap); });
        const auto [modulus, classes, from] =
            findingsInVariant("min(n/3, " + std::to_string(cap) + ")", Variant::Normal, 40).losingResidues.value();
        for (Heap heap = std::max<Heap>(0, from - 1); heap <= 300; ++heap)
            ASSERT_EQ((g[heap] == 0) == std::ranges::binary_search(classes, heap % modulus), heap >= from) << cap;
    }
}

TEST(QuadraticSlope, IsNamedOnlyIfItGivesEveryTerm)
{
    using std::numbers::phi, std::numbers::sqrt2, std::numbers::sqrt3;
    const auto ruleOf = [](double slope, double offset, Heap flatFrom = 1000) {
        const auto g = brute::grundy(400, [=](Heap n) {
            return static_cast<Heap>(std::floor(slope * static_cast<double>(std::min(n, flatFrom)) + offset));
        });
        Sequence raised{1, {g.begin(), g.end()}};
        for (std::int64_t& term : raised.terms) ++term;
        const InferredRule rule = inferRule(raised);
        if (!rule.maxFormula.empty()) {
            EXPECT_EQ(termsOf(*computeResults({.texts = {{"max", rule.maxFormula}}}, 400, {})->g(), {0, 400}), g);
        }
        return rule;
    };
    EXPECT_EQ(ruleOf(1 / phi, 0).maxFormula, "floor(n/phi)");
    EXPECT_EQ(ruleOf(1 / (phi * phi), 3 / (phi * phi) - 1).maxFormula, "floor((n+3)/phi^2)-1");
    EXPECT_EQ(ruleOf(1 / sqrt2, 0.5).maxFormula, "floor(n/sqrt(2)+1/2)");
    EXPECT_EQ(ruleOf(2 - sqrt2, 0).maxFormula, "floor(n*(2-sqrt(2)))");
    EXPECT_EQ(ruleOf((sqrt3 - 1) / 2, -2).maxFormula, "floor(n*(sqrt(3)-1)/2)-2");
    EXPECT_THAT(describe(ruleOf(1 / phi, 0)), testing::HasSubstr("only observed"));
    EXPECT_EQ(ruleOf(1 / phi, 0, 395).maxFormula, "");
}

} // namespace
} // namespace grundyscope
