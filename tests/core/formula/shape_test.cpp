#include "core/formula/rounded_formula.h"
#include "tests/core/formula/random_formulas.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::FieldsAre;
using testing::Optional;

Shape shapeOf(const std::string& text, Rounding rounding = Rounding::Down)
{
    return RoundedFormula(Formula(text), {{'k', "4"}}, rounding).shape();
}

TEST(Shape, OfAConstant)
{
    EXPECT_THAT(shapeOf("k + pi").periodic, Optional(FieldsAre(1, 7)));
    EXPECT_THAT(shapeOf("k + pi", Rounding::Up).linear, Optional(FieldsAre(0, 8, 1)));
    EXPECT_FALSE(shapeOf("inf").periodic);
    EXPECT_FALSE(shapeOf("1/0").periodic);
}

TEST(Shape, OfWhatRepeats)
{
    EXPECT_THAT(shapeOf("cycle(4, 6)").periodic, Optional(FieldsAre(2, 6)));
    EXPECT_THAT(shapeOf("n^2 % 97").periodic, Optional(FieldsAre(97, 96)));
    EXPECT_THAT(shapeOf("1 + (3n^9 - n + 5) mod 1000003").periodic, Optional(FieldsAre(1'000'003, 1'000'003)));
    EXPECT_THAT(shapeOf("n%k + cycle(1, 2, 3)").periodic, Optional(FieldsAre(12, 6)));
    for (const char* text :
         {"n(n+1)/2 % 5", "floor(n/3) % 4", "n%2 ? 3 : sqrt(n%5)", "gcd(n, 12)", "bitand(n, 5)", "2^(n%4)"})
        EXPECT_TRUE(shapeOf(text).periodic) << text;
    for (const char* text :
         {"n*phi % 5", "2^n % 5", "sqrt(n) % 3", "5 % n", "n < 100 ? 1 : 2", "cycle(1, n)", "3sin(n)"})
        EXPECT_FALSE(shapeOf(text).periodic) << text;
}

TEST(Shape, OfALine)
{
    EXPECT_THAT(shapeOf("floor(n/k)").linear, Optional(FieldsAre(1, 0, 4)));
    EXPECT_THAT(shapeOf("n/2", Rounding::Up).linear, Optional(FieldsAre(1, 1, 2)));
    EXPECT_THAT(shapeOf("floor(n/2) + 1", Rounding::Up).linear, Optional(FieldsAre(1, 2, 2)));
    EXPECT_THAT(shapeOf("ceil(0.7n - 1)").linear, Optional(FieldsAre(7, -1, 10)));
    EXPECT_THAT(shapeOf("n - floor(n/3)").linear, Optional(FieldsAre(2, 2, 3)));
    EXPECT_THAT(shapeOf("floor(floor(n/2)/3)").linear, Optional(FieldsAre(1, 0, 6)));
    EXPECT_THAT(shapeOf("n*sin(pi/6)").linear, Optional(FieldsAre(1, 0, 2)));
    EXPECT_THAT(shapeOf("n/1e9 + 1e10").linear,
                Optional(FieldsAre(1, Shape::Linear::Offset{10'000'000'000} * 1'000'000'000, 1'000'000'000)));
    for (const char* text : {"n/phi", "2floor(n/2)", "n^2", "n/10^30", "n/0", "n*(n < 10^12)"})
        EXPECT_FALSE(shapeOf(text).linear) << text;
}

TEST(Shape, OfWhatNeverFallsShortOfTheHeap)
{
    for (const char* text : {"n", "2n - 1", "n + k", "inf", "10^30"}) EXPECT_TRUE(shapeOf(text).atLeastHeap) << text;
    for (const char* text : {"n - 1", "2n - 2", "0.999n + 50", "10^18", "-inf"})
        EXPECT_FALSE(shapeOf(text).atLeastHeap) << text;
}

TEST(Shape, SeesThroughClampsThatChangeNothing)
{
    EXPECT_THAT(shapeOf("max(0, min(n, k))").periodic, Optional(FieldsAre(1, 4)));
    EXPECT_THAT(shapeOf("max(floor(n/2), 1)", Rounding::Up).linear, Optional(FieldsAre(1, 0, 2)));
    EXPECT_FALSE(shapeOf("max(1, floor(n/2))").linear);
    EXPECT_FALSE(shapeOf("min(n, 5)", Rounding::Up).periodic);
}

void expectShapeHolds(const Shape& shape, FormulaReader& reader, Heap heap)
{
    const Heap value = reader.exactlyAt(heap);
    EXPECT_TRUE(!shape.atLeastHeap || value >= heap);
    if (const auto& line = shape.linear) {
        const auto rest = line->slope * heap + line->offset - value * line->divisor;
        EXPECT_TRUE(rest >= 0 && rest < line->divisor) << heap;
    }
    if (shape.periodic) {
        EXPECT_LE(value, shape.periodic->largest) << heap;
        EXPECT_EQ(value, reader.exactlyAt(heap + shape.periodic->period)) << heap;
    }
}

TEST(Shape, EveryClaimHoldsOnRandomFormulas)
{
    RandomFormulas formulas({"#+#",
                             "#-#",
                             "#*#",
                             "#/2",
                             "#/-3",
                             "#*1.5",
                             "#^2",
                             "#%6",
                             "#%-4",
                             "#%2.5",
                             "#%#",
                             "floor#",
                             "ceil#",
                             "round#",
                             "cycle(#,#)",
                             "#?#:#",
                             "min(#,#)+0",
                             "gcd(floor#,6)",
                             "bitand(floor#,5)",
                             "sqrt(abs#)"},
                            {"n", "n", "n", "n/3", "2", "-1", "0.7", "pi"});
    int lines = 0;
    int periods = 0;
    for (int round = 0; round < 1200 && !HasFailure(); ++round) {
        const std::string text = formulas.next(1 + round % 4);
        SCOPED_TRACE(text);
        const RoundedFormula formula(Formula(text), {}, round % 3 == 0 ? Rounding::Up : Rounding::Down);
        const Shape& shape = formula.shape();
        if (!shape.linear && !shape.periodic) continue;
        lines += shape.linear && shape.linear->divisor > 1 ? 1 : 0;
        periods += shape.periodic && shape.periodic->period > 1 ? 1 : 0;

        FormulaReader reader(formula, {});
        for (Heap heap = 1; heap < 1'000'000; heap += heap < 12 ? 1 : 3 * heap + 1)
            expectShapeHolds(shape, reader, heap);
    }
    EXPECT_GT(lines, 80);
    EXPECT_GT(periods, 150);
}

} // namespace
} // namespace grundyscope
