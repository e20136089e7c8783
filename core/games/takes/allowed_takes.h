#pragma once

#include "core/games/takes/divisor_sieve.h"

namespace grundyscope {

/// A take set with values for its parameters: the takes that it allows from each heap, before min and max.
/// Its items without n make the fixed takes, and the others the varying ones.
/// Immutable, cheap to copy, and safe to use from many threads. Errors have "takes" as their source.
class AllowedTakes {
public:
    /// Throws InputError if a parameter has no value, or an item without n is wrong.
    AllowedTakes(const TakeSet& set, const ParameterValues& parameters, const Progress& progress = {});

    /// The takes within `window` that are allowed from `heap`. Requires a window within 1..heap.
    /// A condition costs O(window), and a formula in n some tens of microseconds: for many heaps use VaryingTakes.
    TakeRuns at(Heap heap, HeapRange window, const Progress& progress = {}) const;

    /// Whether the takes are the same from every heap that is large enough for them.
    bool isFixed() const { return parts_->varying.empty(); }

    /// Requires a window from 1 on.
    TakeRuns fixedWithin(HeapRange window, const Progress& progress = {}) const;

    /// All the takes of a fixed set, if they are finitely many runs. The last may have no end. Else null.
    const TakeRuns* allRuns() const { return isFixed() && parts_->endless.empty() ? &parts_->listed : nullptr; }

    /// Whether at() takes no longer for a wider window.
    bool isListed() const;

    /// With their parameters replaced.
    const std::vector<TakeItem>& varyingItems() const { return parts_->varying; }
    const TakeRuns& exceptions() const { return parts_->exceptions; }

private:
    struct Parts {
        TakeRuns listed;               ///< Without the exceptions.
        std::vector<TakeItem> endless; ///< Fixed items that can only be read up to some take.
        std::vector<TakeItem> varying;
        TakeRuns exceptions;
    };

    std::shared_ptr<const Parts> parts_;
};

/// Reads the varying takes of heap after heap. For one thread, and for no longer than the set lives.
class VaryingTakes {
public:
    /// With a `lastHeap`, the heaps must be read in order up to it, and takes that divide them come from a sieve.
    VaryingTakes(const AllowedTakes& takes, const Progress& progress, std::optional<Heap> lastHeap = {});

    /// Replaces `runs`, of which some may touch. Requires a window within 1..heap. Fastest for rising heaps.
    void read(Heap heap, HeapRange window, TakeRuns& runs);

    /// Whether a heap costs time in proportion to its size.
    bool triesEveryTake() const { return triesEveryTake_; }

private:
    /// A single has only a first take, and a range may have no last.
    struct Ends {
        std::unique_ptr<LineEvaluator> first;
        std::unique_ptr<LineEvaluator> last;
        bool isSingle;
    };

    const AllowedTakes& takes_;
    Progress progress_;
    std::vector<Ends> ends_;
    std::vector<std::pair<const TakeItem*, std::unique_ptr<DivisorSieve>>> others_; ///< Most have no sieve.
    bool triesEveryTake_ = false;
    TakeRuns ofItem_;
};

} // namespace grundyscope
