#include "core/formula/evaluator.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/early_remainders.h"

#include <algorithm>
#include <cmath>

namespace grundyscope::formulas {
namespace {

constexpr Heap largestValue = std::numeric_limits<Heap>::max();
constexpr Heap endOfExactDoubles = Heap{1} << 53;

/// Requires a whole number or an infinity.
Heap saturated(const Real& whole)
{
    const mpq_class* number = fractionIn(whole);
    if (number != nullptr && abs(*number) <= bigOf(largestValue)) return heapOf(number->get_num());
    return (number != nullptr ? sgn(*number) : std::get<Infinite>(whole).sign) * largestValue;
}

} // namespace

CompiledExpression::CompiledExpression(Expression whole, PrimeTable& primeTable, const Progress& progress,
                                       Constants constants)
    : expression(std::move(whole)), primes(primeTable)
{
    if (constants.empty()) constants = constantsOf(expression, primes, progress);
    if (constants.back()) {
        constant = saturated(*constants.back());
        return;
    }
    if (auto rewritten = withEarlyRemainders(expression, constants)) {
        expression = std::move(*rewritten);
        constants = constantsOf(expression, primes, progress);
    }
    program = compileProgram(expression, constants, primes, progress);
    roughBounds = RoughBounds(expression, constants);
}

Evaluator::Evaluator(const CompiledExpression& compiled, const Progress& progress)
    : compiled_(compiled),
      progress_(progress),
      roughBounds_(compiled.roughBounds),
      blocks_(compiled.program, roughBounds_, compiled.primes, progress)
{}

// Over one heap the enclosures are far tighter than over a block, so doubles may decide what they left open there.
Heap Evaluator::at(Heap heap, std::optional<HeapRange> clamp)
{
    load({heap, heap});
    return loadedAt(heap, clamp);
}

Heap Evaluator::walkTo(Heap heap)
{
    if (compiled_.constant) return *compiled_.constant;
    if (const HeapRange loaded = block_.heaps; !loaded.contains(heap)) {
        // Blocks grow while they are read in order, so that one look costs little and a long walk is fast.
        const bool goesOn = heap > loaded.last && heap - loaded.last <= loaded.size() && heap < endOfExactDoubles;
        load({heap, heap + (goesOn ? std::min(4 * loaded.size(), blocks_.blockSize()) - 1 : 0)});
    }
    return loadedAt(heap, std::nullopt);
}

const Evaluator::Block& Evaluator::load(HeapRange heaps)
{
    block_ = {.value = compiled_.constant};
    if (!compiled_.constant && heaps.last < endOfExactDoubles) {
        const Enclosure& enclosure = blocks_.enclose(heaps);
        if (enclosure.isTotal && enclosure.low >= 0x1p63)
            block_.value = largestValue;
        else if (enclosure.isExactWhole() && enclosure.isConstant() && std::abs(enclosure.low) < endOfExactDoubles)
            block_.value = static_cast<Heap>(enclosure.low);
        else if (enclosure.isExactWhole())
            block_.lanes = blocks_.compute();
    }
    block_.heaps = heaps;
    return block_;
}

Heap Evaluator::loadedAt(Heap heap, std::optional<HeapRange> clamp)
{
    if (block_.value) return *block_.value;
    const double value = block_.lanes != nullptr ? block_.lanes[heap - block_.heaps.first] : noLane;
    return std::abs(value) < endOfExactDoubles ? static_cast<Heap>(value) : slowlyAt(heap, clamp);
}

std::optional<Heap> Evaluator::roughValueOver(HeapRange heaps, Heap far)
{
    if (compiled_.constant) return std::clamp(*compiled_.constant, -far, far);
    roughBounds_.cover(heaps);
    const Enclosure& bound = roughBounds_.of(compiled_.expression.root());
    if (!bound.isTotal) return std::nullopt;
    if (bound.low >= static_cast<double>(far)) return far;
    if (bound.high <= -static_cast<double>(far)) return -far;
    return bound.isConstant() ? std::optional(static_cast<Heap>(bound.low)) : std::nullopt;
}

Heap Evaluator::slowlyAt(Heap heap, std::optional<HeapRange> clamp)
{
    progress_.check();
    const std::optional<Heap> rough = roughValueOver({heap, heap});
    return rough ? *rough : workOut(heap, &roughBounds_, clamp);
}

Heap Evaluator::exactlyAt(Heap heap)
{
    return workOut(heap, nullptr, std::nullopt);
}

Heap Evaluator::workOut(Heap heap, const RoughBounds* consulted, std::optional<HeapRange> clamp)
{
    if (!exact_) exact_.emplace(compiled_.expression, compiled_.primes, progress_);
    exact_->consult(consulted);
    return saturated(exact_->evaluate(compiled_.expression.root(), heap, usualBits, clamp));
}

} // namespace grundyscope::formulas
