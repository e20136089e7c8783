#include "core/rules/idle_edits.h"

#include "core/base/input_error.h"
#include "core/rules/bound_reader.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace grundyscope {

namespace {

/// Calls visit(bound, heap, whether its edit is idle) while that returns true. It leaves a table where the formula has
/// no value: the edit there mends it, so no theorem is left to save.
template <class Visit> void judgeEdits(const Rule& rule, const Progress& progress, Visit visit)
{
    const Rule unedited = rule.withEdits({});
    BoundReader reader(unedited, progress);
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        for (const Edit& edit : rule.edits().of(bound)) {
            const HeapRange range = rangeInForce(bound, edit.heap);
            const auto inForce = [&](Heap value) { return std::clamp(value, range.first, range.last); };
            try {
                const bool isIdle =
                    edit.heap == 0 || inForce(edit.value) == inForce(reader.unclampedAt(bound, edit.heap));
                if (!visit(bound, edit.heap, isIdle)) return;
            } catch (const InputError&) {
                break;
            }
        }
    }
}

} // namespace

Rule withoutIdleEdits(const Rule& rule, const Progress& progress)
{
    if (rule.edits().empty() || rule.tables() != nullptr) return rule;
    std::vector<CellChange> returned;
    judgeEdits(rule, progress, [&](Bound bound, Heap heap, bool isIdle) {
        if (isIdle) returned.push_back({bound, heap});
        return true;
    });
    return rule.withEdits(rule.edits().with(std::move(returned)));
}

bool hasOnlyIdleEdits(const Rule& rule)
{
    if (rule.edits().empty() || rule.tables() != nullptr) return rule.edits().empty();
    std::size_t idle = 0;
    judgeEdits(rule, {}, [&](Bound, Heap, bool isIdle) {
        idle += isIdle ? 1 : 0;
        return isIdle;
    });
    return idle == rule.edits().size();
}

} // namespace grundyscope
