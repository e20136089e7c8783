#pragma once

#include "core/rules/bound_reader.h"

#include <algorithm>
#include <array>

namespace grundyscope {

/// Walks through the bounds of the heaps 1..lastHeap a block at a time, and reports progress.
class BoundBlocks {
public:
    BoundBlocks(const Rule& rule, Heap lastHeap, const Progress& progress)
        : progress_(progress), reader_(rule, progress_), lastHeap_(lastHeap)
    {}

    /// Moves to the next block, or returns false at the end.
    bool next()
    {
        first_ += size_;
        size_ = std::min(heapsPerBlock, lastHeap_ - first_ + 1);
        if (size_ <= 0) return false;
        progress_.report(first_, lastHeap_);
        reader_.read(first_, std::span(min_).first(size_), std::span(max_).first(size_));
        return true;
    }

    Heap first() const { return first_; }
    std::span<const std::int32_t> min() const { return std::span(min_).first(size_); }
    std::span<const std::int32_t> max() const { return std::span(max_).first(size_); }

private:
    static constexpr Heap heapsPerBlock = 2048;

    Progress progress_;
    BoundReader reader_;
    Heap lastHeap_;
    Heap first_ = 1;
    Heap size_ = 0;
    std::array<std::int32_t, heapsPerBlock> min_{};
    std::array<std::int32_t, heapsPerBlock> max_{};
};

} // namespace grundyscope
