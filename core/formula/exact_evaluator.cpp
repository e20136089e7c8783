#include "core/formula/exact_evaluator.h"

#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/formula/simple_fraction.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope::formulas {
namespace {

/// Enough for the longest whole part and the deciding bits after it, twice over.
constexpr mpfr_prec_t mostWorkingBits = 70'000;

/// MPFR keeps π and its like for each thread, and would lose them when the thread ends.
struct MpfrCaches {
    ~MpfrCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

bool isProbablePrime(const mpz_class& x)
{
    if (x < 2) return false;
    if (x.get_str().size() > limits::primeTestDigits)
        throw NoResult{fmt::format("tests a number of more than {} digits, the limit for isprime",
                                   withCommas(limits::primeTestDigits)),
                       true};
    // Up to 24 rounds GMP runs the Baillie-PSW test alone, which is exact below 2^64.
    return mpz_probab_prime_p(x.get_mpz_t(), 24) != 0;
}

mpz_class applyToWhole(Operation operation, const mpz_class& x, const mpz_class& y)
{
    switch (operation) {
    case Operation::Gcd: return gcd(x, y);
    case Operation::Lcm: return lcm(x, y);
    case Operation::Xor: return x ^ y;
    case Operation::BitAnd: return x & y;
    case Operation::BitOr: return x | y;
    case Operation::Lowbit: return x & -x;
    case Operation::IsPrime: return isProbablePrime(x) ? 1 : 0;
    default:
        if (x < 0) throw NoResult{"counts the bits of a negative number"};
        return mpz_popcount(x.get_mpz_t());
    }
}

} // namespace

ExactEvaluator::ExactEvaluator(const Expression& expression, PrimeTable& primes, Progress progress)
    : expression_(expression), primes_(primes), progress_(std::move(progress)), values_(expression.nodes.size())
{}

Real ExactEvaluator::evaluate(NodeIndex node, std::optional<Heap> heap, mpfr_prec_t bits)
{
    thread_local const MpfrCaches caches;

    const auto failure = [&](const NoResult& fault) {
        const TextSpan span = expression_.nodes[pending_.back()].span;
        const std::string where = heap ? fmt::format(" at n = {}", *heap) : "";
        return expression_.errorAt(span, fmt::format("{}{}: {} {}", fault.isPastLimit ? "too large" : "no value", where,
                                                     quote(expression_.textOf(span)), fault.reason));
    };

    for (;; bits = std::clamp(2 * bits, decidingBits + 216, mostWorkingBits)) {
        for (const NodeIndex index : std::exchange(varying_, {})) values_[index].reset();
        if (std::exchange(bits_, bits) != bits) std::ranges::fill(values_, std::nullopt);
        try {
            fill(node, heap.value_or(0), RealArithmetic(bits));
            return *values_[node];
        } catch (const NoResult& fault) {
            throw failure(fault);
        } catch (const TooFewBits&) {
            if (bits == mostWorkingBits)
                throw failure({fmt::format("cannot be settled within the limit of {} digits for a number",
                                           withCommas(limits::numberDigits)),
                               true});
        }
    }
}

std::optional<Real> ExactEvaluator::constant(NodeIndex node)
{
    try {
        return simplified(evaluate(node, std::nullopt, constantBits));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void ExactEvaluator::fill(NodeIndex target, Heap heap, const RealArithmetic& arithmetic)
{
    for (pending_ = {target}; !values_[target];) {
        const Node& node = expression_.nodes[pending_.back()];
        if (const auto operand = missingOperand(node, heap)) {
            pending_.push_back(*operand);
            continue;
        }
        progress_.check();
        values_[pending_.back()] = arithmetic.withinLimit(apply(node, heap, arithmetic));
        if (node.varies) varying_.push_back(pending_.back());
        pending_.pop_back();
    }
}

std::optional<NodeIndex> ExactEvaluator::missingOperand(const Node& node, Heap heap) const
{
    if (node.operation == Operation::Cycle || (node.operation == Operation::If && values_[node.operands[0]])) {
        const NodeIndex chosen = chosenOperand(node, heap);
        return values_[chosen] ? std::nullopt : std::optional(chosen);
    }
    for (const NodeIndex operand : node.operands)
        if (!values_[operand]) return operand;
    return std::nullopt;
}

NodeIndex ExactEvaluator::chosenOperand(const Node& node, Heap heap) const
{
    if (node.operation == Operation::Cycle) return node.operands[heap % std::ssize(node.operands)];
    return node.operands[RealArithmetic::sign(*values_[node.operands[0]]) != 0 ? 1 : 2];
}

Real ExactEvaluator::apply(const Node& node, Heap heap, const RealArithmetic& arithmetic)
{
    const auto x = [&]() -> const Real& { return *values_[node.operands.front()]; };
    const auto y = [&]() -> const Real& { return *values_[node.operands.back()]; };

    switch (node.operation) {
    case Operation::Number: return node.number;
    case Operation::Variable: return mpq_class(heap);
    case Operation::Pi: return arithmetic.pi();
    case Operation::Infinity: return Infinite{};
    case Operation::Add: return arithmetic.add(x(), y());
    case Operation::Subtract: return arithmetic.add(x(), RealArithmetic::negate(y()));
    case Operation::Multiply: return arithmetic.multiply(x(), y());
    case Operation::Divide: return arithmetic.divide(x(), y());
    case Operation::Modulo: return arithmetic.modulo(x(), y());
    case Operation::Power: return arithmetic.power(x(), y());
    case Operation::Negate: return RealArithmetic::negate(x());
    case Operation::Less: return mpq_class(arithmetic.compare(x(), y()) < 0 ? 1 : 0);
    case Operation::Equal: return mpq_class(arithmetic.compare(x(), y()) == 0 ? 1 : 0);
    case Operation::If:
    case Operation::Cycle: return *values_[chosenOperand(node, heap)];
    case Operation::Floor: return RealArithmetic::floor(x());
    case Operation::Abs: return arithmetic.greatest(x(), RealArithmetic::negate(x()));
    case Operation::Min: return arithmetic.least(x(), y());
    case Operation::Max: return arithmetic.greatest(x(), y());
    case Operation::Sqrt: return arithmetic.squareRoot(x());
    case Operation::Exp: return arithmetic.exponential(x());
    case Operation::Log: return arithmetic.logarithm(mpfr_log, x());
    case Operation::Log2: return arithmetic.logarithm(mpfr_log2, x());
    case Operation::Sin: return arithmetic.wave(mpfr_sin, x());
    case Operation::Cos: return arithmetic.wave(mpfr_cos, x());
    case Operation::Asin: return arithmetic.arcSine(x());
    case Operation::Atan: return arithmetic.arcTangent(x());
    case Operation::PrimePi: return mpq_class(countPrimes(x()));
    default: return mpq_class(applyToWhole(node.operation, RealArithmetic::whole(x()), RealArithmetic::whole(y())));
    }
}

mpz_class ExactEvaluator::countPrimes(const Real& x)
{
    if (RealArithmetic::sign(x) <= 0) return 0;
    const Real rounded = RealArithmetic::floor(x);
    const auto* last = std::get_if<mpq_class>(&rounded);
    if (last == nullptr || *last > limits::primeCountArgument)
        throw NoResult{fmt::format("counts past {}, the limit for primepi", withCommas(limits::primeCountArgument)),
                       true};

    primes_.extendTo(last->get_num().get_si(), progress_);
    return primes_.countUpTo(last->get_num().get_si());
}

} // namespace grundyscope::formulas
