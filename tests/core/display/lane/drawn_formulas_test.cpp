#include "core/display/lane/drawn_formulas.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace grundyscope {
namespace {

TEST(DrawnLine, HasTheLeastDenominatorThatFits)
{
    std::mt19937 random(3);
    std::uniform_real_distribution<double> share(0, 1);
    for (int trial = 0; trial < 300; ++trial) {
        const double least = share(random), most = least + 0.001 + share(random) / 20;
        double denominator = 1;
        while (std::ceil(least * denominator) > most * denominator) ++denominator;
        ASSERT_EQ(simplestFractionBetween(least, most),
                  (Fraction{std::llround(std::ceil(least * denominator)), std::llround(denominator)}));
    }
    EXPECT_EQ(lineFormula(Bound::Max, {2, 5}), "floor(2n/5)");
    EXPECT_EQ(lineFormula(Bound::Min, {1, 3}), "ceil(n/3)");
    EXPECT_EQ(lineFormula(Bound::Min, {0, 1}), "1");
}

TEST(DrawnOctave, IsReadOnlyFromAFormulaOfItsOwnForm)
{
    EXPECT_EQ(OctaveShape::in("n * octave(1.5, .3, 1/5)").value().formula(), "n*octave(3/2, 0.3, 0.2)");
    for (const char* other :
         {"n/2", "n*octave(2, a)", "n*octave(2, 0.3) + 1", "2*octave(2, 0.3)", "n*octave(1, 0.3)", "n*("})
        EXPECT_FALSE(OctaveShape::in(other).has_value()) << other;
}

TEST(DrawnOctave, TakesTheShapeThatTheRuleHasWhereItWasDrawn)
{
    // The points of ×2 between 20 and 40 are at 24, 28, 32 and 40.
    const Edits edits = Edits().with({{Bound::Max, 24, 6}, {Bound::Max, 28, 21}, {Bound::Max, 40, 4}});
    const Rule rule = Rule(Formula("1"), Formula("n/2")).withEdits(edits);
    EXPECT_EQ(OctaveShape::of(rule, Bound::Max, 40, {2, 1}, 4).formula(), "n*octave(2, 0.5, 0.1, 0.25, 0.75)");
}

TEST(DrawnOctave, ThatNeverFallsGivesAMaxThatNeverDoes)
{
    std::mt19937 random(8);
    OctaveShape shape{{2, 1}, {0.1, 0.9, 0.2, 0.05}};
    std::set<std::string> formulas;
    for (int step = 0; step < 40; ++step) {
        const Heap point = random() % 4;
        shape.setShare(point, static_cast<double>(random() % 101) / 100, true);
        formulas.insert(shape.formula());
        std::vector<Bounds> bounds(3000);
        Rule(Formula("1"), Formula(shape.formula())).read(1, bounds);
        ASSERT_TRUE(std::ranges::is_sorted(bounds, {}, &Bounds::max)) << shape.formula();
    }
    EXPECT_GT(formulas.size(), 10U);
}

} // namespace
} // namespace grundyscope
