#include "core/games/octal/octal_computation.h"

#include "core/games/octal/methods/plain_method.h"
#include "core/games/octal/methods/shared_search.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/stored_series.h"

namespace grundyscope {

SeriesPointer OctalSnapshot::termsUpTo(Heap lastHeap) const
{
    if (lastHeap + 1 == computed->size() || (lastHeap >= computed->size() && !period)) return computed;
    if (lastHeap < computed->size()) return repeatingSeries(computed, computed->indices(), lastHeap + 1);
    // As many periods as were computed, so that they are copied in long runs.
    const Heap length = (computed->size() - period->start) / period->length * period->length;
    return repeatingSeries(computed, {period->start, period->start + length - 1}, lastHeap + 1);
}

OctalComputation::OctalComputation(const OctalCode& code, const octal::SplitTuning& tuning)
    : tuning_(tuning),
      repeating_(shortestForm(code)),
      narrow_(shortestForm(code), repeating_),
      wide_(shortestForm(code), repeating_),
      chooser_(narrow_.heaps, tuning)
{
    narrow_.values = std::make_shared<LargeArray<octal::NarrowValue>>(1, "the terms");
    narrow_.heaps.g = narrow_.values->data();
}

void OctalComputation::extendTo(Heap lastHeap, const Progress& progress)
{
    // The tables may be half updated after an exception, and are too large to keep for a call that may never come.
    try {
        if (narrow_.values) extend(narrow_, lastHeap + 1, progress);
        chooser_.dropTables();
    } catch (...) {
        chooser_.dropTables();
        throw;
    }
    if (narrow_.values && !period_ && narrow_.heaps.count <= lastHeap) moveValues(narrow_, wide_, narrow_.heaps.count);
    if (wide_.values) extend(wide_, lastHeap + 1, progress);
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
        if (tuning_.copiesPeriod && periodSoughtAt_ < heaps.count) {
            const std::optional<octal::Repetition> period = octal::provePeriod(heaps);
            periodSoughtAt_ = heaps.count;
            const std::lock_guard lock(mutex_);
            period_ = period;
            continue;
        }
        if (heaps.count >= end) return;
        if (std::is_same_v<Value, octal::NarrowValue> && heaps.largest >= tuning_.narrowBelow) return;

        // A look for the period costs O(heaps so far), so the stretches between two grow by a fixed share.
        const Heap stretchEnd = std::min(heaps.count + std::max<Heap>(heaps.count / 4, 64), end);
        if (stretchEnd > std::ssize(*store.values)) {
            chooser_.dropTables();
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
        chooser_.advanceSparsely(end, horizon, store.search);
        if (heaps.count > before) noteMethod("the sparse space");
    }

    const bool plain = tuning_.method == octal::SplitMethod::Plain;
    isSearching_ = heaps.count < end;
    if (heaps.count < end) noteMethod(plain ? "the definition" : "a search of the options");
    if constexpr (narrow) {
        const bool shares = !plain && !heaps.takes.leavingTwo.empty() && heaps.code.repeating.empty();
        if (shares && heaps.count >= tuning_.firstSharedSearch && heaps.count < end &&
            heaps.largest < tuning_.narrowBelow)
            octal::searchOnAllCores(heaps, end, tuning_.narrowBelow);
    }
    while (heaps.count < end && !(narrow && heaps.largest >= tuning_.narrowBelow)) {
        heaps.append(plain ? octal::plainValue(heaps) : store.search.nextValue());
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
    OctalSnapshot snapshot{nullptr, period_, algorithm_};
    if (wide_.values)
        snapshot.computed = std::make_shared<ArrayStart<Term>>(wide_.values, announced_);
    else
        snapshot.computed = std::make_shared<ArrayStart<octal::NarrowValue>>(narrow_.values, announced_);
    return snapshot;
}

} // namespace grundyscope
