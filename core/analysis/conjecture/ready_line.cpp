#include "core/analysis/conjecture/ready_line.h"

#include "core/analysis/conjecture/board_conjecture.h"
#include "core/formula/binding.h"
#include "core/formula/board_lookup.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/syntax/parser.h"

#include <cmath>

namespace grundyscope {

namespace {

using formulas::Expression, formulas::NodeIndex, formulas::Operation;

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
        if (node.operation == Operation::Lookup && !node.tableName.empty()) {
            const NodeIndex whole = write(Operation::Floor, node.operands[0]);
            const NodeIndex isBeyond =
                write(Operation::Max, write(Operation::Less, whole, write.number(bigOf(node.table->indices.first))),
                      write(Operation::Less, write.number(bigOf(node.table->indices.last)), whole));
            // A fraction is a fault of the statement wherever it lies, and the lookup names it.
            orElse(write(Operation::If, write(Operation::Equal, whole, node.operands[0]), isBeyond, write.number(0)));
            if (node.table->hasHoles) orElse(write(Operation::Less, index, write.number(0)));
        }
        outside.push_back(asks);
    }
    return outside;
}

void attachTables(Expression& expression, const Scope& scope, const Progress& progress)
{
    for (formulas::Node& node : expression.nodes) {
        if (node.operation != Operation::Lookup || node.table) continue;
        try {
            node.table = node.tableName == formulas::boardTableName ? boardTableOf(*scope.results())
                                                                    : scope.table(node.tableName, progress);
        } catch (const InputError& error) {
            throw expression.errorAt(node.span, error.what());
        }
    }
}

} // namespace

formulas::Syntax parseLine(const std::string& text)
{
    try {
        return formulas::parseSyntax(text, formulas::Grammar::Statement);
    } catch (const InputError& error) {
        throw error.in(statementKey);
    }
}

formulas::Syntax parseLine(const std::string& text, const Scope& scope)
{
    formulas::Syntax syntax = parseLine(text);
    for (formulas::Phrase& phrase : syntax.phrases)
        if (phrase.kind == formulas::Phrase::Kind::Lookup && phrase.name == "a" && !scope.surroundings().file)
            phrase.name = "g";
    return syntax;
}

Certainty addPeriod(const Expression& expression, ParameterValues& parameters, const Scope& scope,
                    const Progress& progress)
{
    const auto named = std::ranges::find_if(expression.nodes, [](const formulas::Node& node) {
        return std::ranges::count(formulas::periodNames, node.letter, &formulas::NamedLetter::letter) > 0;
    });
    if (named == expression.nodes.end()) return Certainty::Proved;
    const std::optional<Period>& period = scope.period(progress);
    if (!period) {
        const InputError error =
            expression.errorAt(named->span, "no period of g is known, so nothing is tested").in(statementKey);
        throw Untested(error.reason(), error.place());
    }
    for (std::size_t index = 0; const Heap value : {period->length, period->start, period->saltus})
        parameters[formulas::periodNames[index++].letter] = std::to_string(value);
    return period->certainty;
}

ReadyLine makeReady(const Expression& parsed, bool hasDomain, ParameterValues parameters, const Scope& scope,
                    const Progress& progress)
{
    ReadyLine ready{.expression = {}, .periodCertainty = addPeriod(parsed, parameters, scope, progress)};
    Expression& expression = ready.expression;
    try {
        expression = formulas::bindParameters(parsed, parameters, progress);
        attachTables(expression, scope, progress);
    } catch (const InputError& error) {
        throw error.in(statementKey);
    }
    const formulas::Node root = expression.nodes.back();
    ready.value = expression.root();
    const std::optional<NodeIndex> outside = addAsksOutside(expression, expression.nodes.size())[ready.value];

    const formulas::NodeWriter write{expression, root.span};
    const NodeIndex isExcluded =
        hasDomain ? write(Operation::Equal, root.operands[0], write.number(0)) : write.number(0);
    ready.asksOutside = outside ? *outside : write.number(0);
    ready.isSkipped = outside ? write(Operation::If, *outside, write.number(1), isExcluded) : isExcluded;
    return ready;
}

formulas::Real ReadyLine::at(NodeIndex node, std::optional<Heap> n, const Progress& progress) const
{
    formulas::PrimeTable primes;
    return formulas::ExactEvaluator(expression, primes, progress).evaluate(node, n);
}

ReadyLine withOutcomes(ReadyLine condition)
{
    const formulas::NodeWriter write{condition.expression, condition.expression.nodes[condition.value].span};
    write(Operation::If, condition.isSkipped, write.number(int{CellSkipped}), condition.value);
    return condition;
}

CellOutcome outcomeOf(const ReadyLine& outcomes, std::optional<Heap> n, const std::string& where,
                      const Progress& progress)
{
    try {
        const double outcome = formulas::nearestDouble(outcomes.at(outcomes.expression.root(), n, progress));
        return static_cast<CellOutcome>(std::lround(outcome));
    } catch (const InputError& error) {
        throw InputError(where + error.reason(), error.place());
    }
}

} // namespace grundyscope
