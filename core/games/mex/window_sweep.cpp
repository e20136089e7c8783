#include "core/games/mex/window_sweep.h"

#include "core/base/memory.h"
#include "core/grundy/last_seen_tree.h"
#include "core/rules/bound_reader.h"

#include <array>
#include <utility>

namespace grundyscope {
namespace {

class WindowSweep {
public:
    WindowSweep(const Rule& rule, MexTerms& terms, const Progress& progress)
        : terms_(terms),
          shared_{.g = terms.data(), .lastHeap = terms.lastHeap(), .progress = progress},
          reader_(rule, progress.quiet())
    {}

    void run()
    {
        for (Heap first = 1; first <= shared_.lastHeap; first += heapsAtOnce) {
            const Heap count = readBounds(first);
            if (!rightsKeepRising(first, count)) return sweepFiled(first);
            sweepInOrder(first, count);
            shared_.known = first + count;
            shared_.progress.report(first, shared_.lastHeap);
        }
    }

private:
    static constexpr Heap heapsAtOnce = 2048;

    /// The tree is only as high as the values need, so it is given room for this many heaps at a time.
    static constexpr Heap heapsPerReserve = 64;

    /// While it waits, a heap holds the left end of its window in place of its value.
    struct Waiting {
        Term next = 0; ///< Under the same right end, or 0.
        Term ofPass = 0;
    };

    Heap readBounds(Heap first)
    {
        const Heap count = std::min(heapsAtOnce, shared_.lastHeap + 1 - first);
        reader_.read(first, std::span(min_).first(count), std::span(max_).first(count));
        return count;
    }

    bool rightsKeepRising(Heap first, Heap count) const
    {
        Heap right = swept_ - 1;
        for (Heap i = 0; i < count; ++i) {
            if (min_[i] > max_[i]) continue;
            if (first + i - min_[i] < right) return false;
            right = first + i - min_[i];
        }
        return true;
    }

    /// Each heap raises the largest value by two at most, and two values must stay unseen.
    void makeRoom() { tree_.reserve(shared_, Heap{shared_.largest} + 2 * heapsPerReserve + 4); }

    template <class Vectors> void stamp(Vectors vectors, Heap heap)
    {
        if (heap % 65536 == 0) shared_.progress.check();
        tree_.setStamp(vectors, shared_.g[heap], static_cast<engine::Stamp>(heap + 1));
    }

    template <class Vectors> void answer(Vectors vectors, Heap heap, Heap left, Term ofPass)
    {
        const auto since = static_cast<std::int32_t>(left);
        Term value = tree_.mexSince(vectors, since);
        if (value == ofPass) {
            const engine::Stamp stamp = tree_.stampOf(ofPass);
            tree_.setStamp(vectors, ofPass, since + 1);
            value = tree_.mexSince(vectors, since);
            tree_.setStamp(vectors, ofPass, stamp);
        }
        shared_.g[heap] = value;
        shared_.largest = std::max(shared_.largest, value);
    }

    void sweepInOrder(Heap first, Heap count)
    {
        for (Heap start = 0; start < count; start += heapsPerReserve) {
            makeRoom();
            withBestVectors([this, first, start, end = std::min(start + heapsPerReserve, count)](auto vectors) {
                for (Heap i = start; i < end; ++i) {
                    const Heap heap = first + i;
                    if (min_[i] > max_[i]) {
                        shared_.g[heap] = terms_.ofNoMove();
                        continue;
                    }
                    for (; swept_ <= heap - min_[i]; ++swept_) stamp(vectors, swept_);
                    answer(vectors, heap, heap - max_[i], terms_.ofPass(heap));
                }
            });
        }
    }

    void file(Heap firstFiled, const Progress& progress)
    {
        const Heap size = shared_.lastHeap + 1;
        requireMemory(size * sizeof(Term) + (size - firstFiled) * (sizeof(Waiting) + sizeof(Term)), purpose);
        firstWaiting_ = LargeArray<Term>(size, purpose);
        waiting_ = LargeArray<Waiting>(size - firstFiled, purpose);
        for (Heap first = firstFiled; first < size; first += heapsAtOnce) {
            progress.report(first - firstFiled, size - firstFiled);
            for (Heap i = 0, count = readBounds(first); i < count; ++i) {
                const Heap heap = first + i;
                const bool hasMove = min_[i] <= max_[i];
                shared_.g[heap] = hasMove ? static_cast<Term>(heap - max_[i]) : terms_.ofNoMove();
                if (hasMove)
                    waiting_[heap - firstFiled] = {std::exchange(firstWaiting_[heap - min_[i]], heap),
                                                   terms_.ofPass(heap)};
            }
        }
        shared_.known = size;
    }

    void sweepFiled(Heap firstFiled)
    {
        const double done = static_cast<double>(firstFiled - 1) / static_cast<double>(shared_.lastHeap);
        const double filed = done + (1 - done) / 4;
        tree_ = {};
        file(firstFiled, shared_.progress.part(done, filed));

        const Progress sweeping = shared_.progress.part(filed, 1);
        for (Heap start = 0; start < shared_.lastHeap; start += heapsPerReserve) {
            if (start % 65536 == 0) sweeping.report(start, shared_.lastHeap);
            makeRoom();
            const Heap end = std::min(start + heapsPerReserve, shared_.lastHeap);
            withBestVectors([this, firstFiled, start, end](auto vectors) {
                for (Heap right = start; right < end; ++right) {
                    stamp(vectors, right);
                    for (Heap heap = firstWaiting_[right]; heap != 0; heap = waiting_[heap - firstFiled].next) {
                        if (heap % 4096 == 0) shared_.progress.check();
                        answer(vectors, heap, shared_.g[heap], waiting_[heap - firstFiled].ofPass);
                    }
                }
            });
        }
    }

    static constexpr std::string_view purpose = "the terms of this rule";

    MexTerms& terms_;
    engine::TermsInProgress shared_;
    BoundReader reader_;
    std::array<std::int32_t, heapsAtOnce> min_{};
    std::array<std::int32_t, heapsAtOnce> max_{};

    engine::LastSeenTree tree_;
    Heap swept_ = 0; ///< The heaps below it are in the tree.
    LargeArray<Term> firstWaiting_;
    LargeArray<Waiting> waiting_;
};

} // namespace

void sweepWindows(const Rule& rule, MexTerms& terms, const Progress& progress)
{
    WindowSweep(rule, terms, progress).run();
}

} // namespace grundyscope
