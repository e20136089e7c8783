#include "core/display/table/cells_as_period.h"

#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/display/table/cell_values.h"
#include "core/io/tables/rule_table_cells.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace grundyscope {
namespace {

[[noreturn]] void refuseLongPeriod(Heap length)
{
    throw InputError(fmt::format("a period of these {} would pass the limit of {} characters for a formula",
                                 counted(length, "cell"), withCommas(limits::formulaCharacters)));
}

} // namespace

std::string cycleFormula(Heap first, std::span<const Heap> values)
{
    const Heap length = std::ssize(values);
    std::vector<std::string> byRemainder(values.size());
    for (Heap index = 0; index < length; ++index) byRemainder[(first + index) % length] = boundCellText(values[index]);

    for (const std::string_view comma : {", ", ","}) {
        std::string formula = fmt::format("cycle({})", fmt::join(byRemainder, comma));
        if (formula.size() <= limits::formulaCharacters) return formula;
    }
    refuseLongPeriod(length);
}

RuleInput withCellsAsPeriod(const Inputs& inputs, const ResultsPointer& results, std::span<const Bound> bounds,
                            HeapRange onePeriod)
{
    RuleInput rule = inputs.rule;
    if (rule.kind == scriptKind && bounds.size() < 2)
        throw InputError(
            "a formula would replace the whole script: select both min and max, or switch to “Min and max”");
    if (onePeriod.size() * 2 > static_cast<Heap>(limits::formulaCharacters)) refuseLongPeriod(onePeriod.size());

    const CellValues cells(inputs, results);
    for (const Bound bound : bounds) {
        std::vector<Heap> values;
        for (Heap heap = onePeriod.first; heap <= onePeriod.last; ++heap)
            values.push_back(cells.unclamped(bound, heap));
        rule.setFormula(bound, cycleFormula(onePeriod.first, values));
        rule.edits = rule.edits.without(bound, onePeriod);
    }

    if (rule.kind == scriptKind) rule.kind = formulaKind;
    if (const UsedLetters used = lettersOf(rule); used.isComplete)
        std::erase_if(rule.parameters, [&](const auto& parameter) { return !used.letters.contains(parameter.first); });
    return rule;
}

} // namespace grundyscope
