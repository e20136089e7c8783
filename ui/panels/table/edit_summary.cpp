#include "ui/panels/table/edit_summary.h"

#include "core/base/whole_number.h"
#include "ui/document/document.h"

#include <fmt/format.h>

namespace grundyscope {

QString editSummary(const Document& document)
{
    const Inputs& inputs = document.inputs();
    const Edits& edits = inputs.rule.edits;
    if (edits.empty()) return Document::tr("Type in a min or max cell to edit the rule.");

    Heap beyond = 0;
    for (const Bound bound : {Bound::Min, Bound::Max})
        beyond += std::ssize(edits.of(bound, {inputs.lastHeap + 1, edits.lastHeap()}));
    const Heap count = std::ssize(edits) - beyond;
    if (count == 0) return QString::fromStdString(counted(beyond, "edit") + " beyond N");

    std::string text = counted(count, "edit");
    if (const std::optional<EditEffect>& effect = document.editEffect(); effect && !document.isStale()) {
        const MarkCount& changed = effect->changed;
        text += count == 1 ? " changes " : " change ";
        text += changed.count == 0 ? "no value of g"
                                   : fmt::format("{} of g, {} n = {}", counted(changed.count, "value"),
                                                 changed.count == 1 ? "at" : "from", withCommas(changed.first));
    }
    if (beyond > 0) text += fmt::format("; {} more beyond N", withCommas(beyond));
    return QString::fromStdString(text);
}

} // namespace grundyscope
