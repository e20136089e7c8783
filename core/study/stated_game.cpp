#include "core/study/stated_game.h"

#include "core/games/bounded/bounded_game.h"
#include "core/games/variants/variant_game.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

/// The last heap up to which every cell of a bound is edited.
Heap endOfColumn(const Edits& edits, Bound bound)
{
    Heap last = 0;
    for (const Edit& edit : edits.of(bound)) {
        if (edit.heap > last + 1) break;
        last = edit.heap;
    }
    return last;
}

/// The last heap of a table over no formula, if it reaches N.
std::optional<Heap> endOfTable(const RuleInput& input, Heap lastHeap)
{
    if (input.kind != formulaKind || lastHeap == 0) return std::nullopt;
    const bool lacksMin = input.formula(Bound::Min) == defaultFormula(Bound::Min);
    const bool lacksMax = input.formula(Bound::Max) == defaultFormula(Bound::Max);
    const Heap endOfMin = lacksMin ? endOfColumn(input.edits, Bound::Min) : 0;
    const Heap endOfMax = lacksMax ? endOfColumn(input.edits, Bound::Max) : 0;
    if (std::max(endOfMin, endOfMax) < lastHeap) return std::nullopt;

    // A column of ones beside a formula for max only restates that min is 1; likewise a column of n.
    const auto isPlain = [&](Bound bound) {
        return std::ranges::all_of(input.edits.of(bound), [&](const Edit& edit) {
            return bound == Bound::Min ? edit.value <= 1 : edit.value >= edit.heap;
        });
    };
    if (!lacksMin || !lacksMax)
        return isPlain(lacksMin ? Bound::Min : Bound::Max) ? std::nullopt : std::optional(lastHeap);
    return std::min(endOfMin, endOfMax) >= lastHeap ? std::min(endOfMin, endOfMax) : std::max(endOfMin, endOfMax);
}

} // namespace

StatedGame statedGameOf(const Results& results, const Progress& progress)
{
    const RuleInput& input = results.input();
    if (familyOf(input).dependsOnN) return {results.game(), results.lastHeap()};
    const std::optional<Heap> end = endOfTable(input, results.lastHeap());
    if (!end) return {results.game()};

    std::vector<Bounds> rows(*end + 1);
    results.game()->offers().bounds->read(0, rows, progress);
    BoundTables tables;
    for (const Bounds& row : rows) {
        tables.min.push_back(static_cast<double>(row.min));
        tables.max.push_back(static_cast<double>(row.max));
    }
    return {withVariant(boundedGame(Rule(std::move(tables)).withEdits(input.edits)), input.variant), end};
}

RuleInput ruleStatedBy(const std::map<std::string, std::string>& texts)
{
    std::set<std::string> keys;
    for (const auto& [key, text] : texts) keys.insert(key);
    const Family* family = familyWith(keys);
    if (family == nullptr) throw InputError("no kind of game has all the fields of this rule");
    RuleInput rule{.kind = family->kind};
    for (const Field& field : family->fields)
        if (texts.contains(field.key)) rule.setText(field, texts.at(field.key));
    rule.kind = kindCalledFor(rule);
    return rule;
}

} // namespace grundyscope
