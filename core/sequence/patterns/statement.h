#pragma once

#include "core/base/sentence.h"
#include "core/sequence/patterns/demonstration.h"

namespace grundyscope {

/// One finding in plain words, the same for the window and the command line.
struct Statement {
    enum class Topic {
        Variant,
        Peel,
        Scale,
        Rays,
        ClosedForm,
        Period,
        Exceptions,
        SparseSpace,
        Edits,
        Recurrences,
        Oeis,
        LosingHeaps,
        LateValue,
        Rule,
        Partner,
        Josephus,
        Comparison
    };

    Topic topic = Topic::Peel;
    Sentence title{};                     ///< A few words, or one formula a line.
    Sentence text{};                      ///< A sentence or two.
    std::optional<Certainty> certainty{}; ///< None if it claims nothing.
    std::string scope{};                  ///< "proved", "observed up to 1,000", "observed: 80 terms".
    std::optional<Demonstration> demonstration{};
    std::optional<Heap> heap{};            ///< The one heap that it points at.
    bool isMinor = false;                  ///< Worth reading only after the others.
    Sentence reason{};                     ///< Why it holds, in two or three lines. Empty unless it is proved.
    std::vector<std::string> conditions{}; ///< What it claims, as conjectures that the user can test and change.
};

/// A statement with its mark: "proved", or "observed up to" the last heap.
Statement claim(Statement::Topic topic, Sentence title, Certainty certainty, Heap lastHeap);

/// A statement that holds for all heaps.
Statement provedClaim(Statement::Topic topic, Sentence title, Sentence text, Sentence reason,
                      std::optional<Demonstration> demonstration = {});

Statement asMinor(Statement statement);

Demonstration markingWhere(std::string label, std::function<bool(Heap, Term)> isMarked);
Demonstration markingRange(std::string label, HeapRange range);
Demonstration markingFirstOccurrences();
Demonstration markingLosingHeaps();

} // namespace grundyscope
