#include "core/games/takes/take_set.h"

#include "core/base/text.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/last_take.h"
#include "core/formula/plain_number.h"

#include <fmt/format.h>

namespace grundyscope {

using formulas::Operation;

bool TakeFormula::uses(char someLetter) const
{
    return std::ranges::count(expression.nodes, someLetter, &formulas::Node::letter) > 0;
}

std::optional<mpq_class> TakeFormula::plainNumber() const
{
    return root().operation == Operation::Number && root().letter == 0 ? std::optional(root().number) : std::nullopt;
}

std::optional<Heap> TakeFormula::plainTake() const
{
    const std::optional<mpq_class> number = plainNumber();
    const bool isTake = number && number->get_den() == 1 && *number >= 1 && fitsHeap(number->get_num() + 1);
    return isTake ? std::optional(heapOf(number->get_num())) : std::nullopt;
}

std::string TakeFormula::respelt(char from, const std::string& to) const
{
    const formulas::TextSpan whole = root().span;
    std::string text;
    std::size_t copied = whole.begin;
    for (const formulas::Node& node : expression.nodes) {
        if ((node.operation == Operation::Variable ? heapLetter : node.letter) != from) continue;
        text += expression.textOf({copied, node.span.begin}) + to;
        copied = node.span.end;
    }
    return text + expression.textOf({copied, whole.end});
}

std::vector<std::string> TakeFormula::asSequenceIn(char from, char counter) const
{
    const auto valueAt = [&](int index) { return grundyscope::plainNumber(respelt(from, fmt::format("({})", index))); };
    const auto startingAt = [&](int index) {
        return fmt::format("{} for {} = {}..", respelt(from, {counter}), counter, index);
    };
    const std::optional<mpq_class> atZero = valueAt(0), atOne = valueAt(1), atTwo = valueAt(2);
    if (atOne && atOne == atTwo) return {startingAt(2)};
    if (atZero && atOne && *atZero >= 1 && *atZero < *atOne) return {startingAt(0), startingAt(1)};
    return {startingAt(1)};
}

std::string eitherOf(const std::vector<std::string>& spellings)
{
    std::string text;
    for (const std::string& spelling : spellings) text += (text.empty() ? "" : " or ") + quote(spelling);
    return text;
}

Place TakeFormula::inSet(Place place) const
{
    if (place.column == 0) place = {.column = 1, .length = characterCount(expression.text)};
    place.column += offset;
    place.text = *setText;
    return place;
}

Place TakeItem::place() const
{
    return formulas().front()->inSet({.column = 1, .length = characterCount(text)});
}

std::vector<const TakeFormula*> TakeItem::formulas() const
{
    std::vector<const TakeFormula*> all;
    for (const auto* part : {&formula, &from, &to})
        if (*part) all.push_back(&**part);
    return all;
}

std::set<char> TakeSet::parameters() const
{
    std::set<char> letters;
    for (const auto* list : {&items_, &exceptions_})
        for (const TakeItem& item : *list)
            for (const TakeFormula* formula : item.formulas())
                for (const formulas::Node& node : formula->expression.nodes)
                    if (node.operation == Operation::Parameter && node.letter != formula->letter)
                        letters.insert(node.letter);
    letters.erase(lastTakeLetter);
    return letters;
}

std::optional<char> TakeSet::letterThatMayCount() const
{
    if (items_.size() != 1 || items_[0].kind != TakeItem::Kind::Single) return std::nullopt;
    const TakeFormula& formula = *items_[0].formula;
    const std::set<char> letters = parameters();
    if (letters.size() != 1 || !formula.uses(*letters.begin()) || formula.expression.nodes.size() == 1 ||
        formula.usesHeap() || formula.uses(lastTakeLetter))
        return std::nullopt;
    return *letters.begin();
}

} // namespace grundyscope
