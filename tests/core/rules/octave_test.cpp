#include "core/rules/rule.h"
#include "tests/support/error_of.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gmpxx.h>

#include <random>

namespace grundyscope {
namespace {

/// floor(n·octave(k, …)) by the definition, with the heights in hundredths.
Heap octaveByDefinition(Heap heap, const mpq_class& k, const std::vector<int>& hundredths)
{
    const mpq_class n{mpz_class(std::to_string(heap))};
    mpq_class u = n;
    while (u >= k) u /= k;
    const mpq_class step = (k - 1) / static_cast<int>(hundredths.size());
    std::size_t corner = 0;
    for (u -= 1; u >= step; u -= step) ++corner;
    const int from = hundredths[corner], to = hundredths[(corner + 1) % hundredths.size()];
    return std::stoll(mpz_class(mpq_class(n * (from + (to - from) * u / step) / 100)).get_str());
}

TEST(Octave, AgreesWithItsDefinitionNearAndFar)
{
    std::mt19937 random(2);
    for (const char* factor : {"2", "3", "10", "3/2", "5/4", "7/3", "21/20"}) {
        for (const Heap first : {Heap{1}, Heap{4000}, Heap{1'048'000}, Heap{999'999'500}, Heap{1} << 61}) {
            std::vector<int> hundredths(1 + random() % 6);
            for (int& height : hundredths) height = 25 * static_cast<int>(random() % 4) + (random() % 3 == 0 ? 7 : 0);
            const std::string text = fmt::format("n*octave({}, {}/100)", factor, fmt::join(hundredths, "/100, "));
            std::vector<Bounds> bounds(first > 1'000'000'000 ? 3 : 1100);
            Rule(Formula("1"), Formula(text)).read(first, bounds);
            for (Heap i = 0; i < std::ssize(bounds); i += first > 4000 && std::string(factor) == "21/20" ? 50 : 1)
                ASSERT_EQ(bounds[i].max, octaveByDefinition(first + i, mpq_class(factor), hundredths))
                    << text << " at " << first + i;
        }
    }
}

TEST(Octave, IsDecidedInDoublesAlsoWhereItIsLevelAndOftenWhole)
{
    for (const char* text : {"n*octave(2, 0.3, 0.42, 0.26)", "n*octave(3/2, 0.5, 0.5, 0.25)"}) {
        const RoundedFormula formula(Formula(text), {}, Rounding::Down);
        std::vector<std::int32_t> values(100'000);
        FormulaReader(formula, {}).read(40'000'000, values, 0);
        EXPECT_LT(std::ranges::count(values, FormulaReader::undecided), 1100) << text;
    }
}

TEST(Octave, TakesParametersAndRefusesAFactorThatIsNoFractionAboveOne)
{
    EXPECT_EQ(Rule(Formula("1"), Formula("n*octave(k, a, 0.2)"), {{'k', "2"}, {'a', "1/2"}}).at(20).max, 7);
    for (const std::string factor : {"1", "1/2", "-2", "phi", "inf"})
        EXPECT_THAT(errorOf([&] { Rule(Formula("1"), Formula("n*octave(" + factor + ", 0.3)")).at(5); }),
                    testing::HasSubstr("a fraction above 1"))
            << factor;
    EXPECT_THAT(errorOf([] { Rule(Formula("1"), Formula("n*octave(1.0000001, 0.3)")).at(1'000'000); }),
                testing::HasSubstr("too many octaves"));
}

} // namespace
} // namespace grundyscope
