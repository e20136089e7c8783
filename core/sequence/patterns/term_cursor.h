#pragma once

#include "core/sequence/series/series.h"

namespace grundyscope {

/// Reads a series forward, one term at a time, at the cost of reading it in blocks.
class TermCursor {
public:
    TermCursor(const Series& series, Heap first) : series_(series), unread_(first) {}

    /// Requires that a term is left.
    Term next()
    {
        if (used_ == filled_) refill();
        return block_[used_++];
    }

private:
    void refill()
    {
        filled_ = static_cast<std::size_t>(std::min(termsPerBlock, series_.size() - unread_));
        series_.read(unread_, std::span(block_.data(), filled_));
        unread_ += static_cast<Heap>(filled_);
        used_ = 0;
    }

    const Series& series_;
    Heap unread_;
    std::size_t used_ = 0;
    std::size_t filled_ = 0;
    TermBlock block_;
};

/// For loops over single terms: reports now and then, which costs next to nothing.
inline void reportSeldom(const Progress& progress, Heap done, Heap total)
{
    constexpr Heap termsPerReport = Heap{1} << 17;
    if (done % termsPerReport == 0) progress.report(done, total);
}

} // namespace grundyscope
