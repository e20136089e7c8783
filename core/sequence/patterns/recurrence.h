#pragma once

#include "core/base/heap.h"
#include "core/base/wide_heap.h"
#include "core/sequence/patterns/certainty.h"

#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// slope·n + offset.
struct LinearForm {
    Heap slope = 0;
    Heap offset = 0;

    Heap operator()(Heap n) const { return slope * n + offset; }
    bool operator==(const LinearForm&) const = default;
};

/// "2n+1".
std::string describe(LinearForm form);

/// g(target(n)) = factor·g(source(n)) + added(n) for n ≥ from. With factor 0 it is a closed form.
struct Recurrence {
    LinearForm target;
    Nimber factor = 0;
    LinearForm source{};
    LinearForm added{};
    Heap from = 0;

    /// Whether it gives the value of this heap.
    bool covers(Heap heap) const { return heap >= target(from) && heap % target.slope == target.offset; }
    bool operator==(const Recurrence&) const = default;
};

/// "g(2n+1) = g(n)", "g(2n) = g(n) + 1 for n ≥ 1".
std::string describe(const Recurrence& recurrence);

/// Recurrences are listed by the classes of heaps kn + r for k up to this.
constexpr Heap largestRecurrenceBase = 12;

/// One recurrence for all heaps, where there would be too many classes to list.
struct OneLineRecurrence {
    /// floor((slope·n + offset) / divisor).
    struct Source {
        Heap slope = 0;
        WideHeap offset = 0;
        Heap divisor = 1;

        WideHeap operator()(Heap n) const { return floorQuotient(WideHeap{slope} * n + offset, divisor); }
    };

    std::string text{};
    std::string condition{}; ///< The same as a conjecture, if `text` is none as it stands.
    Source source{};         ///< The heap that g(n) comes from.
    Heap from = 0;
    bool hasNewValues = false; ///< A heap with the same source as the heap before it brings a new value instead.
};

/// The recurrences of one series.
struct Recurrences {
    std::vector<Recurrence> byClass{};
    std::optional<OneLineRecurrence> inOneLine{};
    Certainty certainty = Certainty::Observed;

    bool empty() const { return byClass.empty() && !inOneLine; }

    /// Each as people write it.
    std::vector<std::string> lines() const;

    /// The earlier heap whose value gives that of `heap`. None where a closed form gives it, or nothing does.
    std::optional<Heap> sourceOf(Heap heap) const;
};

} // namespace grundyscope
