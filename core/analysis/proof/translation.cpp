#include "core/analysis/proof/translation.h"

#include "core/analysis/proof/quantity.h"
#include "core/base/input_error.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using formulas::Node, formulas::NodeIndex, formulas::Operation;

/// What a node of an expression comes to.
struct Meaning {
    Quantity number{};
    std::optional<Condition> truth{}; ///< If the number is 1 or 0.
    Condition isDefined{};
    Condition isSkipped = anyOf({});

    Condition isTrue() const { return truth ? *truth : negated(isEqual(number, {})); }
};

Meaning meaningOfTruth(const Condition& truth)
{
    return {{choiceOf(truth, 1, 0)}, truth};
}

Meaning meaningOfNumber(const Quantity& number)
{
    if (!number.isFraction() || (number.plain != 0 && number.plain != 1)) return {number};
    return meaningOfTruth(number.plain == 1 ? allOf({}) : anyOf({}));
}

/// Only the case that is chosen is worked out, so only its faults and its heaps count.
Meaning meaningOfChoice(const Meaning& test, const Meaning& first, const Meaning& second)
{
    const Condition yes = test.isTrue(), no = negated(yes);
    const auto either = [&](const Condition& ifYes, const Condition& ifNo) {
        if (ifYes.truth && ifYes == ifNo) return ifYes;
        if (ifNo.truth) return *ifNo.truth ? implies(yes, ifYes) : allOf({yes, ifYes});
        if (ifYes.truth) return *ifYes.truth ? anyOf({yes, ifNo}) : allOf({no, ifNo});
        return allOf({implies(yes, ifYes), implies(no, ifNo)});
    };
    Meaning chosen = first.truth && second.truth
                         ? meaningOfTruth(either(*first.truth, *second.truth))
                         : Meaning{{choiceOf(yes, first.number.polynomial(), second.number.polynomial())}};
    chosen.isDefined = allOf({test.isDefined, either(first.isDefined, second.isDefined)});
    chosen.isSkipped = anyOf({test.isSkipped, allOf({test.isDefined, either(first.isSkipped, second.isSkipped)})});
    return chosen;
}

/// Leaves out what is plainly true, which would otherwise be kept to be shown.
Condition allThatMatter(std::vector<Condition> conditions)
{
    std::erase_if(conditions, [](const Condition& each) { return each.truth == true; });
    return allOf(conditions);
}

class Translator {
public:
    Translator(const formulas::Expression& expression, const Atom& n, TableKinds tables)
        : expression_(expression), n_(n), tables_(std::move(tables))
    {}

    bool isRestated() const { return isRestated_; }

    const Meaning& meaningOf(NodeIndex index)
    {
        constexpr NodeIndex mostNodes = 600; // It also bounds the depth of this recursion.
        if (index > mostNodes) throw OutOfReach("it is too long");
        if (const auto known = known_.find(index); known != known_.end()) return known->second;
        const Node& node = expression_.nodes[index];
        std::vector<Meaning> operands;
        operands.reserve(node.operands.size());
        for (const NodeIndex operand : node.operands) operands.push_back(meaningOf(operand));
        try {
            return known_.emplace(index, combine(node, operands)).first->second;
        } catch (const NoForm&) {
            throw OutOfReach("the prover cannot reason about " + quote(expression_.textOf(node.span)));
        }
    }

private:
    Meaning combine(const Node& node, const std::vector<Meaning>& operands)
    {
        if (node.operation == Operation::If) return meaningOfChoice(operands[0], operands[1], operands[2]);
        if (node.operation == Operation::Cycle) {
            const Polynomial place = remainderOf(n_, static_cast<long>(operands.size()));
            Meaning chosen = operands.back();
            for (long at = static_cast<long>(operands.size()) - 2; at >= 0; --at)
                chosen = meaningOfChoice(meaningOfTruth(equal(place, at)), operands[at], chosen);
            return chosen;
        }
        std::vector<Condition> needs, skips;
        for (const Meaning& operand : operands) {
            needs.push_back(operand.isDefined);
            if (operand.isSkipped.truth != false) skips.push_back(operand.isSkipped);
        }
        Meaning meaning;
        if (node.operation == Operation::Lookup) {
            const std::optional<Kind> kind = tables_(node.tableName);
            if (!kind) throw NoForm();
            const Polynomial index = wholeOf(operands[0].number, needs);
            skips.push_back(allOf({below(index, 0), allThatMatter(needs)}));
            meaning = {{callOf(*kind, index)}};
        } else if (std::optional<Condition> truth = truthOf(node, operands)) {
            meaning = meaningOfTruth(*truth);
        } else {
            const Quantity none;
            meaning = meaningOfNumber(operands.empty()
                                          ? numberOf(node, none, none, needs)
                                          : numberOf(node, operands.front().number, operands.back().number, needs));
        }
        isRestated_ |= !meaning.number.isPolynomial() || node.operation == Operation::BitLength;
        meaning.isDefined = allThatMatter(needs);
        meaning.isSkipped = anyOf(skips);
        return meaning;
    }

    /// The parser spells "not x" as 1 − x or as x = 0.
    std::optional<Condition> truthOf(const Node& node, const std::vector<Meaning>& operands) const
    {
        if (operands.size() != 2) return std::nullopt;
        const Meaning &x = operands[0], &y = operands[1];
        const auto isCondition = [&](std::size_t side) {
            return operands[side].truth && expression_.nodes[node.operands[side]].operation != Operation::Number;
        };
        if (node.operation == Operation::Subtract && x.truth == allOf({}) && !isCondition(0) && isCondition(1))
            return negated(*y.truth);
        if (node.operation == Operation::Equal && isCondition(0) && y.truth)
            return isCondition(1) ? iff(*x.truth, *y.truth) : *y.truth->truth ? *x.truth : negated(*x.truth);
        if (node.operation == Operation::Equal) return isEqual(x.number, y.number);
        if (node.operation != Operation::Less) return std::nullopt;
        const Condition less = isLess(x.number, y.number);
        const auto placeOf = [&](std::size_t side) { return expression_.nodes[node.operands[side]].span.begin; };
        return placeOf(0) > placeOf(1) ? mirrored(less) : less;
    }

    Quantity numberOf(const Node& node, const Quantity& x, const Quantity& y, std::vector<Condition>& needs) const
    {
        const auto wholeFrom = [&](int least) {
            Polynomial whole = wholeOf(x, needs);
            needs.push_back(atLeast(whole, least));
            return whole;
        };
        switch (node.operation) {
        case Operation::Number: return {node.number};
        case Operation::Variable: return {n_};
        case Operation::Add: return sumOf(x, y);
        case Operation::Subtract: return sumOf(x, negativeOf(y));
        case Operation::Multiply: return productOf(x, y);
        case Operation::Divide: return ratioOf(x, y, needs);
        case Operation::Modulo: return sumOf(x, productOf(y, {-roundedDown(ratioOf(x, y, needs))}));
        case Operation::Power: return raised(x, y, needs);
        case Operation::Negate: return negativeOf(x);
        case Operation::Floor: return {roundedDown(x)};
        case Operation::Abs: return {choiceOf(atLeast(x.polynomial(), 0), x.plain, -x.plain)};
        case Operation::Min: return {choiceOf(atMost(x.polynomial(), y.polynomial()), x.plain, y.plain)};
        case Operation::Max: return {choiceOf(atLeast(x.polynomial(), y.polynomial()), x.plain, y.plain)};
        case Operation::Sqrt: return squareRootOf(x, needs);
        case Operation::Log2: return binaryLogarithmOf(wholeFrom(1));
        case Operation::BitLength: return {callOf({Kind::Log, 2}, {2 * wholeFrom(0) + 1})};
        case Operation::Popcount: return {callOf(Kind::Popcount, wholeFrom(0))};
        case Operation::Lowbit: return {callOf(Kind::Lowbit, wholeFrom(0))};
        case Operation::Fibonacci: return {callOf(Kind::Fibonacci, wholeFrom(0))};
        case Operation::LogInt:
            if (!y.isFraction() || !y.isWhole() || y.plain.constant() < 2) break;
            return {roundedDown(ratioOf(binaryLogarithmOf(wholeFrom(1)), binaryLogarithmOf(y.plain), needs))};
        default: break;
        }
        throw NoForm();
    }

    const formulas::Expression& expression_;
    const Atom& n_;
    TableKinds tables_;
    std::map<NodeIndex, Meaning> known_;
    bool isRestated_ = false;
};

} // namespace

TranslatedCondition translateCondition(const formulas::Expression& expression, const Atom& n, const TableKinds& tables)
{
    Translator translator(expression, n, tables);
    const Meaning& meaning = translator.meaningOf(expression.root());
    const Condition isTrue = meaning.isTrue();
    return {implies(negated(meaning.isSkipped),
                    meaning.isDefined.truth == true ? isTrue : allOf({meaning.isDefined, isTrue})),
            meaning.isSkipped, meaning.isSkipped.truth == false && meaning.isDefined.truth == true,
            translator.isRestated()};
}

TranslatedNumber translateNumber(const formulas::Expression& expression, const Atom& n)
{
    Translator translator(expression, n, [](std::string_view) { return std::nullopt; });
    const Meaning& meaning = translator.meaningOf(expression.root());
    if (!meaning.number.isWhole()) throw OutOfReach("it is not whole");
    return {meaning.number.plain, meaning.isDefined};
}

} // namespace grundyscope::proofs
