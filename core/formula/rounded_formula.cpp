#include "core/formula/rounded_formula.h"

#include "core/base/vectors.h"
#include "core/formula/evaluator.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/form_proofs.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace grundyscope {

using namespace formulas;

namespace {

constexpr Heap largestWhole = std::numeric_limits<Heap>::max();

std::optional<Heap> plainNumberOf(const Expression& expression)
{
    const Node& root = expression.nodes.back();
    if (root.operation != Operation::Number || root.number.get_den() != 1) return std::nullopt;
    const mpz_class& number = root.number.get_num();
    return number >= 0 && number < bigOf(largestWhole) ? std::optional(heapOf(number)) : std::nullopt;
}

/// What is left of a bound without the clamps that the game applies anyway: max(1, x) around a min, which is rounded
/// up, and min(n, x) or max(0, x) around a max.
NodeIndex insideClamps(const Expression& bound, Rounding rounding)
{
    const auto isIdle = [&](const Node& clamp, std::size_t side) {
        const Node& limit = bound.nodes[clamp.operands[side]];
        if (clamp.operation == Operation::Min)
            return rounding == Rounding::Down && limit.operation == Operation::Variable;
        return limit.operation == Operation::Number && limit.number <= (rounding == Rounding::Up ? 1 : 0);
    };

    for (NodeIndex index = bound.root();;) {
        const Node& node = bound.nodes[index];
        const bool isClamp = node.operation == Operation::Min || node.operation == Operation::Max;
        if (!isClamp || (!isIdle(node, 0) && !isIdle(node, 1))) return index;
        index = node.operands[isIdle(node, 0) ? 1 : 0];
    }
}

/// A number that no value of one period passes.
std::optional<Heap> boundOverPeriod(Evaluator evaluator, Heap period)
{
    const Enclosure all = period > 1 ? evaluator.blocks().enclose({1, period}) : Enclosure{};
    if (all.isTotal && all.size() < 0x1p53) return static_cast<Heap>(all.high);

    constexpr Heap mostHeapsTried = 1024;
    if (period > mostHeapsTried) return std::nullopt;
    try {
        Heap largest = -largestWhole;
        for (Heap heap = 1; heap <= period; ++heap) largest = std::max(largest, evaluator.at(heap));
        return std::abs(largest) < largestWhole ? std::optional(largest) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Returns whether no lane is NaN.
bool narrowLanes(const double* lanes, std::span<std::int32_t> out, double least, double most)
{
    return withBestVectors([=] {
        std::int32_t signs = 0;
        for (std::size_t i = 0; i < out.size(); ++i) {
            // std::max keeps its first argument against a NaN.
            const double floor = std::isnan(lanes[i]) ? FormulaReader::undecided : least;
            out[i] = static_cast<std::int32_t>(std::min(most, std::max(floor, lanes[i])));
            signs |= out[i];
        }
        return signs >= 0;
    });
}

} // namespace

struct RoundedFormula::Parts {
    Expression expression;
    PrimeTable primes;
    std::optional<CompiledExpression> compiled; ///< None for a plain number.
    std::optional<Heap> constant;
    Shape shape;
};

RoundedFormula::RoundedFormula(const Formula& formula, const ParameterValues& parameters, Rounding rounding,
                               const Progress& progress)
    : RoundedFormula(bindParameters(formula.expression(), parameters, progress), rounding, progress)
{}

RoundedFormula::RoundedFormula(Expression bound, Rounding rounding, const Progress& progress)
    : parts_(std::make_shared<Parts>())
{
    // A position may have 10⁵ heaps with bounds of their own, and a plain number needs no proofs and no program.
    if (const auto number = plainNumberOf(bound)) {
        parts_->constant = number;
        parts_->shape = {.periodic = Shape::Periodic{1, *number}, .linear = Shape::Linear{0, *number, 1}};
        return;
    }

    const NodeIndex unclamped = insideClamps(bound, rounding);
    const bool isClamped = unclamped != bound.root();
    if (isClamped) {
        Expression inside = bound;
        inside.nodes.resize(unclamped + 1);
        parts_->shape = RoundedFormula(std::move(inside), rounding, progress).shape();
    }

    const NodeWriter node{bound, bound.nodes.back().span};
    if (rounding == Rounding::Down)
        node(Operation::Floor, bound.root());
    else
        node.ceil(bound.root());
    parts_->expression = std::move(bound);
    const Constants constants = constantsOf(parts_->expression, parts_->primes, progress);
    parts_->constant = parts_->compiled.emplace(parts_->expression, parts_->primes, progress, constants).constant;
    if (isClamped) return;

    Shape& shape = parts_->shape;
    shape.linear = linearFormOf(parts_->expression, constants);
    if (const auto& line = shape.linear)
        shape.atLeastHeap = line->slope >= line->divisor && line->offset >= line->divisor - line->slope;
    if (parts_->constant == largestWhole) shape.atLeastHeap = true;
    if (const auto period = provedPeriodOf(parts_->expression, constants))
        if (const auto largest = boundOverPeriod({*parts_->compiled, progress}, *period))
            shape.periodic = {*period, *largest};
}

const Shape& RoundedFormula::shape() const
{
    return parts_->shape;
}

const Expression& RoundedFormula::expression() const
{
    return parts_->expression;
}

FormulaReader::FormulaReader(const RoundedFormula& formula, const Progress& progress)
    : constant_(formula.parts_->constant),
      evaluator_(formula.parts_->compiled ? std::make_unique<Evaluator>(*formula.parts_->compiled, progress) : nullptr)
{}

FormulaReader::~FormulaReader() = default;

Heap FormulaReader::at(Heap heap, std::optional<HeapRange> clamp)
{
    return constant_ ? *constant_ : evaluator_->at(heap, clamp);
}

Heap FormulaReader::exactlyAt(Heap heap)
{
    return evaluator_ ? evaluator_->exactlyAt(heap) : constant_.value();
}

bool FormulaReader::read(Heap first, std::span<std::int32_t> out, std::int32_t least)
{
    const auto fill = [](std::span<std::int32_t> part, std::int32_t value) {
        withBestVectors([=] { std::ranges::fill(part, value); });
    };
    if (constant_) {
        fill(out, static_cast<std::int32_t>(std::clamp<Heap>(*constant_, least, cap)));
        return true;
    }

    BlockEvaluator& blocks = evaluator_->blocks();
    bool isDecided = true;
    for (Heap done = 0; done < std::ssize(out); done += blocks.blockSize()) {
        const std::span part = out.subspan(done, std::min(blocks.blockSize(), std::ssize(out) - done));
        const HeapRange heaps{first + done, first + done + std::ssize(part) - 1};
        const Enclosure& enclosure = blocks.enclose(heaps);
        const double low = std::clamp<double>(enclosure.low, least, cap);
        if (enclosure.isTotal && low == std::clamp<double>(enclosure.high, least, cap)) {
            fill(part, static_cast<std::int32_t>(low));
        } else if (const auto rough = enclosure.isTotal ? std::nullopt : evaluator_->roughValueOver(heaps, cap)) {
            fill(part, static_cast<std::int32_t>(std::max<Heap>(*rough, least)));
        } else if (enclosure.isExactWhole()) {
            isDecided &= narrowLanes(blocks.compute(), part, least, cap);
        } else {
            fill(part, undecided);
            isDecided = false;
        }
    }
    return isDecided;
}

} // namespace grundyscope
