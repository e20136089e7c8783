#pragma once

#include "core/rules/edits_difference.h"
#include "core/study/study.h"

namespace grundyscope {

/// What one undo step remembers. The edits can be many, so it keeps only the cells that it changed.
class InputsStep {
public:
    InputsStep(const Inputs& before, const Inputs& after);

    /// The later inputs from the earlier ones, and the reverse.
    Inputs redone(const Inputs& before) const;
    Inputs undone(const Inputs& after) const;

    /// Makes `next` a part of this step. It led to `present`.
    void absorb(const InputsStep& next, const Inputs& present);

    bool changesNothing() const { return before_ == after_ && edits_.empty(); }

private:
    EditsDifference edits_;
    Inputs before_; ///< Both without their edits.
    Inputs after_;
};

} // namespace grundyscope
