#include "core/formula/fast/block_evaluator.h"

#include "core/base/vectors.h"

#include <cmath>
#include <memory>
#include <utility>

namespace grundyscope::formulas {
namespace {

/// The lanes of a usual formula then stay in the first-level cache.
constexpr Heap mostLanes = 1024;
/// Keeps the longest formula to 8 MB a thread.
constexpr Heap mostLanesInAll = 1 << 20;
constexpr std::size_t lanesPerCacheLine = 8;

} // namespace

BlockEvaluator::BlockEvaluator(const Program& program, RoughBounds& roughBounds, PrimeTable& primes, Progress progress)
    : program_(program),
      roughBounds_(roughBounds),
      memory_{primes, std::move(progress)},
      blockSize_(std::clamp<Heap>(mostLanesInAll / std::max<Heap>(std::ssize(program), 1), 8, mostLanes))
{}

const Enclosure& BlockEvaluator::enclose(HeapRange heaps)
{
    memory_.progress.check();
    heaps_ = heaps;
    enclosures_.resize(program_.size());
    for (StepIndex index = 0; index < program_.size(); ++index) enclosures_[index] = encloseStep(program_[index]);
    return enclosures_.back();
}

Enclosure BlockEvaluator::encloseStep(const Step& step)
{
    const std::vector<StepIndex>& operands = step.operands;
    switch (step.operation) {
    case Operation::Number: return step.constant;
    case Operation::Variable:
        return wholeEnclosure(static_cast<double>(heaps_.first), static_cast<double>(heaps_.last), true);
    case Operation::IsSurelyBelow: {
        roughBounds_.cover(heaps_);
        const bool isBelow = roughBounds_.isBelow(step.compared.first, step.compared.second);
        return encloseTruth(isBelow, !isBelow, true);
    }
    case Operation::If:
    case Operation::Cycle: return encloseChoice(step.operation, operands, heaps_, enclosures_);
    default: break;
    }
    if (!std::ranges::all_of(operands, [&](StepIndex operand) { return enclosures_[operand].isKnown(); })) return {};
    const Enclosure& x = enclosures_[operands[0]];
    if (step.operation == Operation::Lookup)
        return x.isExactWhole() ? wholeEnclosure(static_cast<double>(step.table->entries.first),
                                                 static_cast<double>(step.table->entries.last), x.isTotal)
                                : Enclosure{};
    return formulas::enclose(step.operation, x, enclosures_[operands[operands.size() > 1 ? 1 : 0]],
                             enclosures_[operands.back()]);
}

const double* BlockEvaluator::compute()
{
    if (std::cmp_less(stride_, heaps_.size())) {
        stride_ = (heaps_.size() + lanesPerCacheLine - 1) / lanesPerCacheLine * lanesPerCacheLine;
        storage_.resize(program_.size() * stride_ + lanesPerCacheLine);
        void* start = storage_.data();
        std::size_t bytes = storage_.size() * sizeof(double);
        lanes_ = static_cast<double*>(std::align(lanesPerCacheLine * sizeof(double), sizeof(double), start, bytes));
        for (StepIndex index = 0; index < program_.size(); ++index)
            std::fill_n(lanesOf(index).values, stride_, program_[index].value);
    }

    markNeededSteps();
    for (StepIndex index = 0; index < program_.size(); ++index)
        if (isNeeded_[index] != 0 && program_[index].operation != Operation::Number) computeStep(index);
    return lanesOf(program_.size() - 1).values;
}

// A step that is constant over the block needs no operands: floor(log2(n)) takes no logarithms.
void BlockEvaluator::markNeededSteps()
{
    isNeeded_.assign(program_.size(), 0);
    isNeeded_.back() = 1;
    for (StepIndex index = program_.size(); index-- > 0;) {
        if (isNeeded_[index] == 0 || enclosures_[index].isConstant() || !enclosures_[index].isKnown()) continue;
        const std::vector<StepIndex>& operands = program_[index].operands;
        if (program_[index].operation == Operation::If && enclosures_[operands[0]].isConstant())
            isNeeded_[operands[0]] = isNeeded_[operands[enclosures_[operands[0]].low != 0 ? 1 : 2]] = 1;
        else
            for (const StepIndex operand : operands) isNeeded_[operand] = 1;
    }
}

void BlockEvaluator::computeStep(StepIndex index)
{
    const Step& step = program_[index];
    const Lanes result = lanesOf(index);
    const auto count = static_cast<int>(heaps_.size());

    const bool isFlat = result.enclosure.isConstant() || !result.enclosure.isKnown();
    if (isFlat || step.operation == Operation::Variable) {
        const double start = result.enclosure.isKnown() ? result.enclosure.low : noLane;
        withBestVectors([out = result.values, count, start, slope = isFlat ? 0 : 1] {
            for (int i = 0; i < count; ++i) out[i] = start + slope * i;
        });
    } else if (step.operation == Operation::Cycle) {
        const Heap length = std::ssize(step.operands);
        for (Heap start = 0; start < std::min<Heap>(length, count); ++start) {
            const double* chosen = lanesOf(step.operands[(heaps_.first + start) % length]).values;
            for (Heap i = start; i < count; i += length) result.values[i] = chosen[i];
        }
    } else if (step.operation == Operation::Lookup) {
        step.table->lookUp(std::span(lanesOf(step.operands[0]).values, count), result.values);
    } else {
        const Lanes second = lanesOf(step.operands[step.operands.size() > 1 ? 1 : 0]);
        computeLanes(step.operation,
                     {heaps_, result, lanesOf(step.operands[0]), second, lanesOf(step.operands.back()), memory_});
    }
}

} // namespace grundyscope::formulas
