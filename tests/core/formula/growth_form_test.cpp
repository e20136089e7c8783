#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/forms/growth_form.h"
#include "core/formula/syntax/parser.h"
#include "tests/core/formula/random_formulas.h"

#include <gmock/gmock.h>

namespace grundyscope::formulas {
namespace {

/// Whether an estimate holds `value` at a heap, up to the rounding of doubles.
bool estimateHolds(const Estimate& estimate, Heap heap, double value)
{
    const auto n = static_cast<double>(heap);
    double low = 0;
    double high = 0;
    double size = 1e-30;
    for (const auto& [scale, coefficient] : estimate.terms) {
        const double unit = std::pow(n, scale[0].get_d()) * std::pow(std::log(n) + 3, scale[1].get_d()) *
                            std::pow(std::log(std::log(n) + 3), scale[2].get_d());
        low += coefficient.low.get_d() * unit;
        high += coefficient.high.get_d() * unit;
        size += (std::abs(coefficient.low.get_d()) + std::abs(coefficient.high.get_d())) * unit;
    }
    return low - 1e-12 * size <= value && value <= high + 1e-12 * size;
}

TEST(GrowthForm, RandomFormulasStayWithinTheirEstimatesUpToHugeHeaps)
{
    RandomFormulas formulas(
        {"#+#",
         "#-#",
         "#*#",
         "#/#",
         "-#",
         "sqrt(#)",
         "log(#)",
         "log2(#)",
         "floor(#)",
         "ceil(#)",
         "min(#,#)",
         "max(#,#)",
         "abs(#)",
         "#<#",
         "#==#",
         "# ? # : #",
         "# % #",
         "#^2",
         "#^-0.3",
         "#^(1/phi)",
         "2^floor(log2(#))",
         "3^(ceil(log(#,3))-1)",
         "exp(-#)",
         "2^log(#)",
         "sin(#)",
         "cycle(#,#)",
         "gcd(floor(#),12)",
         "(-1)^floor(#)",
         "primepi(min(#,5000))"},
        {"n", "n", "n+1", "n/3", "sqrt(n)", "log(n)", "n-20", "2", "1/2", "100", "pi", "50/n", "primepi(n^0.2)"});
    int estimated = 0;
    for (int round = 0; round < 600; ++round) {
        const Expression expression = parseExpression(formulas.next(3));
        const Heap first = Heap{1} << 3 * formulas.below(6);
        const Growth growth = growthOfNodes(expression, static_cast<double>(first)).back();
        if (!growth.value) continue;
        ++estimated;

        PrimeTable primes;
        ExactEvaluator evaluator(expression, primes, {});
        const RealArithmetic arithmetic(512);
        for (Heap heap = first; heap < Heap{1} << 58; heap += heap < first + 6 ? 1 : 6 * heap + 1) {
            SCOPED_TRACE(expression.text + " from " + std::to_string(first) + " at " + std::to_string(heap));
            Real here;
            Real next;
            try {
                here = evaluator.evaluate(expression.root(), heap, 512);
                next = evaluator.evaluate(expression.root(), heap + 1, 512);
            } catch (const InputError& error) {
                // The evaluator has limits, and takes e^−1000 for 0.
                if (expression.text.find("exp") == std::string::npos) {
                    ASSERT_THAT(error.what(), testing::HasSubstr("too large"));
                }
                break;
            }
            ASSERT_TRUE(estimateHolds(*growth.value, heap, nearestDouble(here)));
            const double step = nearestDouble(arithmetic.add(next, RealArithmetic::negate(here)));
            ASSERT_TRUE(!growth.step || estimateHolds(*growth.step, heap, step));
            ASSERT_TRUE(!growth.isWhole || nearestDouble(here) == std::floor(nearestDouble(here)));
        }
    }
    EXPECT_GT(estimated, 300);
}

} // namespace
} // namespace grundyscope::formulas
