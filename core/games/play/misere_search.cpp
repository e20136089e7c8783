#include "core/games/play/misere_search.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace grundyscope {
namespace {

/// Each size in each game has a number: that of the game's empty heap, plus the size.
/// Where a game has states, that is the heap before any move, and the others are numbered as they are met.
using HeapNumber = std::uint32_t;

/// The options of the heaps that a search meets, asked of their games when first needed.
class NumberedHeaps {
public:
    /// Returns the number of the game's empty heap. Requires that inState() has not been called.
    HeapNumber add(const HeapGame& game, const HeapValues* values, Heap largestHeap)
    {
        const auto empty = static_cast<HeapNumber>(slots_.size());
        games_.emplace(empty, std::pair(&game, values));
        slots_.resize(slots_.size() + static_cast<std::size_t>(largestHeap) + 1);
        return empty;
    }

    std::size_t size() const { return slots_.size(); }
    std::size_t runCount() const { return runs_.size(); }

    /// What it has cost to work out the moves in each state, in steps of a search.
    std::size_t stepsSpent() const { return stepsPerState * byState_.size(); }

    /// Valid until the next call.
    std::span<const OptionRun> optionsOf(HeapNumber heap, const Progress& progress)
    {
        if (!slots_[heap].isKnown) slots_[heap] = slotWithOptions(heap, 0, progress);
        const Slot& slot = slots_[heap];
        return std::span(runs_).subspan(slot.firstRun, slot.endRun - slot.firstRun);
    }

    /// These three require that the heap's options have been asked for.
    Heap sizeOf(HeapNumber heap) const { return slots_[heap].size; }
    Nimber valueOf(HeapNumber heap) const { return slots_[heap].value; }
    HeapNumber leftOf(HeapNumber heap, const Move& move, const Progress& progress)
    {
        const auto left = static_cast<HeapNumber>(slots_[heap].fresh - move.take - move.splitOff);
        const HeapStates* states =
            slots_[heap].hasStates ? std::prev(games_.upper_bound(left))->second.first->offers().states : nullptr;
        return states != nullptr ? inState(left, states->stateLeftBy(move), progress) : left;
    }

    /// The heap of the same size and game as `fresh`, in that state. States that leave it the same moves share a
    /// number, as all large ones do in Fibonacci Nim.
    HeapNumber inState(HeapNumber fresh, Heap state, const Progress& progress)
    {
        const std::uint64_t position = std::uint64_t{fresh} << 32 | static_cast<std::uint64_t>(state);
        if (const auto known = byState_.find(position); known != byState_.end()) return known->second;

        progress.check();
        const Slot slot = slotWithOptions(fresh, state, progress);
        std::vector<Heap> options{fresh};
        for (const OptionRun& run : std::span(runs_).subspan(slot.firstRun))
            options.insert(options.end(), {run.left.first, run.left.last});
        const auto [alike, isNew] = byOptions_.try_emplace(std::move(options), static_cast<HeapNumber>(slots_.size()));
        if (isNew)
            slots_.push_back(slot);
        else
            runs_.resize(slot.firstRun);
        return byState_[position] = alike->second;
    }

private:
    struct Slot {
        HeapNumber fresh = 0; ///< The heap of this size before any move.
        std::uint32_t size = 0;
        std::uint32_t firstRun = 0;
        std::uint32_t endRun = 0;
        bool isKnown = false;
        bool hasStates = false;
        Term value = 0; ///< If the values of its game were given.
    };

    /// Binding and evaluating a formula takes about as long as this many look-ups.
    static constexpr std::size_t stepsPerState = 1000;

    Slot slotWithOptions(HeapNumber fresh, Heap state, const Progress& progress)
    {
        const auto [empty, ofGame] = *std::prev(games_.upper_bound(fresh));
        const auto [game, values] = ofGame;
        const auto firstRun = static_cast<std::uint32_t>(runs_.size());
        const auto keep = [&](const OptionRun& run) {
            runs_.push_back(run);
            return true;
        };
        if (state > 0)
            game->offers().states->inState(state)->visitOptions(fresh - empty, keep, progress);
        else
            game->visitOptions(fresh - empty, keep, progress);
        return {fresh,
                fresh - empty,
                firstRun,
                static_cast<std::uint32_t>(runs_.size()),
                true,
                game->offers().states != nullptr,
                static_cast<Term>(values != nullptr ? values->valueInState(fresh - empty, state, progress) : 0)};
    }

    std::map<HeapNumber, std::pair<const HeapGame*, const HeapValues*>> games_; ///< By the number of their empty heap.
    std::vector<Slot> slots_;
    std::vector<OptionRun> runs_;
    std::unordered_map<std::uint64_t, HeapNumber> byState_;
    std::map<std::vector<Heap>, HeapNumber> byOptions_;
};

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
    /// With a pass, play is normal.
    MisereSearch(NumberedHeaps heaps, bool hasPass, const MisereLimits& limits, Progress progress)
        : heaps_(std::move(heaps)), hasPass_(hasPass), limits_(limits), progress_(std::move(progress))
    {}

    std::span<const OptionRun> optionsOf(HeapNumber heap) { return heaps_.optionsOf(heap, progress_); }

    /// Whether the one who makes this move wins. Nothing past the limits.
    std::optional<bool> winsBy(LiveHeaps heaps, const Move& move)
    {
        const Memo::Entry start = visit(heaps, move).first;
        while (!path_.empty() && !isSpent()) advance();
        return isSpent() ? std::nullopt : std::optional(!memo_.moverWins(start));
    }

private:
    /// A position whose moves are being tried.
    struct Frame {
        Memo::Entry entry = 0;
        std::uint32_t place = 0;
        std::uint32_t runsTried = 0;    ///< Of the heap at `place`.
        std::uint32_t optionsTried = 0; ///< Of the next run.
    };

    bool isSpent() const
    {
        constexpr std::size_t wordsPerPosition = 8;
        return memo_.size() > limits_.positions || memo_.words() > limits_.positions * wordsPerPosition ||
               heaps_.runCount() > limits_.positions || steps_ + heaps_.stepsSpent() > limits_.steps;
    }

    /// The position after a move, and whether its outcome is known. If not, it is now the end of the path.
    std::pair<Memo::Entry, bool> visit(LiveHeaps heaps, const Move& move)
    {
        const HeapNumber heap = heaps[move.heap];
        option_.assign(heaps.begin(), heaps.end());
        option_.erase(option_.begin() + static_cast<std::ptrdiff_t>(move.heap));
        addIfLive(heaps_.leftOf(heap, move, progress_));
        if (move.splitOff > 0) addIfLive(heap - heaps_.sizeOf(heap) + move.splitOff);

        constexpr std::size_t stepsPerReport = 1 << 16;
        if (steps_ % stepsPerReport + heaps.size() >= stepsPerReport)
            progress_.report(static_cast<Heap>(steps_), static_cast<Heap>(limits_.steps));
        steps_ += heaps.size();

        const auto [entry, isNew] = memo_.enter(option_);
        const bool isWon = isNew && isWonAtOnce();
        if (isWon) memo_.markWon(entry);
        if (!isNew || isWon || option_.empty()) return {entry, true};
        path_.push_back({entry});
        return {entry, false};
    }

    bool isWonAtOnce() const
    {
        if (!hasPass_) return option_.empty();
        Nimber nimSum = 0;
        for (const HeapNumber heap : option_) nimSum ^= heaps_.valueOf(heap);
        return nimSum == 0 && !option_.empty();
    }

    void addIfLive(Heap number)
    {
        const auto heap = static_cast<HeapNumber>(number);
        if (!optionsOf(heap).empty()) option_.insert(std::ranges::upper_bound(option_, heap), heap);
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

        const HeapNumber heap = heaps[frame.place];
        const std::span<const OptionRun> runs = optionsOf(heap);
        if (frame.runsTried == runs.size() || (frame.place > 0 && heap == heaps[frame.place - 1])) {
            path_.back() = {frame.entry, frame.place + 1};
            return;
        }

        // Large takes first: they lead to small positions, which are settled soon.
        const OptionRun run = runs[runs.size() - 1 - frame.runsTried];
        const Heap index = run.left.size() - 1 - frame.optionsTried;
        const auto [option, isKnown] = visit(heaps, run.moveAt(index, heaps_.sizeOf(heap), frame.place));
        if (!isKnown) return;
        if (!memo_.moverWins(option)) {
            memo_.markWon(frame.entry);
            path_.pop_back();
        } else if (index > 0) {
            ++path_.back().optionsTried;
        } else {
            path_.back() = {frame.entry, frame.place, frame.runsTried + 1};
        }
    }

    NumberedHeaps heaps_;
    bool hasPass_;
    MisereLimits limits_;
    Progress progress_;
    Memo memo_;
    std::vector<Frame> path_;
    std::vector<HeapNumber> option_;
    std::size_t steps_ = 0;
};

} // namespace

std::optional<std::vector<Move>> searchMoves(std::span<const SearchedHeap> heaps, SearchedPlay play, std::size_t most,
                                             const MisereLimits& limits, const Progress& progress)
{
    const bool hasPass = play == SearchedPlay::WithPass;
    std::map<const HeapGame*, Heap> largest;
    for (const auto& [game, size, state, values] : heaps) largest[game] = std::max(largest[game], size);

    NumberedHeaps numbered;
    std::map<const HeapGame*, HeapNumber> emptyHeapOf;
    std::vector<HeapNumber> numbers;
    for (const auto& [game, size, state, values] : heaps) {
        if (!emptyHeapOf.contains(game)) {
            if (static_cast<std::size_t>(largest[game]) >= limits.positions - numbered.size()) return std::nullopt;
            emptyHeapOf[game] = numbered.add(*game, hasPass ? values : nullptr, largest[game]);
        }
        numbers.push_back(static_cast<HeapNumber>(emptyHeapOf[game] + size));
    }
    for (std::size_t place = 0; place < heaps.size(); ++place)
        if (heaps[place].state > 0) numbers[place] = numbered.inState(numbers[place], heaps[place].state, progress);

    MisereSearch search(std::move(numbered), hasPass, limits, progress);
    std::vector<HeapNumber> live = numbers;
    std::erase_if(live, [&](HeapNumber heap) { return search.optionsOf(heap).empty(); });
    std::ranges::sort(live);

    std::vector<Move> moves;
    for (std::size_t place = 0; place < heaps.size(); ++place) {
        const auto amongLive = static_cast<std::size_t>(std::ranges::lower_bound(live, numbers[place]) - live.begin());
        const std::span<const OptionRun> options = search.optionsOf(numbers[place]);
        for (const OptionRun& run : std::vector(options.begin(), options.end())) {
            for (Heap index = 0; index < run.left.size() && moves.size() < most; ++index) {
                const std::optional<bool> wins = search.winsBy(live, run.moveAt(index, heaps[place].size, amongLive));
                if (!wins) return std::nullopt;
                if (*wins) moves.push_back(run.moveAt(index, heaps[place].size, place));
            }
        }
    }
    return moves;
}

} // namespace grundyscope
