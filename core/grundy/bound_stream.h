#pragma once

#include "core/base/parallel.h"
#include "core/grundy/bound_block.h"
#include "core/grundy/terms_in_progress.h"
#include "core/rules/bound_reader.h"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <vector>

namespace grundyscope::engine {

/// The bounds of the heaps still to come, a block at a time. Helper threads work ahead, and also touch the pages that
/// each block's terms will go to, since the kernel takes as long to clear a page as the fastest method to fill it.
/// No thread spins: one that has to wait sleeps, and the caller helps out rather than waits.
class BoundStream {
public:
    BoundStream(const Rule& rule, const TermsInProgress& terms, Heap blockSize, std::size_t helpers,
                bool touchesPages = true);
    BoundStream(const BoundStream&) = delete;
    ~BoundStream();

    /// The next block, valid until the next call; an empty one after the last.
    /// Throws InputError for the first heap whose bound has no value.
    BoundBlock next();

private:
    struct Slot {
        std::vector<std::int32_t> min;
        std::vector<std::int32_t> max;
        BoundBlock block;
        std::exception_ptr failure;
        bool isReady = false;
    };

    void help();
    bool canClaim() const { return claimed_ < std::min(blockCount_, released_ + std::ssize(slots_)); }
    void fillNextSlot(BoundReader& reader, std::unique_lock<std::mutex>& lock);
    Slot& slotOf(Heap block) { return slots_[block % std::ssize(slots_)]; }

    const Rule& rule_;
    Term* pagesToTouch_;
    HeapRange heaps_;
    Heap blockSize_;
    Heap blockCount_;

    std::stop_source stop_;
    std::stop_callback<std::function<void()>> passOnCancel_;
    BoundReader reader_;

    std::mutex mutex_;
    std::condition_variable slotIsReady_;
    std::condition_variable slotsAreFree_;
    std::vector<Slot> slots_;
    std::vector<std::int32_t> constantMins_; ///< One copy for all slots, which so stays in each core's cache.
    Heap claimed_ = 0;
    Heap delivered_ = 0;
    Heap released_ = 0;
    std::deque<PoolTask> helpers_;
};

} // namespace grundyscope::engine
