#include "core/games/bounded/theorems/endless_heaps.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/rounded_formula.h"
#include "core/games/bounded/theorems/linear_rules.h"
#include "core/games/digit_list.h"
#include "core/grundy/grundy.h"

namespace grundyscope {
namespace {

mpz_class heightOfLine(const Shape::Linear& line, const mpz_class& heap)
{
    const mpz_class numerator = bigOf(line.slope) * heap + bigOf(line.offset);
    mpz_class height;
    mpz_fdiv_q(height.get_mpz_t(), numerator.get_mpz_t(), bigOf(line.divisor).get_mpz_t());
    return height;
}

/// The bound that follows the line, unclamped, at a heap of any size.
mpz_class endlessBoundAt(const mpz_class& heap, const Rule& rule, const LinearRule& line, formulas::PrimeTable& primes,
                         const Progress& progress)
{
    if (line.exact) return heightOfLine(*line.exact, heap);
    formulas::Expression expression = rule.formula(line.bound)->expression();
    for (formulas::Node& node : expression.nodes) {
        if (node.operation == formulas::Operation::Variable) node = {.span = node.span, .number = heap};
        node.varies = false;
    }
    formulas::ExactEvaluator evaluator(expression, primes, progress);
    const formulas::Real height = evaluator.evaluate(expression.root(), std::nullopt);
    if (!std::holds_alternative<mpq_class>(height))
        throw InputError("beyond N the bound comes too close to a whole number to be rounded");
    return std::get<mpq_class>(height).get_num();
}

/// The least n with height(n) ≥ target. Newton's steps along the slope come within a unit of it, and a bisection does
/// the rest.
template <class Height> mpz_class leastReaching(Height height, double slope, const mpz_class& target)
{
    const mpq_class heapsPerUnit = 1 / mpq_class(slope);
    mpz_class near = 0;
    for (mpz_class lacking = target - height(near); abs(lacking) > 2; lacking = target - height(near))
        near += mpz_class(lacking * heapsPerUnit);
    mpz_class below = near, above = near;
    const mpz_class stride(4 * heapsPerUnit);
    while (height(below) >= target) below -= stride;
    while (height(above) < target) above += stride;
    while (above - below > 1) {
        const mpz_class middle = (below + above) / 2;
        (height(middle) >= target ? above : below) = middle;
    }
    return above;
}

std::vector<std::string> heapsInLosingRuns(const Rule& rule, const LosingRuns& runs, Heap count,
                                           const Progress& progress)
{
    std::vector<std::string> heaps;
    const SeriesPointer g = computeGrundy(rule, runs.from, progress).terms;
    for (Heap heap = 0; heap < runs.from && std::ssize(heaps) < count; ++heap)
        if (g->at(heap) == 0) heaps.push_back(std::to_string(heap));
    for (mpz_class heap = bigOf(runs.from); std::ssize(heaps) < count;) {
        progress.check();
        const mpz_class end = std::max(heap, heightOfLine(runs.end, heap));
        for (; heap <= end && std::ssize(heaps) < count; ++heap) appendDigits(heaps, heap);
        heap = heightOfLine(runs.next, end);
    }
    return heaps;
}

} // namespace

std::optional<std::vector<std::string>> heapsOfLinearRule(const Rule& rule, std::optional<Nimber> value, Heap count,
                                                          const Progress& progress)
{
    const std::optional<LinearRule> line = linearRuleOf(rule);
    if (!line) {
        const std::optional<LosingRuns> runs = value == 0 ? losingRunsOf(rule, progress) : std::nullopt;
        return runs ? std::optional(heapsInLosingRuns(rule, *runs, count, progress)) : std::nullopt;
    }
    const bool isMaximumNim = line->bound == Bound::Max;
    if (!isMaximumNim && value) return std::nullopt;

    formulas::PrimeTable primes;
    const auto bound = [&](const mpz_class& n) { return endlessBoundAt(n, rule, *line, primes, progress); };
    const auto rest = [&](const mpz_class& n) { return mpz_class(n - bound(n)); };
    const auto firstWith = [&](Nimber wanted) {
        return wanted == 0 ? mpz_class(0) : std::max(bigOf(wanted), leastReaching(bound, line->slope, bigOf(wanted)));
    };
    std::vector<std::string> heaps;
    for (mpz_class heap = value ? firstWith(*value) : 0; appendDigits(heaps, heap), std::ssize(heaps) < count;) {
        progress.report(std::ssize(heaps), count);
        if (isMaximumNim && !value)
            heap = firstWith(std::ssize(heaps));
        else
            heap = std::max<mpz_class>(heap + 1, leastReaching(rest, line->rest, heap + (isMaximumNim ? 1 : 0)));
    }
    return heaps;
}

} // namespace grundyscope
