#include "core/grundy/bound_stream.h"

namespace grundyscope::engine {
namespace {

/// Enough to go on with while a helper waits for a huge page to be cleared.
constexpr std::size_t slotsPerHelper = 16;

constexpr Heap termsPerPage = 4096 / sizeof(Term);

} // namespace

BoundStream::BoundStream(const Rule& rule, const TermsInProgress& terms, Heap blockSize, std::size_t helpers,
                         bool touchesPages)
    : rule_(rule),
      pagesToTouch_(touchesPages ? terms.g : nullptr),
      heaps_{terms.known, terms.lastHeap},
      blockSize_(blockSize),
      blockCount_((heaps_.size() + blockSize - 1) / blockSize),
      passOnCancel_(terms.progress.stopToken(), [this] { stop_.request_stop(); }),
      reader_(rule, Progress(stop_.get_token())),
      slots_(1 + slotsPerHelper * std::min<std::size_t>(helpers, 2))
{
    while (helpers_.size() < helpers && std::ssize(helpers_) + 1 < blockCount_)
        helpers_.emplace_back(PoolTask::Kind::Helper, [this] { help(); });
}

BoundStream::~BoundStream()
{
    const std::lock_guard lock(mutex_);
    stop_.request_stop();
    slotsAreFree_.notify_all();
}

BoundBlock BoundStream::next()
{
    std::unique_lock lock(mutex_);
    if (delivered_ == blockCount_) return {};
    released_ = delivered_;
    // Waking a thread costs as much as a block does, so let work gather first.
    if (claimed_ - released_ <= std::ssize(slots_) / 2) slotsAreFree_.notify_all();

    Slot& slot = slotOf(delivered_);
    while (!slot.isReady) {
        if (canClaim())
            fillNextSlot(reader_, lock);
        else
            slotIsReady_.wait(lock);
    }
    slot.isReady = false;
    if (slot.failure) std::rethrow_exception(slot.failure);
    ++delivered_;
    return slot.block;
}

void BoundStream::help()
{
    BoundReader reader(rule_, Progress(stop_.get_token()));
    std::unique_lock lock(mutex_);
    while (!stop_.stop_requested() && claimed_ < blockCount_) {
        if (canClaim())
            fillNextSlot(reader, lock);
        else
            slotsAreFree_.wait(lock);
    }
}

void BoundStream::fillNextSlot(BoundReader& reader, std::unique_lock<std::mutex>& lock)
{
    const Heap first = heaps_.first + claimed_ * blockSize_;
    const Heap size = std::min(blockSize_, heaps_.last + 1 - first);
    Slot& slot = slotOf(claimed_++);

    const std::optional<std::int32_t> constantMin = reader.constantMin({first, first + size - 1});
    const bool sharesMins = constantMin.has_value();
    if (sharesMins && constantMins_.empty()) constantMins_.assign(std::min(blockSize_, heaps_.size()), *constantMin);

    lock.unlock();
    try {
        slot.min.resize(sharesMins ? 0 : size);
        slot.max.resize(size);
        reader.read(first, slot.min, slot.max);
        slot.block = {static_cast<std::int32_t>(first), static_cast<std::int32_t>(size),
                      sharesMins ? constantMins_.data() : slot.min.data(), slot.max.data()};
        slot.block.survey();
        if (pagesToTouch_ != nullptr)
            for (Heap heap = first; heap < first + size; heap += termsPerPage) pagesToTouch_[heap] = 0;
    } catch (...) {
        slot.failure = std::current_exception();
    }
    lock.lock();

    slot.isReady = true;
    slotIsReady_.notify_one();
}

} // namespace grundyscope::engine
