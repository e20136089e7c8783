#include "core/formula/rounded_formula.h"

#include "core/base/vectors.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/early_remainders.h"
#include "core/formula/fast/block_evaluator.h"
#include "core/formula/forms/form_proofs.h"
#include "core/formula/syntax/vocabulary.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace grundyscope {

using namespace formulas;

namespace {

constexpr Heap largestWhole = std::numeric_limits<Heap>::max();

/// Requires a whole number or an infinity.
Heap saturated(const Real& whole)
{
    const auto* number = std::get_if<mpq_class>(&whole);
    if (number != nullptr && abs(*number) <= bigOf(largestWhole)) return heapOf(number->get_num());
    return (number != nullptr ? sgn(*number) : std::get<Infinite>(whole).sign) * largestWhole;
}

std::optional<Heap> plainNumberOf(const Expression& expression)
{
    const Node& root = expression.nodes.back();
    if (root.operation != Operation::Number || root.number.get_den() != 1) return std::nullopt;
    const mpz_class& number = root.number.get_num();
    return number >= 0 && number < bigOf(largestWhole) ? std::optional(heapOf(number)) : std::nullopt;
}

Expression roundedExpression(Expression expression, Rounding rounding)
{
    const NodeWriter node{expression, expression.nodes.back().span};
    findFunction(rounding == Rounding::Down ? "floor" : "ceil")->write(node, {expression.root()});
    return expression;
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
std::optional<Heap> boundOverPeriod(const RoundedFormula& formula, const Program& program, RoughBounds reaches,
                                    Heap period, const Progress& progress)
{
    std::vector<Enclosure> enclosures;
    encloseProgram(program, {1, period}, reaches, enclosures);
    const Enclosure& all = enclosures.back();
    if (period > 1 && all.isTotal && all.size() < 0x1p53) return static_cast<Heap>(all.high);

    constexpr Heap mostHeapsTried = 1024;
    if (period > mostHeapsTried) return std::nullopt;
    try {
        FormulaReader reader(formula, progress);
        Heap largest = -largestWhole;
        for (Heap heap = 1; heap <= period; ++heap) largest = std::max(largest, reader.at(heap));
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
    std::optional<Expression> rewritten; ///< With early remainders, if it has any.
    Program program;
    RoughBounds reaches;
    std::optional<Heap> constant;
    PrimeTable primes;
    Shape shape;

    const Expression& evaluated() const { return rewritten ? *rewritten : expression; }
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

    parts_->expression = roundedExpression(std::move(bound), rounding);
    const Constants constants = constantsOf(parts_->expression, parts_->primes, progress);
    parts_->rewritten = withEarlyRemainders(parts_->expression, constants);
    const Constants ofRewritten =
        parts_->rewritten ? constantsOf(*parts_->rewritten, parts_->primes, progress) : Constants();
    const Constants& ofEvaluated = parts_->rewritten ? ofRewritten : constants;
    parts_->program = compileProgram(parts_->evaluated(), ofEvaluated, parts_->primes, progress);
    parts_->reaches = RoughBounds(parts_->evaluated(), ofEvaluated);
    if (constants.back()) parts_->constant = saturated(*constants.back());
    if (isClamped) return;

    Shape& shape = parts_->shape;
    shape.linear = linearFormOf(parts_->expression, constants);
    if (const auto& line = shape.linear)
        shape.atLeastHeap = line->slope >= line->divisor && line->offset >= line->divisor - line->slope;
    if (parts_->constant == largestWhole) shape.atLeastHeap = true;
    if (const auto period = provedPeriodOf(parts_->expression, constants))
        if (const auto largest = boundOverPeriod(*this, parts_->program, parts_->reaches, *period, progress))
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

struct FormulaReader::Evaluators {
    Evaluators(RoundedFormula::Parts& formula, const Progress& work)
        : parts(formula),
          progress(work),
          reaches(parts.reaches),
          blocks(parts.program, reaches, parts.primes, work),
          exact(parts.evaluated(), parts.primes, work)
    {}

    /// The one value of all the heaps, if rough bounds show it, with `far` for all from that on.
    std::optional<Heap> roughValueOver(HeapRange heaps, Heap far)
    {
        reaches.cover(heaps);
        const std::optional<Reach>& reach = reaches.of(parts.evaluated().root());
        if (!reach) return std::nullopt;
        if (reach->low >= static_cast<double>(far)) return far;
        if (reach->high <= -static_cast<double>(far)) return -far;
        return reach->low == reach->high ? std::optional(static_cast<Heap>(reach->low)) : std::nullopt;
    }

    RoundedFormula::Parts& parts;
    Progress progress;
    RoughBounds reaches;
    BlockEvaluator blocks;
    ExactEvaluator exact;
};

FormulaReader::FormulaReader(const RoundedFormula& formula, const Progress& progress)
    : constant_(formula.parts_->constant),
      evaluators_(formula.parts_->program.empty() ? nullptr : std::make_unique<Evaluators>(*formula.parts_, progress))
{}

FormulaReader::~FormulaReader() = default;

Heap FormulaReader::at(Heap heap, std::optional<HeapRange> clamp)
{
    if (constant_) return *constant_;
    const std::optional<Heap> value = inDoublesAt(heap);
    return value ? *value : workOut(heap, true, clamp);
}

std::optional<Heap> FormulaReader::inDoublesAt(Heap heap)
{
    evaluators_->progress.check();

    // Over one heap the enclosures are far tighter than over a block, so doubles get a second try.
    if (heap < Heap{1} << 53) {
        const Enclosure& enclosure = evaluators_->blocks.enclose({heap, heap});
        if (enclosure.isTotal && enclosure.low >= 0x1p63) return largestWhole;
        if (enclosure.isExactWhole()) {
            const double value = enclosure.isConstant() ? enclosure.low : *evaluators_->blocks.compute();
            if (std::abs(value) < 0x1p53) return static_cast<Heap>(value);
        }
    }
    return evaluators_->roughValueOver({heap, heap}, largestWhole);
}

Heap FormulaReader::exactlyAt(Heap heap)
{
    return evaluators_ ? workOut(heap, false, std::nullopt) : constant_.value();
}

Heap FormulaReader::workOut(Heap heap, bool skipsIdleParts, std::optional<HeapRange> clamp)
{
    ExactEvaluator& exact = evaluators_->exact;
    const NodeIndex root = evaluators_->parts.evaluated().root();
    if (skipsIdleParts) evaluators_->reaches.cover({heap, heap});
    exact.consult(skipsIdleParts ? &evaluators_->reaches : nullptr);
    return saturated(clamp ? exact.evaluateBound(root, heap, *clamp) : exact.evaluate(root, heap));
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

    BlockEvaluator& blocks = evaluators_->blocks;
    bool isDecided = true;
    for (Heap done = 0; done < std::ssize(out); done += blocks.blockSize()) {
        evaluators_->progress.check();
        const std::span part = out.subspan(done, std::min(blocks.blockSize(), std::ssize(out) - done));
        const HeapRange heaps{first + done, first + done + std::ssize(part) - 1};
        const Enclosure& enclosure = blocks.enclose(heaps);
        const double low = std::clamp<double>(enclosure.low, least, cap);
        if (enclosure.isTotal && low == std::clamp<double>(enclosure.high, least, cap)) {
            fill(part, static_cast<std::int32_t>(low));
        } else if (const auto rough = enclosure.isTotal ? std::nullopt : evaluators_->roughValueOver(heaps, cap)) {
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
