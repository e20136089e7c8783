#pragma once

#include "core/base/heap.h"
#include "core/base/sentence.h"
#include "core/formula/forms/shape.h"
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

/// A line as people write it: "floor((3n+2)/2)", or "2n+1" if the divisor is 1.
Sentence lineOf(const Shape::Linear& line, std::string_view variable = "n");

/// "(3n+2)" or "3n", as it stands before a / or a mod.
Sentence numeratorOf(const Shape::Linear& line, std::string_view variable = "n");

/// "g(n) + 1", "g(n) - 1" or "g(n)".
Sentence plusConstant(const Sentence& term, Nimber constant);

/// " for n ≥ 3", or nothing if it holds from 0.
Sentence domainFrom(Heap least, std::string_view variable = "n");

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
Sentence describe(const Recurrence& recurrence, char name = 'g');

/// Recurrences are listed by the classes of heaps kn + r for k up to this.
constexpr Heap largestRecurrenceBase = 12;

/// One recurrence for all heaps, where there would be too many classes to list.
struct OneLineRecurrence {
    Sentence text{};
    std::string condition{}; ///< The same as a conjecture, if `text` is none as it stands.
    Shape::Linear source{};  ///< The heap that g(n) comes from.
    Heap from = 0;
    bool hasNewValues = false; ///< A heap with the same source as the heap before it brings a new value instead.
};

/// The recurrences of one series.
struct Recurrences {
    std::vector<Recurrence> byClass{};
    std::optional<OneLineRecurrence> inOneLine{};
    Certainty certainty = Certainty::Observed;

    bool empty() const { return byClass.empty() && !inOneLine; }

    /// Each as people write it; and the same as plain text. `name` is the series' in those by class.
    std::vector<Sentence> sentences(char name = 'g') const;
    std::vector<std::string> lines(char name = 'g') const;

    /// The earlier heap whose value gives that of `heap`. None where a closed form gives it, or nothing does.
    std::optional<Heap> sourceOf(Heap heap) const;
};

} // namespace grundyscope
