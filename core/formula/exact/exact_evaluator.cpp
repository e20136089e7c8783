#include "core/formula/exact/exact_evaluator.h"

#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace grundyscope::formulas {
namespace {

/// Enough for the longest whole part and the fine bits after it, twice over.
constexpr mpfr_prec_t mostWorkingBits = 70'000;

/// Most ties are equalities, which no precision decides, so they are given up within a millisecond or so.
constexpr mpfr_prec_t mostBitsForTie = 8000;

/// MPFR keeps π and its like for each thread, and would lose them when the thread ends.
struct MpfrCaches {
    ~MpfrCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

/// The end of `clamp` to which all of `x` is clamped, if there is one.
std::optional<Heap> endPassedBy(const Interval& x, HeapRange clamp)
{
    if (mpfr_cmp_z(x.high, bigOf(clamp.first).get_mpz_t()) <= 0) return clamp.first;
    return mpfr_cmp_z(x.low, bigOf(clamp.last).get_mpz_t()) >= 0 ? std::optional(clamp.last) : std::nullopt;
}

mpq_class entryOf(const LookupTable& table, const Real& index, const RealArithmetic& arithmetic)
{
    if (arithmetic.compare(arithmetic.floor(index), index) != 0)
        throw NoResult{fmt::format("is asked for at {:.6g}, which is no whole number", nearestDouble(index))};
    return table.at(arithmetic.whole(index).get_d());
}

} // namespace

ExactEvaluator::ExactEvaluator(const Expression& expression, PrimeTable& primes, Progress progress)
    : expression_(expression), primes_(primes), progress_(std::move(progress)), values_(expression.nodes.size())
{}

Real ExactEvaluator::evaluate(NodeIndex node, std::optional<Heap> heap, mpfr_prec_t bits,
                              std::optional<HeapRange> clamp)
{
    thread_local const MpfrCaches caches;

    for (;; bits = std::clamp(2 * bits, fineBits + 216, mostWorkingBits)) {
        for (const NodeIndex index : std::exchange(varying_, {})) values_[index].reset();
        if (std::exchange(bits_, bits) != bits) std::ranges::fill(values_, std::nullopt);

        std::optional<Doubt> doubt;
        try {
            doubt = attempt(node, heap.value_or(0));
        } catch (const NoResult& fault) {
            throw errorAt(pending_.back(), fault.isPastLimit ? "too large" : "no value", heap, fault.reason);
        }
        if (!doubt) return values_[node]->real;

        // More bits may still give the value itself, which a table shows.
        const bool isLast = bits == mostWorkingBits;
        if (clamp && values_[node] && (doubt->isTie || isLast))
            if (const auto end = endPassedBy(std::get<Interval>(values_[node]->real), *clamp))
                return mpq_class(bigOf(*end));
        if (doubt->isTie && bits >= mostBitsForTie)
            throw errorAt(doubt->node, "undecided", heap,
                          fmt::format("hangs on two numbers that agree to {} digits, and may be equal: simplify the "
                                      "formula{}",
                                      fineBits * 3 / 10, clamp ? ", or edit that cell of the table" : ""));
        if (isLast)
            throw errorAt(doubt->node, "too large", heap,
                          fmt::format("cannot be settled within the limit of {} digits for a number",
                                      withCommas(limits::numberDigits)));
    }
}

/// Works the node out at the present precision. Returns what keeps its value from being known, if anything does.
std::optional<ExactEvaluator::Doubt> ExactEvaluator::attempt(NodeIndex node, Heap heap)
{
    try {
        fill(node, heap);
        return values_[node]->doubt;
    } catch (const TooFewBits& lack) {
        const std::optional<Doubt> earlier = doubtInOperands(expression_.nodes[pending_.back()]);
        return earlier.value_or(Doubt{pending_.back(), lack.isTie});
    } catch (const NoResult&) {
        // A branch that may not be taken need have no value.
        for (const NodeIndex waiting : pending_)
            if (const Node& choice = expression_.nodes[waiting]; hasOpenCondition(choice))
                return values_[choice.operands[0]]->doubt;
        throw;
    }
}

InputError ExactEvaluator::errorAt(NodeIndex node, std::string_view kind, std::optional<Heap> heap,
                                   std::string_view reason) const
{
    const TextSpan span = expression_.nodes[node].span;
    const std::string where = heap ? fmt::format(" at n = {}", *heap) : "";
    return expression_.errorAt(span, fmt::format("{}{}: {} {}", kind, where, quote(expression_.textOf(span)), reason));
}

std::optional<Real> ExactEvaluator::constant(NodeIndex node)
{
    try {
        return evaluate(node, std::nullopt, constantBits);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<ClosedForm> ExactEvaluator::closedFormOfConstant(NodeIndex node)
{
    const Real value = evaluate(node, std::nullopt, constantBits);
    const mpq_class* fraction = fractionIn(value);
    return fraction != nullptr ? ClosedForm{*fraction} : values_[node]->form;
}

void ExactEvaluator::fill(NodeIndex target, Heap heap)
{
    for (pending_ = {target}; !values_[target];) {
        const Node& node = expression_.nodes[pending_.back()];
        const RealArithmetic arithmetic(bits_);
        if (const auto operand = missingOperand(node, heap)) {
            pending_.push_back(*operand);
            continue;
        }
        progress_.check();
        Value value = valueOf(node, heap, arithmetic);
        if (std::holds_alternative<Interval>(value.real) && !chosenOperand(node, heap)) {
            value.doubt = doubtInOperands(node);
            if (const auto& open = arithmetic.leftOpen(); open && !value.doubt)
                value.doubt = Doubt{pending_.back(), open->isTie};
        }
        values_[pending_.back()] = std::move(value);
        if (node.varies) varying_.push_back(pending_.back());
        pending_.pop_back();
    }
}

std::optional<ExactEvaluator::Doubt> ExactEvaluator::doubtInOperands(const Node& node) const
{
    for (const NodeIndex operand : node.operands)
        if (values_[operand] && values_[operand]->doubt) return values_[operand]->doubt;
    return std::nullopt;
}

/// Such a node takes the values of both its branches.
bool ExactEvaluator::hasOpenCondition(const Node& node) const
{
    return node.operation == Operation::If && values_[node.operands[0]] && values_[node.operands[0]]->doubt;
}

std::optional<NodeIndex> ExactEvaluator::missingOperand(const Node& node, Heap heap) const
{
    if (const auto chosen = chosenOperand(node, heap)) return values_[*chosen] ? std::nullopt : chosen;
    if (isSurelyLess(node)) return std::nullopt;
    for (const NodeIndex operand : node.operands)
        if (!values_[operand]) return operand;
    return std::nullopt;
}

/// The operand whose value the node takes, if that is known yet.
std::optional<NodeIndex> ExactEvaluator::chosenOperand(const Node& node, Heap heap) const
{
    if (node.operation == Operation::Cycle) return node.operands[heap % std::ssize(node.operands)];
    if (node.operation == Operation::If && values_[node.operands[0]] && !hasOpenCondition(node))
        return node.operands[RealArithmetic(bits_).sign(values_[node.operands[0]]->real) != 0 ? 1 : 2];
    if (node.operation != Operation::Min && node.operation != Operation::Max) return std::nullopt;
    const std::optional<bool> isLess = isSurelyLess(node);
    if (!isLess) return std::nullopt;
    return node.operands[*isLess == (node.operation == Operation::Min) ? 0 : 1];
}

/// For a node that compares its operands: true or false if the first is known to be below or above the second.
std::optional<bool> ExactEvaluator::isSurelyLess(const Node& node) const
{
    if (roughBounds_ == nullptr || !node.varies || !traitsOf(node.operation).has(Compares)) return std::nullopt;
    if (roughBounds_->isBelow(node.operands[0], node.operands[1])) return true;
    return roughBounds_->isBelow(node.operands[1], node.operands[0]) ? std::optional(false) : std::nullopt;
}

ExactEvaluator::Value ExactEvaluator::valueOf(const Node& node, Heap heap, const RealArithmetic& arithmetic)
{
    if (const auto chosen = chosenOperand(node, heap)) return *values_[*chosen];
    if (const auto isLess = isSurelyLess(node))
        return {mpq_class(*isLess && node.operation == Operation::Less ? 1 : 0)};

    std::optional<ClosedForm> form = formOf(node);
    if (form && form->isFraction()) return {arithmetic.withinLimit(form->offset)};
    return {arithmetic.withinLimit(apply(node, heap, arithmetic)), std::move(form)};
}

/// None too where plain arithmetic on fractions does the same.
std::optional<ClosedForm> ExactEvaluator::formOf(const Node& node) const
{
    if (node.operands.empty()) return closedFormOf(node.operation, {}, {});
    if (node.operation == Operation::If) return std::nullopt;
    const Value& x = *values_[node.operands.front()];
    const Value& y = *values_[node.operands.back()];
    if (const auto* infinite = std::get_if<Infinite>(&x.real); infinite != nullptr && node.operation == Operation::Atan)
        return ClosedForm{.factor = {infinite->sign, 2}, .atom = {ClosedForm::Atom::Kind::Pi}};
    const mpq_class* left = fractionIn(x.real);
    const mpq_class* right = fractionIn(y.real);
    if ((left == nullptr && !x.form) || (right == nullptr && !y.form)) return std::nullopt;

    const bool leavesFractions = traitsOf(node.operation).has(Irrational) ||
                                 (node.operation == Operation::Power && right != nullptr && right->get_den() != 1);
    if (left != nullptr && right != nullptr && !leavesFractions) return std::nullopt;
    return closedFormOf(node.operation, left != nullptr ? ClosedForm{*left} : *x.form,
                        right != nullptr ? ClosedForm{*right} : *y.form);
}

Real ExactEvaluator::apply(const Node& node, Heap heap, const RealArithmetic& arithmetic)
{
    const auto operand = [&](std::size_t which) -> const Real& { return values_[node.operands[which]]->real; };
    switch (node.operation) {
    case Operation::Number: return node.number;
    case Operation::Variable: return mpq_class(bigOf(heap));
    case Operation::Pi: return intervalOfPi(bits_);
    case Operation::Infinity: return Infinite{};
    case Operation::If: return arithmetic.either(operand(1), operand(2));
    case Operation::Lookup: return entryOf(*node.table, operand(0), arithmetic);
    default: break;
    }
    const Traits& traits = traitsOf(node.operation);
    if (!traits.isOfWholeNumbers())
        return arithmetic.apply(node.operation, operand(0), operand(node.operands.size() - 1));

    WholeOperands wholes{{}, primes_, progress_};
    for (std::size_t which = 0; which < node.operands.size(); ++which) {
        const auto* infinite = std::get_if<Infinite>(&operand(which));
        if (node.operation == Operation::PrimePi && infinite != nullptr)
            wholes.all.push_back(bigOf(infinite->sign * (limits::primeCountArgument + 1)));
        else if (which == 0 && traits.has(FloorsOperand))
            wholes.all.push_back(arithmetic.whole(arithmetic.floor(operand(0))));
        else
            wholes.all.push_back(arithmetic.whole(operand(which)));
    }
    return mpq_class(traits.exact(wholes));
}

} // namespace grundyscope::formulas
