#pragma once

// Values with no table, for heaps up to 2⁶³ − 1. Each stands in a file of its own.

#include "core/games/heap_values.h"
#include "core/sequence/series/series.h"

#include <array>
#include <limits>
#include <string_view>

namespace grundyscope {

/// Misère play past the last edit, where g alone decides whether g⁻ is 0, 1 or more.
/// Unless an edit changes that, g⁻ swaps the values 0 and 1.
struct MisereTail {
    std::array<Nimber, 2> gWhereMisereIs{1, 0};          ///< −1 for a g⁻ that does not occur.
    Heap swappedUpTo = std::numeric_limits<Heap>::max(); ///< Up to here g⁻ swaps 0 and 1.
    Heap tameUpTo = std::numeric_limits<Heap>::max();    ///< Up to here g and g⁻ are below 2 at the same heaps.
};

class Shortcut : public HeapValues {
public:
    /// Takes min(g⁻, 2) up to the last edit.
    virtual MisereTail misereTail(const Series&, const Progress&) const { return {}; }
};

using ShortcutPointer = std::shared_ptr<const Shortcut>;

/// Takes of min..max from every heap: g(n) = floor((n mod (min + max)) / min). O(1) a heap. Requires min ≥ 1.
ShortcutPointer constantValues(Heap min, Heap max);

/// Maximum Nim whose max is `line` past the last edit, by Levine's recurrence. Requires a slope within 0..1.
/// A table up to the last edit, then a descent for each heap and an ascent for each move.
ShortcutPointer linearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress);

/// Minimum Nim whose min is `line` past the last edit. Requires a slope within 0..1.
/// A table up to the last edit and one ascent, then O(log n) a heap.
ShortcutPointer linearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap,
                                    const Progress& progress);

struct ShortcutAttempt {
    ShortcutPointer values{};
    std::string_view obstacle{}; ///< Why there are none, if the rule is of the right kind.
};

/// Maximum Nim whose max is proved never to fall past the last edit, if a heap takes at most `mostLeaps`:
/// one for each value of max, or a few dozen in all under a square root.
ShortcutAttempt slowMaximumValues(const Rule& rule, Heap largestHeap, Heap mostLeaps, const Progress& progress);

} // namespace grundyscope
