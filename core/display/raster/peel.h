#pragma once

#include "core/sequence/series/generations.h"

#include <optional>

namespace grundyscope {

/// What is left of a sequence after its first occurrences are deleted `times` times: the heaps of generation
/// `times` or later, closed up into the places 0, 1, 2, ... Cheap to copy; it stores one count a block, and no terms.
class Peel {
public:
    /// O(N). Requires times < 255.
    Peel(std::shared_ptr<const CappedGenerations> generations, int times, const Progress& progress);

    Heap size() const { return survivorsBefore_->back(); }
    Heap heapAt(Heap place) const;

    /// None for a heap that is deleted.
    std::optional<Heap> placeOf(Heap heap) const;

    /// The terms of `series` at the heaps that are left.
    SeriesPointer of(SeriesPointer series) const;

private:
    bool survives(Heap heap) const { return generations_->elements()[heap] >= times_; }
    Heap countSurvivors(HeapRange range) const;

    std::shared_ptr<const CappedGenerations> generations_;
    int times_;
    std::shared_ptr<const std::vector<Heap>> survivorsBefore_; ///< Each block of heaps, and the end.
};

} // namespace grundyscope
