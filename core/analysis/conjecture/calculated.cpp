#include "core/analysis/conjecture/calculated.h"

#include "core/analysis/conjecture/board_conjecture.h"
#include "core/analysis/conjecture/ready_line.h"
#include "core/base/whole_number.h"
#include "core/formula/evaluator.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {

namespace {

ReadyLine readyFormula(const std::string& text, const ParameterValues& parameters, const Scope& scope,
                       const Progress& progress)
{
    const formulas::Syntax syntax = parseLine(text, scope);
    const formulas::Phrase& whole = syntax.phrases.back();
    const formulas::Expression expression = formulas::expressionOf(syntax);
    if (whole.kind == formulas::Phrase::Kind::Range)
        throw expression.errorAt(whole.span, "a second letter can range only in a conjecture").in(statementKey);
    if (isAboutBoard(syntax, *scope.results()))
        throw InputError("a sequence runs along n, as g(n, 2) does; x and y are for conditions",
                         {.source = statementKey});
    return makeReady(expression, whole.kind == formulas::Phrase::Kind::Domain, parameters, scope, progress);
}

enum TermState : Heap { IsWholeTerm, IsOutsideTerm, IsExcludedTerm, IsFractionalTerm };

/// Two expressions: for the TermState, and for the term where it has one.
std::pair<formulas::Expression, formulas::Expression> statesAndTermsOf(const ReadyLine& ready)
{
    using enum formulas::Operation;
    std::pair both{ready.expression, ready.expression};
    const formulas::TextSpan span = ready.expression.nodes[ready.value].span;
    const formulas::NodeWriter state{both.first, span}, term{both.second, span};
    const formulas::NodeIndex isWhole = state(Equal, state(Floor, ready.value), ready.value);
    const formulas::NodeIndex whySkipped =
        state(If, ready.asksOutside, state.number(int{IsOutsideTerm}), state.number(int{IsExcludedTerm}));
    state(If, ready.isSkipped, whySkipped,
          state(If, isWhole, state.number(int{IsWholeTerm}), state.number(int{IsFractionalTerm})));
    term(Floor, ready.value);
    return both;
}

} // namespace

Calculated::Calculated(std::string text, Heap first, LargeArray<std::int64_t> terms, Heap count)
    : text_(std::move(text)), indices_{first, first + count - 1}, terms_(std::move(terms))
{
    const auto [least, largest] = std::ranges::minmax(this->terms());
    least_ = least;
    largest_ = largest;
}

CalculatedPointer calculate(const SequenceRequest& request, const Scope& scope, const Progress& progress)
{
    const ReadyLine ready = readyFormula(request.text, request.parameters, scope, progress.quiet());
    const Heap lastHeap = scope.results()->lastHeap();
    const auto [stateExpression, termExpression] = statesAndTermsOf(ready);
    formulas::PrimeTable primes;
    const formulas::CompiledExpression compiledStates(stateExpression, primes, progress);
    const formulas::CompiledExpression compiledTerms(termExpression, primes, progress);
    formulas::Evaluator states(compiledStates, progress), values(compiledTerms, progress);

    LargeArray<std::int64_t> terms;
    Heap first = 0, count = 0;
    for (Heap n = request.from; n <= lastHeap && count != request.count; ++n) {
        if (n % 16384 == 0) progress.report(n, lastHeap);
        Heap state = IsOutsideTerm, value = 0;
        try {
            state = states.walkTo(n);
            if (state == IsWholeTerm) value = values.walkTo(n);
        } catch (const InputError& error) {
            throw error.in(statementKey);
        }
        if (state == IsFractionalTerm)
            throw NoSequence(
                fmt::format("at n = {} it is {:.10g}, and a term must be a whole number: round it, as with floor",
                            withCommas(n), formulas::nearestDouble(ready.at(ready.value, n, progress))),
                {.source = statementKey});
        if (state == IsOutsideTerm && count > 0) break;
        if (state != IsWholeTerm) continue;
        if (count > 0 && n != first + count)
            throw NoSequence(fmt::format("its for leaves a gap at n = {}; for every second term write as in g(2n)",
                                         withCommas(first + count)),
                             {.source = statementKey});
        if (std::abs(value) == std::numeric_limits<Heap>::max())
            throw InputError(fmt::format("at n = {} the term reaches the limit of 2⁶³ − 1", withCommas(n)),
                             {.source = statementKey});
        if (count == 0) {
            first = n;
            terms = LargeArray<std::int64_t>(std::min(lastHeap + 1 - n, request.count.value_or(lastHeap + 1)),
                                             "the sequence");
        }
        terms[count++] = value;
    }
    if (count == 0)
        throw InputError(
            fmt::format("it has no term: each n from {} to {} is excluded, or asks for a heap outside 0..N",
                        withCommas(request.from), withCommas(lastHeap)),
            {.source = statementKey});
    return std::make_shared<const Calculated>(request.text, first, std::move(terms), count);
}

FittedSeries fitIntoSeries(const CalculatedPointer& sequence)
{
    constexpr std::int64_t room = std::numeric_limits<std::int32_t>::max() / 2;
    const bool fits = sequence->least() >= 0 && sequence->largest() < room;
    const std::int64_t base = fits ? 0 : sequence->least();
    const auto above = [base](std::int64_t term) {
        return static_cast<std::uint64_t>(term) - static_cast<std::uint64_t>(base);
    };
    const std::uint64_t unit = above(sequence->largest()) / room + 1;
    const auto read = [=](Heap n, std::span<Term> out) {
        for (Term& term : out) {
            term = n < sequence->indices().first ? 0 : static_cast<Term>(above(sequence->at(n)) / unit);
            ++n;
        }
    };
    return {seriesReadBy(sequence->indices().last + 1, read), base, unit};
}

std::vector<double> curveValues(const std::string& text, const ParameterValues& parameters, const Scope& scope,
                                std::span<const Heap> heaps, const Progress& progress)
{
    const ReadyLine ready = readyFormula(text, parameters, scope, progress);
    formulas::PrimeTable primes;
    formulas::ExactEvaluator evaluator(ready.expression, primes, progress);
    std::vector<double> values;
    for (const Heap heap : heaps) {
        progress.check();
        try {
            const bool isSkipped = formulas::nearestDouble(evaluator.evaluate(ready.isSkipped, heap)) != 0;
            values.push_back(isSkipped ? std::nan("") : formulas::nearestDouble(evaluator.evaluate(ready.value, heap)));
        } catch (const InputError&) {
            values.push_back(std::nan(""));
        }
    }
    return values;
}

} // namespace grundyscope
