#include "core/analysis/conjecture/conjecture.h"

#include "core/analysis/conjecture/game_tables.h"
#include "core/base/whole_number.h"
#include "core/formula/evaluator.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/syntax/parser.h"
#include "core/games/parameter_letter.h"
#include "core/sequence/series/stored_series.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {
namespace {

using formulas::Expression, formulas::NodeIndex, formulas::Operation;

formulas::ParsedStatement parseConjecture(const std::string& text)
{
    try {
        return formulas::parseStatement(text);
    } catch (const InputError& error) {
        throw error.in(statementKey);
    }
}

/// Adds a node for each of the first `count` that is not 0 where working that one out asks for an entry that its table
/// lacks. Only the case that a choice takes is worked out, so only that case counts.
std::vector<std::optional<NodeIndex>> addAsksOutside(Expression& expression, std::size_t count)
{
    std::vector<std::optional<NodeIndex>> outside;
    for (NodeIndex index = 0; index < count; ++index) {
        const formulas::Node node = expression.nodes[index];
        const formulas::NodeWriter write{expression, node.span};
        std::optional<NodeIndex> asks;
        const auto orElse = [&](std::optional<NodeIndex> other) {
            if (other) asks = asks ? write(Operation::If, *asks, write.number(1), *other) : *other;
        };

        const std::size_t firstCase = node.operation == Operation::If      ? 1
                                      : node.operation == Operation::Cycle ? 0
                                                                           : node.operands.size();
        for (const NodeIndex operand : std::span(node.operands).first(firstCase)) orElse(outside[operand]);
        const std::span cases = std::span(node.operands).subspan(firstCase);
        if (std::ranges::any_of(cases, [&](NodeIndex each) { return outside[each].has_value(); })) {
            std::vector<NodeIndex> choice = node.operands;
            for (NodeIndex& each : std::span(choice).subspan(firstCase))
                each = outside[each] ? *outside[each] : write.number(0);
            orElse(expression.add({node.operation, choice, node.span}));
        }
        if (node.operation == Operation::Lookup) {
            const NodeIndex whole = write(Operation::Floor, node.operands[0]);
            const NodeIndex isBeyond = write(Operation::Max, write(Operation::Less, whole, write.number(0)),
                                             write(Operation::Less, write.number(bigOf(node.table->size - 1)), whole));
            // A fraction is a fault of the statement wherever it lies, and the lookup names it.
            orElse(write(Operation::If, write(Operation::Equal, whole, node.operands[0]), isBeyond, write.number(0)));
        }
        outside.push_back(asks);
    }
    return outside;
}

/// A conjecture with its parameters and tables in place.
struct ReadyConjecture {
    Expression expression;
    NodeIndex claim = 0;
    NodeIndex isSkipped = 0;
};

ReadyConjecture makeReady(const formulas::ParsedStatement& parsed, const ParameterValues& parameters,
                          const Results& results, const Progress& progress)
{
    ReadyConjecture ready;
    Expression& expression = ready.expression;
    try {
        expression = formulas::bindParameters(parsed.expression, parameters, progress);
        attachGameTables(expression, results, progress);
    } catch (const InputError& error) {
        throw error.in(statementKey);
    }
    const formulas::Node root = expression.nodes.back();
    ready.claim = expression.root();
    const std::optional<NodeIndex> outside = addAsksOutside(expression, expression.nodes.size())[ready.claim];
    const formulas::NodeWriter write{expression, root.span};
    const NodeIndex isExcluded =
        parsed.hasDomain ? write(Operation::Equal, root.operands[0], write.number(0)) : write.number(0);
    ready.isSkipped = outside ? write(Operation::If, *outside, write.number(1), isExcluded) : isExcluded;
    return ready;
}

/// The table of zeros, if n reaches the game only through it, as in g(zeros(n) + 1) = 1. Then n is no heap.
const formulas::LookupTable* losingHeapsCountedByN(const Expression& expression)
{
    const formulas::LookupTable* zeros = nullptr;
    std::vector<bool> hasBareN;
    for (const formulas::Node& node : expression.nodes) {
        const bool isBare = node.operation == Operation::Variable ||
                            std::ranges::any_of(node.operands, [&](NodeIndex each) -> bool { return hasBareN[each]; });
        const bool isLookup = node.operation == Operation::Lookup;
        if (isBare && isLookup) {
            if (node.tableName != "zeros") return nullptr;
            zeros = node.table.get();
        }
        hasBareN.push_back(isBare && !isLookup);
    }
    return zeros;
}

} // namespace

ConjectureForm formOfConjecture(const std::string& text)
{
    const Expression expression = parseConjecture(text).expression;
    ConjectureForm form{expression.nodes.back().isCondition};
    for (const formulas::Node& node : expression.nodes)
        if (node.operation == Operation::Parameter && isParameterLetter(node.letter)) form.letters.insert(node.letter);
    return form;
}

ParameterValues parametersOfConjectures(const Inputs& inputs)
{
    ParameterValues values = inputs.rule.parameterValues();
    for (const auto& [letter, parameter] : inputs.conjectures.parameters) values.try_emplace(letter, parameter.value);
    return values;
}

void matchConjectureLetters(Inputs& inputs)
{
    std::map<char, Parameter>& parameters = inputs.conjectures.parameters;
    std::set<char> used;
    for (const std::string& text : inputs.conjectures.texts) {
        try {
            used.merge(formOfConjecture(text).letters);
        } catch (const InputError&) {
            for (const auto& [letter, parameter] : parameters)
                used.insert(letter); // A half-typed text keeps its sliders.
        }
    }
    std::erase_if(used, [&](char letter) { return inputs.rule.parameters.contains(letter); });
    std::erase_if(parameters, [&](const auto& entry) { return !used.contains(entry.first); });
    for (const char letter : used) parameters.try_emplace(letter);
}

ConjectureVerdict testConjecture(const ConjectureTest& test, const ResultsPointer& results, const Progress& progress)
{
    constexpr Heap fails = 0, skipped = 2;
    const formulas::ParsedStatement parsed = parseConjecture(test.text);
    if (!parsed.expression.nodes.back().isCondition)
        throw InputError(quote(test.text) +
                             " is a number, not a condition: compare two numbers, as in g(n) = n mod 4 or g(n) <= n/2",
                         {.source = statementKey});
    ReadyConjecture ready = makeReady(parsed, test.parameters, *results, progress.quiet());
    const formulas::NodeWriter write{ready.expression, ready.expression.nodes[ready.claim].span};
    write(Operation::If, ready.isSkipped, write.number(bigOf(skipped)), ready.claim);

    const formulas::LookupTable* losingHeaps = losingHeapsCountedByN(ready.expression);

    formulas::PrimeTable primes;
    const formulas::CompiledExpression compiled(ready.expression, primes, progress);
    formulas::Evaluator outcomes(compiled, progress);

    ConjectureVerdict verdict{.countsLosingHeaps = losingHeaps != nullptr};
    const Heap lastHeap = results->lastHeap();
    LargeArray<std::uint8_t> marks;
    for (Heap n = test.from; n <= lastHeap && (!verdict.counterexample || test.search == FailureSearch::All); ++n) {
        if (n % 16384 == 0) progress.report(n, lastHeap);
        Heap outcome = skipped;
        try {
            // The fault of a statement without n names no n.
            if (!compiled.constant && !compiled.expression.nodes.back().varies)
                formulas::ExactEvaluator(ready.expression, primes, progress).evaluate(ready.expression.root(), {});
            outcome = outcomes.walkTo(n);
        } catch (const InputError& error) {
            if (!verdict.counterexample)
                throw error.in(statementKey); // Past a counterexample, a fault changes nothing.
        }
        if (outcome != skipped && !verdict.counterexample) ++verdict.tested;
        if (outcome != fails) continue;
        if (verdict.failureCount++ == 0) verdict.counterexample = n;
        if (test.search == FailureSearch::First) break;
        if (marks.size() == 0) marks = LargeArray<std::uint8_t>(lastHeap + 1, "the marks");
        if (losingHeaps != nullptr && n >= losingHeaps->size) continue;
        const Heap heap = losingHeaps != nullptr ? static_cast<Heap>(losingHeaps->at(static_cast<double>(n))) : n;
        marks[heap] = 1;
        if (!verdict.firstMarked) verdict.firstMarked = heap;
    }
    if (verdict.tested == 0)
        throw InputError(fmt::format("no n from {} to {} tests it: each is excluded, or asks for a heap outside 0..N",
                                     withCommas(test.from), withCommas(lastHeap)),
                         {.source = statementKey});
    if (marks.size() > 0) verdict.failures = makeSeries(std::move(marks));
    return verdict;
}

std::string describe(const ConjectureVerdict& verdict)
{
    if (!verdict.counterexample) return fmt::format("holds for all {} tested", withCommas(verdict.tested));
    std::string words = "fails at n = " + withCommas(*verdict.counterexample);
    if (verdict.countsLosingHeaps && verdict.firstMarked)
        words += ", where zeros(n) is " + withCommas(*verdict.firstMarked);
    if (verdict.failureCount > 1) words += fmt::format(", and at {} other n", withCommas(verdict.failureCount - 1));
    return words;
}

std::vector<double> curveValues(const std::string& text, const ParameterValues& parameters,
                                const ResultsPointer& results, std::span<const Heap> heaps, const Progress& progress)
{
    const ReadyConjecture ready = makeReady(parseConjecture(text), parameters, *results, progress);
    formulas::PrimeTable primes;
    formulas::ExactEvaluator evaluator(ready.expression, primes, progress);
    std::vector<double> values;
    for (const Heap heap : heaps) {
        progress.check();
        try {
            const bool isSkipped = formulas::nearestDouble(evaluator.evaluate(ready.isSkipped, heap)) != 0;
            values.push_back(isSkipped ? std::nan("") : formulas::nearestDouble(evaluator.evaluate(ready.claim, heap)));
        } catch (const InputError&) {
            values.push_back(std::nan(""));
        }
    }
    return values;
}

} // namespace grundyscope
