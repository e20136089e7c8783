#include "core/games/takes/set_typesetting.h"

#include "core/formula/syntax/typesetting.h"

namespace grundyscope {
namespace {

Sentence readingInSet(const std::optional<TakeFormula>& formula)
{
    const Sentence reading = formulas::readingOf(formula->expression.text, formulas::Grammar::SetItem);
    return reading.empty() ? "…" : reading;
}

Sentence betweenEnds(const TakeItem& item, char letter)
{
    if (!item.to) return say("${} ≥ {}$", mathOf({&letter, 1}), readingInSet(item.from));
    return say("${} ≤ {} ≤ {}$", readingInSet(item.from), mathOf({&letter, 1}), readingInSet(item.to));
}

/// The single takes make one set, and each other item its own.
Sentence readingOfItems(const std::vector<TakeItem>& items)
{
    std::vector<Sentence> singles, sets;
    for (const TakeItem& item : items) {
        switch (item.kind) {
        case TakeItem::Kind::Single: singles.push_back(readingInSet(item.formula)); break;
        case TakeItem::Kind::Range: sets.push_back(say("$t : {}$", betweenEnds(item, takeLetter))); break;
        case TakeItem::Kind::Condition: sets.push_back(say("$t : {}$", readingInSet(item.formula))); break;
        case TakeItem::Kind::Sequence:
            sets.push_back(say("${} : {}$", readingInSet(item.formula), betweenEnds(item, item.formula->letter)));
        }
    }
    if (!singles.empty() || sets.empty()) sets.insert(sets.begin(), joined(singles, ", "));
    return "{" + joined(sets, "} ∪ {") + "}";
}

} // namespace

std::string typeset(const TakeSet& set)
{
    constexpr std::size_t mostItems = 24;
    if (set.items().size() + set.exceptions().size() > mostItems) return {};
    const Sentence exceptions = set.exceptions().empty() ? "" : ", except " + readingOfItems(set.exceptions());
    return (readingOfItems(set.items()) + exceptions).onScreen(htmlMarkup);
}

} // namespace grundyscope
