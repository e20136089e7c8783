#include "core/games/last_take/fibonacci_nim.h"

#include "core/formula/last_take.h"
#include "core/sequence/patterns/statement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// Largest part first.
std::vector<Heap> zeckendorfSum(Heap heap)
{
    std::vector<Heap> fibonacci{1, 2};
    while (fibonacci.back() < heap) fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
    std::vector<Heap> parts;
    for (auto part = fibonacci.rbegin(); heap > 0; ++part) {
        if (*part > heap) continue;
        parts.push_back(*part);
        heap -= *part;
    }
    return parts;
}

using formulas::Node;
using formulas::Operation;

/// Which limit a part of a formula puts on the take.
enum class Cap { Other, None, TwiceLast };

Cap bothOf(Cap one, Cap other)
{
    return one == Cap::Other || other == Cap::Other ? Cap::Other : std::max(one, other);
}

/// For n, 2*last, and the lesser of them.
Cap capOf(const std::vector<Node>& nodes, const Node& node)
{
    if (node.operation == Operation::Variable) return Cap::None;
    if (node.operands.size() != 2) return Cap::Other;
    const Node &left = nodes[node.operands[0]], &right = nodes[node.operands[1]];
    if (node.operation == Operation::Min && left.operation != Operation::Min && right.operation != Operation::Min)
        return bothOf(capOf(nodes, left), capOf(nodes, right));
    const bool doubles =
        (isNumber(left, 2) && right.letter == lastTakeLetter) || (isNumber(right, 2) && left.letter == lastTakeLetter);
    return node.operation == Operation::Multiply && doubles ? Cap::TwiceLast : Cap::Other;
}

/// For 1..x and t <= x.
Cap capOf(const TakeItem& item)
{
    if (item.kind == TakeItem::Kind::Range && item.from->plainNumber() == 1)
        return item.to ? capOf(item.to->expression.nodes, item.to->expression.nodes.back()) : Cap::None;
    if (item.kind != TakeItem::Kind::Condition) return Cap::Other;

    // t <= x is spelt out as 1 − (x < t).
    const std::vector<Node>& nodes = item.formula->expression.nodes;
    const Node& root = nodes.back();
    if (root.operation != Operation::Subtract || !isNumber(nodes[root.operands[0]], 1)) return Cap::Other;
    const Node& test = nodes[root.operands[1]];
    const bool isOnTake = test.operation == Operation::Less && nodes[test.operands[1]].letter == takeLetter;
    return isOnTake ? capOf(nodes, nodes[test.operands[0]]) : Cap::Other;
}

} // namespace

bool isFibonacciNim(const LastTakeRule& rule)
{
    if (!isNumber(rule.bounds[0].expression.nodes.back(), 1) || !rule.input.edits.empty() ||
        rule.takes.items().size() != 1 || !rule.takes.exceptions().empty())
        return false;
    const std::vector<Node>& max = rule.bounds[1].expression.nodes;
    return bothOf(capOf(max, max.back()), capOf(rule.takes.items().front())) == Cap::TwiceLast;
}

std::string zeckendorfStrategy(Heap heap, Heap most)
{
    const std::vector<Heap> parts = zeckendorfSum(heap);
    const std::string sum =
        parts.size() == 1
            ? fmt::format("{} is a Fibonacci number, and so the only part of its Zeckendorf sum.", heap)
            : fmt::format("As a sum of Fibonacci numbers of which no two are neighbours (its Zeckendorf sum), {} = {}.",
                          heap, fmt::join(parts, " + "));
    if (parts.back() > most)
        return fmt::format("{} The smallest part, {}, is more than the {} that may be taken, so every move loses.", sum,
                           parts.back(), most);
    if (parts.size() == 1) return sum + " All of it may be taken, which wins.";
    return fmt::format("{} Taking the smallest part, {}, wins: the next part is more than twice as large, so the other "
                       "player cannot take it.",
                       sum, parts.back());
}

Statement fibonacciLosingHeaps()
{
    return provedClaim(Statement::Topic::Rule, "Fibonacci Nim",
                       "The losing heaps are 0 and the Fibonacci numbers. Any other heap is won by taking the smallest "
                       "part of its Zeckendorf sum.",
                       "Whinihan's theorem: the mover loses exactly if the smallest part of the Zeckendorf sum is more "
                       "than may be taken. The first move may take all but one, so only a sum of one part loses.",
                       markingLosingHeaps());
}

} // namespace grundyscope
