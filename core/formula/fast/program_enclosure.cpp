#include "core/base/limits.h"
#include "core/formula/fast/program.h"
#include "core/formula/fast/whole_lanes.h"

namespace grundyscope::formulas {
namespace {

Enclosure encloseTruth(bool isSurelyTrue, bool isSurelyFalse, bool isTotal)
{
    return wholeEnclosure(isSurelyTrue ? 1 : 0, isSurelyFalse ? 0 : 1, isTotal);
}

Enclosure encloseLeast(const Enclosure& x, const Enclosure& y)
{
    Enclosure least = encloseEither(x, y);
    least.high = std::min(x.high, y.high);
    return least;
}

Enclosure encloseChoice(const Enclosure& truth, const Enclosure& ifTrue, const Enclosure& ifFalse)
{
    if (!truth.isKnown()) return {};
    if (truth.isConstant()) return truth.low != 0 ? ifTrue : ifFalse;
    Enclosure either = encloseEither(ifTrue, ifFalse);
    either.isTotal = either.isTotal && truth.isTotal;
    return either;
}

Enclosure encloseCycle(const Step& step, HeapRange heaps, const std::vector<Enclosure>& known)
{
    const Heap length = std::ssize(step.operands);
    Enclosure all = known[step.operands[heaps.first % length]];
    for (Heap i = 1; i < std::min(heaps.size(), length); ++i)
        all = encloseEither(all, known[step.operands[(heaps.first + i) % length]]);
    return all;
}

/// For the functions of whole numbers. With one operand, y is x.
Enclosure encloseOfWholes(Instruction instruction, const Enclosure& x, const Enclosure& y)
{
    const double size = std::max(x.size(), y.size());
    if (!x.isExactWhole() || !y.isExactWhole() || size > 0x1p51) return {};

    const bool isTotal = x.isTotal && y.isTotal;
    const bool isNatural = x.low >= 0 && y.low >= 0;
    switch (instruction) {
    case Instruction::Gcd:
        return wholeEnclosure(0, std::min(x.low > 0 ? x.high : size, y.low > 0 ? y.high : size), isTotal);
    case Instruction::Lcm: return wholeEnclosure(0, x.size() * y.size(), isTotal);
    case Instruction::Popcount: return wholeEnclosure(0, 52, isTotal && isNatural);
    case Instruction::Lowbit: return wholeEnclosure(0, size, isTotal);
    case Instruction::IsPrime: return wholeEnclosure(0, 1, isTotal);
    case Instruction::PrimePi: return wholeEnclosure(0, size, isTotal && size <= limits::primeCountArgument);
    default:
        if (instruction == Instruction::BitAnd && isNatural)
            return wholeEnclosure(0, std::min(x.high, y.high), isTotal);
        return wholeEnclosure(isNatural ? 0 : -2 * size, 2 * size, isTotal);
    }
}

Enclosure encloseOfKnown(const Step& step, const std::vector<Enclosure>& known)
{
    const Enclosure& x = known[step.operands.front()];
    const Enclosure& y = known[step.operands[step.operands.size() > 1 ? 1 : 0]];
    const Enclosure& z = known[step.operands.back()];
    switch (step.instruction) {
    case Instruction::Add: return encloseSum(x, y);
    case Instruction::Negate: return encloseNegation(x);
    case Instruction::Multiply: return encloseProduct(x, y);
    case Instruction::Divide: return encloseQuotient(x, y);
    case Instruction::Power: return enclosePower(x, y);
    case Instruction::Remainder: return encloseRemainder(x, y, z);
    case Instruction::ProductRemainder:
        if (!x.isExactWhole() || !y.isExactWhole() || z.high > 0x1p48) return {};
        return wholeEnclosure(0, z.high - 1, x.isTotal && y.isTotal);
    case Instruction::IsNegative: return encloseTruth(x.high < 0, x.low >= 0, x.isTotal);
    case Instruction::IsZero: return encloseTruth(x.size() == 0, x.low > 0 || x.high < 0, x.isTotal);
    case Instruction::Floor: return encloseFloor(x);
    case Instruction::Abs: return encloseAbs(x);
    case Instruction::Min: return encloseLeast(x, y);
    case Instruction::Sqrt: return encloseSquareRoot(x);
    case Instruction::Exp: return encloseExponential(x);
    case Instruction::Log: return encloseLogarithm(x, false);
    case Instruction::Log2: return encloseLogarithm(x, true);
    case Instruction::Sin: return encloseWave(x, false);
    case Instruction::Cos: return encloseWave(x, true);
    case Instruction::SinPi: return encloseWaveOfHalfTurns(x, false);
    case Instruction::CosPi: return encloseWaveOfHalfTurns(x, true);
    case Instruction::Asin: return encloseArcSine(x);
    case Instruction::Atan: return encloseArcTangent(x);
    case Instruction::Lookup:
        return x.isExactWhole() ? wholeEnclosure(0, static_cast<double>(step.table->largest()), x.isTotal)
                                : Enclosure{};
    default:
        if (step.instruction < Instruction::Totient) return encloseOfWholes(step.instruction, x, y);
        if (!x.isExactWhole() || !y.isExactWhole() || !z.isExactWhole()) return {};
        return encloseOfSequences(step.instruction, x, y, z);
    }
}

Enclosure encloseStep(const Step& step, HeapRange heaps, RoughBounds& reaches, const std::vector<Enclosure>& known)
{
    switch (step.instruction) {
    case Instruction::Constant: return step.constant;
    case Instruction::Variable:
        return wholeEnclosure(static_cast<double>(heaps.first), static_cast<double>(heaps.last), true);
    case Instruction::IsSurelyBelow: {
        reaches.cover(heaps);
        const bool isBelow = reaches.isBelow(step.compared.first, step.compared.second);
        return encloseTruth(isBelow, !isBelow, true);
    }
    case Instruction::Cycle: return encloseCycle(step, heaps, known);
    case Instruction::Choose:
        return encloseChoice(known[step.operands[0]], known[step.operands[1]], known[step.operands[2]]);
    default:
        for (const StepIndex operand : step.operands)
            if (!known[operand].isKnown()) return {};
        return encloseOfKnown(step, known);
    }
}

} // namespace

void encloseProgram(const Program& program, HeapRange heaps, RoughBounds& reaches, std::vector<Enclosure>& enclosures)
{
    enclosures.resize(program.size());
    for (StepIndex index = 0; index < program.size(); ++index)
        enclosures[index] = encloseStep(program[index], heaps, reaches, enclosures);
}

} // namespace grundyscope::formulas
