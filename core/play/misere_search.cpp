#include "core/play/misere_search.h"

#include <algorithm>
#include <map>

namespace grundyscope {
namespace {

/// Each size of each rule has a number, and a move lowers it by the take.
using HeapNumber = std::uint32_t;

/// The heaps that still have a move, sorted.
using LiveHeaps = std::span<const HeapNumber>;

/// Every position met, with its outcome once known. An open hash table over one block of words.
class Memo {
public:
    using Entry = std::uint32_t;

    std::size_t size() const { return size_; }
    std::size_t words() const { return words_.size(); }

    LiveHeaps heapsOf(Entry entry) const { return {words_.data() + entry + 1, words_[entry] / 2}; }
    bool moverWins(Entry entry) const { return words_[entry] % 2 != 0; }
    void markWon(Entry entry) { words_[entry] |= 1; }

    /// The position's entry, and whether it is new.
    std::pair<Entry, bool> enter(LiveHeaps heaps)
    {
        Entry& slot = slotOf(heaps);
        if (slot != 0) return {slot, false};

        const auto entry = static_cast<Entry>(words_.size());
        slot = entry;
        words_.push_back(static_cast<HeapNumber>(2 * heaps.size()));
        words_.insert(words_.end(), heaps.begin(), heaps.end());
        if (2 * ++size_ > slots_.size()) grow();
        return {entry, true};
    }

private:
    Entry& slotOf(LiveHeaps heaps)
    {
        std::uint64_t hash = 0;
        for (const HeapNumber heap : heaps) hash = (hash ^ hash >> 29 ^ heap) * 0x9E3779B97F4A7C15;
        for (std::size_t at = hash >> 32;; ++at) {
            Entry& slot = slots_[at & (slots_.size() - 1)];
            if (slot == 0 || std::ranges::equal(heapsOf(slot), heaps)) return slot;
        }
    }

    void grow()
    {
        slots_.assign(2 * slots_.size(), 0);
        for (Entry entry = 1; entry < words_.size(); entry += 1 + words_[entry] / 2) slotOf(heapsOf(entry)) = entry;
    }

    std::vector<HeapNumber> words_{0}; ///< For each position: 2 × its length + its outcome, then its heaps.
    std::vector<Entry> slots_ = std::vector<Entry>(64);
    std::size_t size_ = 0;
};

class MisereSearch {
public:
    MisereSearch(std::vector<Bounds> bounds, const MisereLimits& limits, Progress progress)
        : bounds_(std::move(bounds)), limits_(limits), progress_(std::move(progress))
    {}

    const Bounds& boundsOf(HeapNumber heap) const { return bounds_[heap]; }

    /// Whether the one who makes this move wins. Nothing past the limits.
    std::optional<bool> winsBy(LiveHeaps heaps, std::size_t place, Heap take)
    {
        const Memo::Entry start = visit(heaps, place, take).first;
        while (!path_.empty() && !isSpent()) advance();
        return isSpent() ? std::nullopt : std::optional(!memo_.moverWins(start));
    }

private:
    /// A position whose moves are being tried.
    struct Frame {
        Memo::Entry entry = 0;
        std::uint32_t place = 0;
        std::uint32_t tried = 0; ///< Takes from the heap at `place`.
    };

    bool isSpent() const
    {
        constexpr std::size_t wordsPerPosition = 8;
        return memo_.size() > limits_.positions || memo_.words() > limits_.positions * wordsPerPosition ||
               steps_ > limits_.steps;
    }

    /// The position after a move, and whether its outcome is known. If not, it is now the end of the path.
    std::pair<Memo::Entry, bool> visit(LiveHeaps heaps, std::size_t place, Heap take)
    {
        const auto left = static_cast<HeapNumber>(heaps[place] - take);
        option_.assign(heaps.begin(), heaps.end());
        option_.erase(option_.begin() + static_cast<std::ptrdiff_t>(place));
        if (bounds_[left].hasMove()) option_.insert(std::ranges::upper_bound(option_, left), left);

        constexpr std::size_t stepsPerReport = 1 << 16;
        if (steps_ % stepsPerReport + heaps.size() >= stepsPerReport)
            progress_.report(static_cast<Heap>(steps_), static_cast<Heap>(limits_.steps));
        steps_ += heaps.size();

        const auto [entry, isNew] = memo_.enter(option_);
        if (isNew && option_.empty()) memo_.markWon(entry);
        if (!isNew || option_.empty()) return {entry, true};
        path_.push_back({entry});
        return {entry, false};
    }

    /// Tries the next move of the last position on the path. A move that leads to a new one is tried again later.
    void advance()
    {
        const Frame frame = path_.back();
        const LiveHeaps heaps = memo_.heapsOf(frame.entry);
        if (frame.place == heaps.size()) {
            path_.pop_back();
            return;
        }

        // Large takes first: they lead to small positions, which are settled soon.
        const Bounds& bounds = bounds_[heaps[frame.place]];
        const Heap take = bounds.max - frame.tried;
        if (take < bounds.min || (frame.place > 0 && heaps[frame.place] == heaps[frame.place - 1])) {
            path_.back() = {frame.entry, frame.place + 1};
            return;
        }

        const auto [option, isKnown] = visit(heaps, frame.place, take);
        if (!isKnown) return;
        ++path_.back().tried;
        if (memo_.moverWins(option)) return;
        memo_.markWon(frame.entry);
        path_.pop_back();
    }

    std::vector<Bounds> bounds_;
    MisereLimits limits_;
    Progress progress_;
    Memo memo_;
    std::vector<Frame> path_;
    std::vector<HeapNumber> option_;
    std::size_t steps_ = 0;
};

struct Numbering {
    std::vector<Bounds> bounds;      ///< By number.
    std::vector<HeapNumber> ofHeaps; ///< By place.
};

std::optional<Numbering> numberHeaps(std::span<const SearchedHeap> heaps, std::size_t mostNumbers,
                                     const Progress& progress)
{
    std::map<const Rule*, Heap> largest;
    for (const SearchedHeap& heap : heaps) largest[heap.rule] = std::max(largest[heap.rule], heap.size);

    Numbering numbering;
    std::vector<Bounds>& bounds = numbering.bounds;
    std::map<const Rule*, Heap> numberOfEmpty;
    for (const auto& [rule, size] : heaps) {
        const auto [empty, isNew] = numberOfEmpty.try_emplace(rule, std::ssize(bounds));
        if (isNew) {
            const auto count = static_cast<std::size_t>(largest[rule]) + 1;
            if (count > mostNumbers - bounds.size()) return std::nullopt;
            bounds.resize(bounds.size() + count);

            constexpr std::size_t block = 1 << 14;
            const std::span ofRule = std::span(bounds).last(count);
            for (std::size_t first = 0; first < count; first += block) {
                progress.check();
                rule->read(static_cast<Heap>(first), ofRule.subspan(first, std::min(block, count - first)), progress);
            }
        }
        numbering.ofHeaps.push_back(static_cast<HeapNumber>(empty->second + size));
    }
    return numbering;
}

} // namespace

std::optional<std::vector<Move>> searchMisere(std::span<const SearchedHeap> heaps, std::size_t most,
                                              const MisereLimits& limits, const Progress& progress)
{
    std::optional<Numbering> numbering = numberHeaps(heaps, limits.positions, progress);
    if (!numbering) return std::nullopt;
    MisereSearch search(std::move(numbering->bounds), limits, progress);

    std::vector<HeapNumber> live = numbering->ofHeaps;
    std::erase_if(live, [&](HeapNumber heap) { return !search.boundsOf(heap).hasMove(); });
    std::ranges::sort(live);

    std::vector<Move> moves;
    for (std::size_t index = 0; index < heaps.size(); ++index) {
        const HeapNumber heap = numbering->ofHeaps[index];
        const auto place = static_cast<std::size_t>(std::ranges::lower_bound(live, heap) - live.begin());
        for (Heap take = search.boundsOf(heap).min; take <= search.boundsOf(heap).max && moves.size() < most; ++take) {
            const std::optional<bool> wins = search.winsBy(live, place, take);
            if (!wins) return std::nullopt;
            if (*wins) moves.push_back({index, take});
        }
    }
    return moves;
}

} // namespace grundyscope
