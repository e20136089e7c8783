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

BlockEvaluator::BlockEvaluator(const Program& program, RoughBounds& reaches, PrimeTable& primes, Progress progress)
    : program_(program),
      reaches_(reaches),
      wholeLanes_(primes, std::move(progress)),
      blockSize_(std::clamp<Heap>(mostLanesInAll / std::ssize(program), 8, mostLanes))
{}

const Enclosure& BlockEvaluator::enclose(HeapRange heaps)
{
    heaps_ = heaps;
    encloseProgram(program_, heaps, reaches_, enclosures_);
    return enclosures_.back();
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
        if (isNeeded_[index] != 0 && program_[index].instruction != Instruction::Constant) computeStep(index);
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
        if (program_[index].instruction == Instruction::Choose && enclosures_[operands[0]].isConstant())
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
    if (isFlat || step.instruction == Instruction::Variable) {
        const double start = result.enclosure.isKnown() ? result.enclosure.low : std::nan("");
        withBestVectors([out = result.values, count, start, slope = isFlat ? 0 : 1] {
            for (int i = 0; i < count; ++i) out[i] = start + slope * i;
        });
    } else if (step.instruction == Instruction::Cycle) {
        cycleLanes(index);
    } else if (step.instruction == Instruction::Lookup) {
        step.table->lookUp(std::span(lanesOf(step.operands[0]).values, count), result.values);
    } else {
        const Lanes x = lanesOf(step.operands.front());
        const Lanes y = lanesOf(step.operands[step.operands.size() > 1 ? 1 : 0]);
        const Lanes z = lanesOf(step.operands.back());
        if (step.instruction >= Instruction::IsPrime)
            wholeLanes_.compute(step.instruction, heaps_, result, x, y, z);
        else
            computeLanes(step.instruction, count, result, x, y, z);
    }
}

void BlockEvaluator::cycleLanes(StepIndex index)
{
    const std::vector<StepIndex>& operands = program_[index].operands;
    const Heap length = std::ssize(operands);
    double* out = lanesOf(index).values;
    for (Heap start = 0; start < std::min(length, heaps_.size()); ++start) {
        const double* chosen = lanesOf(operands[(heaps_.first + start) % length]).values;
        for (Heap i = start; i < heaps_.size(); i += length) out[i] = chosen[i];
    }
}

} // namespace grundyscope::formulas
