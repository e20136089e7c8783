#pragma once

#include "core/sequence/series/series.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// The outcome of the test: does deleting the first occurrence of each value leave the same sequence?
struct SelfSimilarity {
    /// The least heap that is the j-th repeat and differs from term j.
    std::optional<Heap> firstFailure{};
    Term found = 0;    ///< The value at the failure.
    Term expected = 0; ///< Term j.

    // Of the heaps before the failure, or of all:
    Heap repeats = 0;       ///< How many repeat a value. At a failure this is j.
    Heap lastNewValue = -1; ///< The last that brings a new value.
    Heap lastRepeat = -1;   ///< The last that repeats one.
    bool isInOrder = true;  ///< Whether the values first appear in the order 0, 1, 2, ...

    bool holds() const { return !firstFailure; }
};

/// What the peel test comes to: deleting the first occurrence of each value.
enum class FractalVerdict {
    Fractal,    ///< It leaves the same sequence, and new values and repeats never end.
    FewValues,  ///< It leaves the same sequence, but trivially: the new values end.
    FewRepeats, ///< It leaves only an opening of the sequence: the repeats end.
    None,
    TooFewTerms
};

/// O(N), stops at the first failure, and takes no memory while the values come in order.
SelfSimilarity testSelfSimilarity(const Series& g, const Progress& progress = {});

/// A heap that brings a new value.
struct FirstOccurrence {
    Heap heap = 0;
    Term value = 0;
};

/// The first `most` of them. It reads no further than it must.
std::vector<FirstOccurrence> firstOccurrencesOf(const Series& g, std::size_t most, const Progress& progress = {});

} // namespace grundyscope
