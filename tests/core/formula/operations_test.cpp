#include "core/base/input_error.h"
#include "core/formula/evaluator.h"
#include "core/formula/syntax/parser.h"

#include <gmock/gmock.h>

namespace grundyscope::formulas {
namespace {

/// Holds what rough bounds and doubles say of some heaps against exact arithmetic.
void expectAgreement(const std::string& text, HeapRange heaps)
{
    SCOPED_TRACE(text + " from " + std::to_string(heaps.first));
    PrimeTable primes;
    const CompiledExpression compiled(parseExpression(text), primes, {});
    RoughBounds bounds = compiled.roughBounds;
    bounds.cover(heaps);
    const Enclosure rough = bounds.of(compiled.expression.root());
    Evaluator evaluator(compiled, {});
    const Enclosure enclosure = evaluator.blocks().enclose(heaps);
    const double* lanes = enclosure.isKnown() ? evaluator.blocks().compute() : nullptr;

    ExactEvaluator exact(compiled.expression, primes, {});
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
        const double lane = lanes != nullptr ? lanes[heap - heaps.first] : noLane;
        try {
            const double value = nearestDouble(exact.evaluate(compiled.expression.root(), heap));
            EXPECT_TRUE(std::isnan(lane) || lane == value) << heap;
            EXPECT_TRUE(!rough.isTotal || (rough.low <= value && value <= rough.high)) << heap;
            const bool isEnclosed = enclosure.low <= value && value <= enclosure.high;
            EXPECT_TRUE(isEnclosed || (!enclosure.isTotal && std::isnan(lane))) << heap;
        } catch (const InputError& error) {
            if (error.reason().starts_with("too large")) continue;
            EXPECT_TRUE(!rough.isTotal && !enclosure.isTotal && std::isnan(lane)) << heap;
        }
    }
}

TEST(Operations, TheRangeAndLanesOfEveryRowAgreeWithItsArithmetic)
{
    for (const Traits& row : allOperations()) {
        if (row.name.empty()) continue;
        ASSERT_TRUE(row.isOfWholeNumbers() && (row.lanes == nullptr || row.range != nullptr)) << row.name;
        for (const std::string first : {"n", "n-4", "3-n", "2^n", "2^52-n"}) {
            for (const std::string others : {", 2+0n", ", n-5", ", 40-n", ", 3^n"}) {
                std::string text = std::string(row.name) + "(" + first;
                for (std::size_t operand = 1; operand < row.operands; ++operand) text += others;
                if (row.isSlowFarOut() && first == "2^n") continue;
                for (const Heap heap : {1, 7, 16, 17, 31, 52, 72, 73})
                    for (const Heap more : {0, 3}) expectAgreement(text + ")", {heap, heap + more});
                if (row.operands == 1) break;
            }
        }
    }
}

} // namespace
} // namespace grundyscope::formulas
