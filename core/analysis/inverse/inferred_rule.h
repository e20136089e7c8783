#pragma once

#include "core/base/progress.h"
#include "core/rules/rule.h"
#include "core/sequence/patterns/sequence.h"

#include <string>
#include <vector>

namespace grundyscope {

struct InferredRule {
    std::vector<Bounds> bounds; ///< Of the heaps from 0, one for each term.
    std::int64_t lowered = 0;   ///< What was taken off every term, so that the first is 0.
    bool isSelfSimilar = false; ///< Then min = 1, and max is the largest value so far.

    /// A line as text, if the sequence is self-similar and that is its max at every heap; else empty. Its slope is a
    /// fraction or a quadratic irrational.
    std::string maxFormula{};
    Heap termsFitted = 0; ///< With an irrational slope, the terms on which it was chosen; else 0.

    Heap lastHeap() const { return std::ssize(bounds) - 1; }

    /// The cells in which it differs from plain Nim.
    Edits editsOnPlainNim() const;
};

/// A rule whose values are the sequence, taken from its first term as heap 0 and lowered to start at 0.
/// It has min = 1 at every heap that allows it. O(size · log size).
/// Requires a term at least. Throws InputError, naming the first heap whose value no rule can give.
InferredRule inferRule(const Sequence& sequence, const Progress& progress = {});

/// "the table gives these 80 terms, each less 1; they are self-similar, so ..."
std::string describe(const InferredRule& rule);

} // namespace grundyscope
