#include "core/formula/syntax/syntax.h"

#include "core/formula/last_take.h"

#include <algorithm>
#include <utility>

namespace grundyscope::formulas {
namespace {

NodeIndex writeChain(const NodeWriter& node, const Phrase& chain, const std::vector<NodeIndex>& parts)
{
    NodeIndex all = writeOperator(node, chain.relations[0], parts[0], parts[1]);
    for (std::size_t link = 1; link < chain.relations.size(); ++link)
        all = writeOperator(node, "&&", all, writeOperator(node, chain.relations[link], parts[link], parts[link + 1]));
    return all;
}

NodeIndex writePhrase(const NodeWriter& node, const Phrase& phrase, const std::vector<NodeIndex>& parts)
{
    using enum Phrase::Kind;
    switch (phrase.kind) {
    case Number: return node.number(phrase.number);
    case Constant: return writeConstant(node, phrase.name);
    case Heap: return node(Operation::Variable);
    case Letter: {
        const char letter = phrase.name == "last" ? lastTakeLetter : phrase.name[0];
        return node.expression.add({.operation = Operation::Parameter, .span = node.span, .letter = letter});
    }
    case Lookup: {
        const auto table = static_cast<TableName>(std::ranges::find(tableNames, phrase.name) - tableNames.begin());
        return node.expression.add(
            {.operation = Operation::Lookup, .operands = parts, .span = node.span, .tableName = table});
    }
    case Call: return phrase.function->write(node, parts);
    case Prefix:
        return phrase.name == "-" ? node(Operation::Negate, parts[0])
                                  : node(Operation::Equal, parts[0], node.number(0));
    case Infix: return writeOperator(node, phrase.name, parts[0], parts[1]);
    case Chain: return writeChain(node, phrase, parts);
    case Domain: break;
    }
    return node(Operation::If, parts[1], parts[0], node.number(1));
}

} // namespace

Expression expressionOf(const Syntax& syntax)
{
    Expression expression{.text = syntax.text, .usesCapitalN = syntax.usesCapitalN};
    std::vector<NodeIndex> written;
    std::vector<NodeIndex> parts;
    for (const Phrase& phrase : syntax.phrases) {
        parts.clear();
        for (const PhraseIndex part : phrase.parts) parts.push_back(written[part]);
        written.push_back(writePhrase({expression, phrase.span}, phrase, parts));
        expression.nodes[written.back()].isCondition = phrase.isCondition;
    }
    return expression;
}

} // namespace grundyscope::formulas
