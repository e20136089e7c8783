#pragma once

#include "core/base/large_array.h"
#include "core/games/octal/guy_smith.h"
#include "core/games/octal/methods/sparse_method.h"

#include <atomic>
#include <mutex>

namespace grundyscope {

/// What is known of an octal game at one moment. It never changes, and costs nothing to keep.
struct OctalSnapshot {
    SeriesPointer computed; ///< g(0) up to the last heap that was computed. It holds no guess.
    std::optional<ProvedPeriod> period{};
    std::string algorithm{}; ///< The methods that were used, in words.

    /// g(0)..g(lastHeap), or as many of them as are known. A proved period gives them all.
    SeriesPointer termsUpTo(Heap lastHeap) const;
};

/// The values of an octal game, computed as far as they are asked for. It can be stopped and taken up again.
/// Memory is 2 bytes a heap, or 4 once a value needs them, and 3 more while the sparse method runs.
class OctalComputation {
public:
    explicit OctalComputation(const OctalCode& code, const octal::SplitTuning& tuning = {});

    /// The one computation that all who hold it share for this code, so that a larger N goes on from the last.
    static std::shared_ptr<OctalComputation> sharedFor(const OctalCode& code);

    /// Computes until `lastHeap` is known or a period is proved. What was found stays, also if this throws Cancelled,
    /// or InputError for want of memory. One thread at a time computes; the others wait only until they have enough.
    OctalSnapshot extendTo(Heap lastHeap, const Progress& progress = {});

    /// It does not wait for extendTo().
    OctalSnapshot snapshot() const;

private:
    template <class Value> struct Store {
        Store(const OctalCode& code, octal::RepeatingTakes& repeating) : heaps(code), search(heaps, repeating) {}

        octal::KnownHeaps<Value> heaps;
        octal::MexSearch<Value> search;
        std::shared_ptr<LargeArray<Value>> values{};
    };

    template <class Value> void extend(Store<Value>& store, Heap end, const Progress& progress);
    template <class Value> void advance(Store<Value>& store, Heap end, Heap horizon);
    template <class From, class To> void moveValues(Store<From>& from, Store<To>& to, Heap capacity);
    void noteMethod(std::string_view name);

    std::mutex turn_; ///< Held by the thread that computes.
    octal::SplitTuning tuning_;
    octal::RepeatingTakes repeating_;
    Store<octal::NarrowValue> narrow_;
    Store<Term> wide_;
    octal::SparseMethod sparse_;
    Heap periodSoughtAt_ = 0;

    std::atomic<Heap> announced_ = 1;
    std::atomic<bool> isSearching_ = false;
    mutable std::mutex mutex_; ///< For what snapshot() reads: the stores' `values`, and the members below.
    std::optional<ProvedPeriod> period_;
    std::string algorithm_;
};

} // namespace grundyscope
