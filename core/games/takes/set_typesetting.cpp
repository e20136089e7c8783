#include "core/games/takes/set_typesetting.h"

#include "core/formula/syntax/typesetting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

std::string htmlOf(const std::optional<TakeFormula>& formula)
{
    const std::string html = formulas::typeset(formula->expression.text, formulas::Grammar::SetItem);
    return html.empty() ? "…" : html;
}

std::string betweenEnds(const TakeItem& item, char letter)
{
    if (!item.to) return fmt::format("<i>{}</i> ≥ {}", letter, htmlOf(item.from));
    return fmt::format("{} ≤ <i>{}</i> ≤ {}", htmlOf(item.from), letter, htmlOf(item.to));
}

/// The single takes make one set, and each other item its own.
std::vector<std::string> setsOf(const std::vector<TakeItem>& items)
{
    std::vector<std::string> singles, sets;
    for (const TakeItem& item : items) {
        switch (item.kind) {
        case TakeItem::Kind::Single: singles.push_back(htmlOf(item.formula)); break;
        case TakeItem::Kind::Range: sets.push_back("<i>t</i> : " + betweenEnds(item, takeLetter)); break;
        case TakeItem::Kind::Condition: sets.push_back("<i>t</i> : " + htmlOf(item.formula)); break;
        case TakeItem::Kind::Sequence:
            sets.push_back(htmlOf(item.formula) + " : " + betweenEnds(item, item.formula->letter));
        }
    }
    if (!singles.empty() || sets.empty()) sets.insert(sets.begin(), fmt::format("{}", fmt::join(singles, ", ")));
    return sets;
}

} // namespace

std::string typeset(const TakeSet& set)
{
    constexpr std::size_t mostItems = 24;
    if (set.items().size() + set.exceptions().size() > mostItems) return {};
    std::string allowed = fmt::format("{{{}}}", fmt::join(setsOf(set.items()), "} ∪ {"));
    if (set.exceptions().empty()) return allowed;
    return fmt::format("{}, except {{{}}}", allowed, fmt::join(setsOf(set.exceptions()), "} ∪ {"));
}

} // namespace grundyscope
