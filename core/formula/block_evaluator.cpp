#include "core/formula/block_evaluator.h"

#include "core/base/limits.h"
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

BlockEvaluator::BlockEvaluator(const Program& program, PrimeTable& primes, Progress progress)
    : program_(program),
      primes_(primes),
      progress_(std::move(progress)),
      blockSize_(std::clamp<Heap>(mostLanesInAll / std::ssize(program), 8, mostLanes))
{}

const Enclosure& BlockEvaluator::enclose(HeapRange heaps)
{
    heaps_ = heaps;
    encloseProgram(program_, heaps, enclosures_);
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
    } else if (step.instruction == Instruction::IsPrime || step.instruction == Instruction::PrimePi) {
        primeLanes(index);
    } else {
        computeLanes(step.instruction, count, result, lanesOf(step.operands.front()),
                     lanesOf(step.operands[step.operands.size() > 1 ? 1 : 0]), lanesOf(step.operands.back()));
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

void BlockEvaluator::primeLanes(StepIndex index)
{
    const Lanes x = lanesOf(program_[index].operands.front());
    double* out = lanesOf(index).values;

    // Sieving ahead pays only for numbers about as large as the heaps, of which many will be asked for.
    const double worthSieving = std::min<double>(16.0 * heaps_.last + 1e6, limits::primeCountArgument);
    if (heaps_.size() > 1 && x.enclosure.high <= worthSieving)
        primes_.extendTo(static_cast<Heap>(x.enclosure.high), progress_);

    const auto end = static_cast<double>(std::min(primes_.sievedEnd(), limits::primeCountArgument + 1));
    const bool tests = program_[index].instruction == Instruction::IsPrime;
    for (Heap i = 0; i < heaps_.size(); ++i) {
        out[i] = std::nan("");
        if (!(x.values[i] < end)) continue;
        const auto number = static_cast<Heap>(x.values[i]);
        out[i] = static_cast<double>(primes_.countUpTo(number) - (tests ? primes_.countUpTo(number - 1) : 0));
    }
}

} // namespace grundyscope::formulas
