#include "ui/document/inputs_step.h"

#include <utility>

namespace grundyscope {
namespace {

Inputs withEdits(Inputs inputs, Edits edits)
{
    inputs.rule.edits = std::move(edits);
    return inputs;
}

} // namespace

InputsStep::InputsStep(const Inputs& before, const Inputs& after)
    : edits_(before.rule.edits, after.rule.edits), before_(withEdits(before, {})), after_(withEdits(after, {}))
{}

Inputs InputsStep::redone(const Inputs& before) const
{
    return withEdits(after_, edits_.redone(before.rule.edits));
}

Inputs InputsStep::undone(const Inputs& after) const
{
    return withEdits(before_, edits_.undone(after.rule.edits));
}

void InputsStep::absorb(const InputsStep& next, const Inputs& present)
{
    if (!next.edits_.empty()) {
        const Edits& after = present.rule.edits;
        edits_ = EditsDifference(edits_.undone(next.edits_.undone(after)), after);
    }
    after_ = next.after_;
}

} // namespace grundyscope
