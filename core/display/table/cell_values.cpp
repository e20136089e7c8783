#include "core/display/table/cell_values.h"

#include "core/base/input_error.h"

namespace grundyscope {

Heap clampedBound(Bound bound, Heap heap, Heap value)
{
    return bound == Bound::Min ? std::max<Heap>(value, 1) : std::clamp<Heap>(value, 0, heap);
}

CellValues::CellValues(const Inputs& inputs, ResultsPointer results, std::vector<CalculatedPointer> sequences)
    : input_(inputs.rule), lastHeap_(inputs.lastHeap), results_(std::move(results)), sequences_(std::move(sequences))
{
    if (!results_ || results_->lastHeap() != lastHeap_) return;
    const RuleInput& old = results_->input();
    if (!sameButForEdits(old, input_) || !familyOf(old).hasTable) return;
    unedited_ = results_->game()->offers().bounds->withEdits({});
    termsAreCurrent_ = old.edits == input_.edits;
}

Heap CellValues::unclamped(Bound bound, Heap heap) const
{
    if (const std::optional<Heap> typed = edits().at(bound, heap)) return *typed;
    if (!unedited_) throw InputError("the table is out of date until the rule has been computed");
    return unedited_->unclampedAt(bound, heap);
}

Heap CellValues::shown(Bound bound, Heap heap) const
{
    const std::optional<Heap> typed = edits().at(bound, heap);
    return typed ? *typed : clampedBound(bound, heap, unclamped(bound, heap));
}

const Results& CellValues::results() const
{
    if (!termsAreCurrent_) throw InputError("g is out of date until the rule has been computed");
    return *results_;
}

} // namespace grundyscope
