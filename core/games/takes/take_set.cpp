#include "core/games/takes/take_set.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/last_take.h"
#include "core/formula/plain_number.h"
#include "core/games/takes/take_set_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace grundyscope {

using formulas::Operation;

bool TakeFormula::uses(char someLetter) const
{
    return std::ranges::count(expression.nodes, someLetter, &formulas::Node::letter) > 0;
}

std::optional<mpq_class> TakeFormula::plainNumber() const
{
    const formulas::Node& root = expression.nodes.back();
    return root.operation == Operation::Number && root.letter == 0 ? std::optional(root.number) : std::nullopt;
}

std::string TakeFormula::respelt(char from, const std::string& to) const
{
    const formulas::TextSpan whole = expression.nodes.back().span;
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

bool TakeItem::usesHeap() const
{
    return std::ranges::any_of(formulas(), &TakeFormula::usesHeap);
}

TakeSet::TakeSet(std::string_view text)
{
    if (characterCount(text) > limits::formulaCharacters)
        throw InputError(fmt::format("a set can have at most {} characters, and this one has {}",
                                     withCommas(limits::formulaCharacters),
                                     withCommas(static_cast<std::int64_t>(characterCount(text)))));

    const auto kept = std::make_shared<const std::string>(text);
    const TakeSetReader reader(kept);
    std::string_view all = withoutSetName(*kept);
    if (all.empty())
        throw InputError("no takes are given: list them, as in 1, 3, 4, or write a condition, such as isprime(t)");
    if (const auto inside = insideSetBrackets(all); inside && splitAtMark(*inside, "except")) all = *inside;

    const auto split = splitAtMark(all, "except");
    if (split && (split->before.empty() || split->after.empty()))
        reader.fail(split->mark, "except needs takes on both sides, as in 1..n except 2, 3");
    items_ = reader.list(split ? withoutSetName(split->before) : all);
    if (split) exceptions_ = reader.list(split->after);
    for (const TakeItem& item : exceptions_)
        if (item.usesHeap() || item.kind == TakeItem::Kind::Condition || item.kind == TakeItem::Kind::Sequence)
            throw InputError("only takes and ranges without n can follow except; for more, write one condition, such "
                             "as isprime(t) && t != n",
                             item.place());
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
