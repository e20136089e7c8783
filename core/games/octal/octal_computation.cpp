#include "core/games/octal/octal_computation.h"

#include "core/games/octal/methods/shared_search.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/stored_series.h"

#include <chrono>
#include <map>
#include <thread>

namespace grundyscope {

SeriesPointer OctalSnapshot::termsUpTo(Heap lastHeap) const
{
    if (lastHeap + 1 == computed->size() || (lastHeap >= computed->size() && !period)) return computed;
    return lastHeap < computed->size() ? repeatingSeries(computed, computed->indices(), lastHeap + 1)
                                       : period->continued(lastHeap + 1);
}

OctalComputation::OctalComputation(const OctalCode& code, const octal::SplitTuning& tuning)
    : tuning_(tuning),
      repeating_(shortestForm(code)),
      narrow_(shortestForm(code), repeating_),
      wide_(shortestForm(code), repeating_),
      sparse_(narrow_.heaps, tuning)
{
    narrow_.values = std::make_shared<LargeArray<octal::NarrowValue>>(1, "the terms");
    narrow_.heaps.g = narrow_.values->data();
}

std::shared_ptr<OctalComputation> OctalComputation::sharedFor(const OctalCode& code)
{
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<OctalComputation>> alive;
    const std::lock_guard lock(mutex);
    std::erase_if(alive, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<OctalComputation>& entry = alive[textOf(code)];
    std::shared_ptr<OctalComputation> shared = entry.lock();
    if (!shared) entry = shared = std::make_shared<OctalComputation>(code);
    return shared;
}

OctalSnapshot OctalComputation::extendTo(Heap lastHeap, const Progress& progress)
{
    std::unique_lock turn(turn_, std::defer_lock);
    for (; !turn.try_lock(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        OctalSnapshot known = snapshot();
        if (known.period || known.computed->size() > lastHeap) return known;
        progress.report(known.computed->size(), lastHeap + 1);
    }

    // The tables may be half updated after an exception, and are too large to keep for a call that may never come.
    try {
        if (narrow_.values) extend(narrow_, lastHeap + 1, progress);
        sparse_.dropTables();
    } catch (...) {
        sparse_.dropTables();
        throw;
    }
    if (narrow_.values && !period_ && narrow_.heaps.count <= lastHeap) moveValues(narrow_, wide_, narrow_.heaps.count);
    if (wide_.values) extend(wide_, lastHeap + 1, progress);
    return snapshot();
}

template <class Value> void OctalComputation::extend(Store<Value>& store, Heap end, const Progress& progress)
{
    octal::KnownHeaps<Value>& heaps = store.heaps;
    heaps.progress = progress.quiet();
    // Only this call announces, so the caller's listener need not outlive it.
    heaps.announce = [this, &progress, end](Heap count) {
        announced_ = count;
        if (progress.wantsTerms()) progress.showTerms(snapshot().computed);
        // The sparse method costs about the same for each heap, and a search in proportion to the heap.
        const Heap done = std::min(count, end);
        progress.report(isSearching_ ? done * done : done * end, end * end);
    };

    heaps.announce(heaps.count);
    while (!period_) {
        if (tuning_.copiesPeriod && octal::guySmithApplies(heaps.code) && periodSoughtAt_ < heaps.count) {
            const std::optional<ProvedPeriod> period =
                provePeriod(startOfArray(store.values, heaps.count),
                            octal::guySmithCertificate(heaps.code, heaps.count), heaps.progress);
            periodSoughtAt_ = heaps.count;
            const std::lock_guard lock(mutex_);
            period_ = period;
            continue;
        }
        if (heaps.count >= end) return;
        if (std::is_same_v<Value, octal::NarrowValue> && heaps.largest >= tuning_.narrowBelow) return;

        // A look for the period costs O(heaps so far), so the stretches between two grow by a fixed share.
        const Heap stretchEnd = std::min(heaps.count + std::max<Heap>(heaps.count / 2, 64), end);
        if (stretchEnd > std::ssize(*store.values)) {
            sparse_.dropTables();
            const Heap roomy = std::max<Heap>(3 * heaps.count, 1 << 12);
            moveValues(store, store, roomy + roomy / 2 > end ? std::max(end, heaps.count + heaps.count / 8) : roomy);
        }
        advance(store, stretchEnd, std::ssize(*store.values));
    }
}

template <class Value> void OctalComputation::advance(Store<Value>& store, Heap end, Heap horizon)
{
    constexpr bool narrow = std::is_same_v<Value, octal::NarrowValue>;
    octal::KnownHeaps<Value>& heaps = store.heaps;
    if constexpr (narrow) {
        const Heap before = heaps.count;
        isSearching_ = false;
        sparse_.advance(end, horizon, store.search);
        if (heaps.count > before) noteMethod("the sparse space");
    }

    const auto goesOn = [&] { return heaps.count < end && !(narrow && heaps.largest >= tuning_.narrowBelow); };
    isSearching_ = heaps.count < end;
    if (isSearching_) noteMethod("a search of the options");
    if constexpr (narrow)
        if (goesOn() && heaps.splitsWithoutRepeating() && heaps.count >= tuning_.firstSharedSearch)
            octal::searchOnAllCores(heaps, end, tuning_.narrowBelow);
    while (goesOn()) {
        heaps.append(store.search.nextValue());
        if (heaps.count % 256 == 0) heaps.announce(heaps.count);
    }
    heaps.announce(heaps.count);
}

template <class From, class To> void OctalComputation::moveValues(Store<From>& from, Store<To>& to, Heap capacity)
{
    auto values = std::make_shared<LargeArray<To>>(capacity, "the terms");
    constexpr Heap heapsPerCheck = 1 << 20;
    for (Heap first = 0; first < from.heaps.count; first += heapsPerCheck) {
        from.heaps.progress.check();
        std::copy_n(from.heaps.g + first, std::min(heapsPerCheck, from.heaps.count - first), values->data() + first);
    }
    to.heaps.g = values->data();
    to.heaps.count = from.heaps.count;
    to.heaps.largest = from.heaps.largest;

    const std::lock_guard lock(mutex_);
    from.values.reset();
    to.values = std::move(values);
}

void OctalComputation::noteMethod(std::string_view name)
{
    const std::lock_guard lock(mutex_);
    if (algorithm_.find(name) != std::string::npos) return;
    if (!algorithm_.empty()) algorithm_ += ", then ";
    algorithm_ += name;
}

OctalSnapshot OctalComputation::snapshot() const
{
    const std::lock_guard lock(mutex_);
    const Heap size = announced_;
    return {wide_.values ? startOfArray(wide_.values, size) : startOfArray(narrow_.values, size), period_, algorithm_};
}

} // namespace grundyscope
