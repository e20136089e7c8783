#include "core/rules/idle_edits.h"

#include "core/base/input_error.h"
#include "core/rules/bound_reader.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace grundyscope {

Rule withoutIdleEdits(const Rule& rule, const Progress& progress)
{
    if (rule.edits().empty() || rule.tables() != nullptr) return rule;

    const Rule unedited = rule.withEdits({});
    BoundReader reader(unedited, progress);
    std::vector<CellChange> returned;
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        for (const Edit& edit : rule.edits().of(bound)) {
            const HeapRange range = rangeInForce(bound, edit.heap);
            const auto inForce = [&](Heap value) { return std::clamp(value, range.first, range.last); };
            try {
                if (edit.heap == 0 || inForce(edit.value) == inForce(reader.unclampedAt(bound, edit.heap)))
                    returned.push_back({bound, edit.heap});
            } catch (const InputError&) {
                break; // The edit mends a formula that has no value, so no theorem is left to save.
            }
        }
    }
    return rule.withEdits(rule.edits().with(std::move(returned)));
}

} // namespace grundyscope
