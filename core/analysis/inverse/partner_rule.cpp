#include "core/analysis/inverse/partner_rule.h"

#include "core/base/sentence.h"
#include "core/base/text.h"
#include "core/games/bounded/theorems/rule_class.h"

#include <fmt/format.h>

#include <limits>

namespace grundyscope {
namespace {

/// Whether the whole formula is one call of floor or ceil, and so needs no rounding and no brackets.
bool isRoundingCall(std::string_view formula)
{
    const std::vector<Sentence> parts = mathOf(formula).parts;
    return parts.size() == 1 && (parts[0].kind == Sentence::Kind::Floor || parts[0].kind == Sentence::Kind::Ceiling);
}

/// The formula rounded as its bound is, plus `step`, written so that going there and back gives the same text.
std::string steppedFormula(std::string_view formula, int step)
{
    formula = formula.substr(0, formula.find(';'));
    const std::string_view forth = step > 0 ? "+1" : "-1";
    const std::string_view back = step > 0 ? "-1" : "+1";

    constexpr std::size_t mostDigits = 18;
    if (formula.size() <= mostDigits && isAllDigits(formula)) return std::to_string(*numberIn<Heap>(formula) + step);
    if (const std::string_view stem = formula.substr(0, formula.size() - back.size());
        formula.ends_with(back) && isRoundingCall(stem))
        return std::string(stem);
    if (isRoundingCall(formula)) return fmt::format("{}{}", formula, forth);
    return fmt::format("{}({}){}", step > 0 ? "floor" : "ceil", formula, forth);
}

constexpr std::string_view scriptToMinimum = R"(
// The partner: allow just the takes that were too large.
for (var heap = 1; heap <= n; heap++) {
    this.min[heap] = (this.max[heap] === undefined ? heap : floor(this.max[heap])) + 1;
    this.max[heap] = heap;
}
)";

constexpr std::string_view scriptToMaximum = R"(
// The partner: allow just the takes that were too small.
for (var heap = 1; heap <= n; heap++) {
    this.max[heap] = (this.min[heap] === undefined ? 1 : ceil(this.min[heap])) - 1;
    this.min[heap] = 1;
}
)";

Edits partnerEdits(const Edits& edits, bool toMinimum)
{
    std::vector<CellChange> changes;
    for (const Edit& edit : edits.of(toMinimum ? Bound::Max : Bound::Min)) {
        const Heap value = std::clamp<Heap>(edit.value, toMinimum ? 0 : 1, std::numeric_limits<Heap>::max() - 1);
        changes.push_back({toMinimum ? Bound::Min : Bound::Max, edit.heap, value + (toMinimum ? 1 : -1)});
    }
    return Edits().with(std::move(changes));
}

} // namespace

RuleInput partnerOf(const RuleInput& rule, const Theorems& theorems)
{
    const bool toMinimum = theorems.ruleClass != nameOf(RuleClass::Minimum);
    RuleInput partner = rule;
    partner.edits = partnerEdits(rule.edits, toMinimum);
    if (rule.kind == scriptKind) {
        partner.setScript(rule.script() + std::string(toMinimum ? scriptToMinimum : scriptToMaximum));
        return partner;
    }

    const std::string& bound = rule.formula(toMinimum ? Bound::Max : Bound::Min);
    partner.setFormula(Bound::Min, toMinimum ? steppedFormula(bound, 1) : "1");
    partner.setFormula(Bound::Max, toMinimum ? "n" : steppedFormula(bound, -1));
    const std::set<char> used = Formula(bound).parameters();
    std::erase_if(partner.parameters, [&](const auto& parameter) { return !used.contains(parameter.first); });
    return partner;
}

} // namespace grundyscope
