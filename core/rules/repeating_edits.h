#pragma once

#include "core/rules/edits.h"

#include <optional>

namespace grundyscope {

/// A run of edited cells that repeats a shorter run.
struct RepeatingEdits {
    Bound bound = Bound::Max;
    HeapRange cells;
    Heap length = 1;
};

/// Looks at the longest run of neighbouring edits in each table, which must show its period twice. O(edits).
std::optional<RepeatingEdits> findRepeatingEdits(const Edits& edits);

} // namespace grundyscope
