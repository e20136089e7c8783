#pragma once

#include "core/sequence/series/series.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// From some heap on, the old value of a heap decides its new one, and the new one the old.
struct Relabelling {
    static constexpr std::size_t mostPairs = 30;

    Heap from = 0;                              ///< The least such heap.
    std::vector<std::pair<Term, Term>> pairs{}; ///< Old and new: the first that differ, by old value.
    Heap changedValues = 0;                     ///< How many differ in all.

    /// By new value, whether it stands for another old one.
    std::shared_ptr<const std::vector<bool>> isChanged{};
};

/// None unless it holds on the last three quarters of the heaps, values repeat there, and some value changes.
/// Requires series of one size. O(N), with memory for each value. Throws InputError if that is lacking.
std::optional<Relabelling> findRelabelling(const Series& before, const Series& after, const Progress& progress = {});

} // namespace grundyscope
