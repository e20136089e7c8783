#include "ui/panels/table/period.h"

#include "ui/document/document.h"

namespace grundyscope {

void repeatCellsAsPeriod(Document& document, std::span<const Bound> bounds, HeapRange onePeriod)
{
    document.typing().flush();
    const RuleInput rule = withCellsAsPeriod(document.inputs(), document.results(), bounds, onePeriod);
    document.edit(Document::tr("repeat as period"), [&](Inputs& inputs) { inputs.rule = rule; });
}

void repeatAsPeriod(Document& document, Bound bound, HeapRange onePeriod)
{
    try {
        repeatCellsAsPeriod(document, std::array{bound}, onePeriod);
    } catch (const InputError& error) {
        emit document.messages().status(Document::tr("Cannot repeat as a period: %1").arg(error.what()));
    }
}

} // namespace grundyscope
