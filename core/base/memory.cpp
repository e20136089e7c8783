#include "core/base/memory.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/system_memory.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <new>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

std::string inUnits(std::size_t bytes)
{
    const auto amount = static_cast<double>(bytes);
    return amount >= 1e9 ? fmt::format("{:.1f} GB", amount / 1e9) : fmt::format("{:.0f} MB", amount / 1e6);
}

thread_local bool releasesElsewhere = false;

class PageReleaser {
public:
    void add(std::shared_ptr<void> pages)
    {
        const std::scoped_lock lock(mutex_);
        if (!isServing_) worker_.emplace(PoolTask::Kind::Job, [this] { serve(); });
        isServing_ = true;
        waiting_.push_back(std::move(pages));
    }

    void awaitRest()
    {
        std::unique_lock lock(mutex_);
        atRest_.wait(lock, [this] { return !isServing_; });
    }

private:
    void serve()
    {
        std::unique_lock lock(mutex_);
        while (!waiting_.empty()) {
            std::vector<std::shared_ptr<void>> batch = std::exchange(waiting_, {});
            lock.unlock();
            batch.clear();
            lock.lock();
        }
        isServing_ = false;
        atRest_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable atRest_;
    std::vector<std::shared_ptr<void>> waiting_;
    bool isServing_ = false;
    std::optional<PoolTask> worker_;
};

PageReleaser& pageReleaser()
{
    static auto* const releaser = new PageReleaser; // Never destroyed: the program need not wait for it to end.
    return *releaser;
}

} // namespace

void requireMemory(std::size_t bytes, std::string_view purpose)
{
    // Asking the kernel costs more than a small job does.
    constexpr std::size_t alwaysFits = std::size_t{16} << 20;
    if (bytes <= alwaysFits) return;

    awaitReleasedPages();
    const std::size_t available = std::max(availableMemory(), alwaysFits) - alwaysFits;
    if (bytes > available)
        throw InputError(fmt::format("not enough memory for {}: {} needed, {} available", purpose, inUnits(bytes),
                                     inUnits(available)));
}

std::shared_ptr<void> mapZeroedPages(std::size_t bytes, std::string_view purpose)
{
    constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
    if (bytes < hugePageBytes) {
        static constexpr std::size_t cacheLineBytes = 64;
        void* small = operator new((bytes / cacheLineBytes + 1) * cacheLineBytes, std::align_val_t{cacheLineBytes});
        std::memset(small, 0, bytes);
        return {small, [](void* block) { operator delete(block, std::align_val_t{cacheLineBytes}); }};
    }

    requireMemory(bytes, purpose);
    std::shared_ptr<void> pages = mapSystemPages(bytes);
    void* const start = pages.get();
    return {start, [owner = std::move(pages)](void*) mutable { releasePages(std::move(owner)); }};
}

void releasePagesElsewhere()
{
    releasesElsewhere = true;
}

void releasePages(std::shared_ptr<void> pages) noexcept
{
    try {
        if (releasesElsewhere) pageReleaser().add(std::move(pages));
    } catch (const std::exception&) {
        return; // With no thread to be had, they have gone back from here.
    }
}

void awaitReleasedPages()
{
    pageReleaser().awaitRest();
}

} // namespace grundyscope
