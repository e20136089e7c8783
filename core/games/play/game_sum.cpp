#include "core/games/play/game_sum.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"

#include <map>
#include <numeric>
#include <utility>

namespace grundyscope {

/// Works out the advice for one position.
class GameSum::Adviser {
public:
    Adviser(const GameSum& sum, std::span<const GameHeap> heaps, const Progress& progress)
        : sum_(sum), heaps_(heaps), progress_(progress)
    {}

    Advice advise(bool misere, Joining joining, const MisereLimits& limits)
    {
        advice_.misere = misere;
        advice_.method = joining == Joining::Serial    ? WinningRule::Serial
                         : joining == Joining::OnePass ? WinningRule::Pass
                         : misere                      ? misereMethod()
                                                       : WinningRule::NimSum;
        describeHeaps();
        if (advice_.method == WinningRule::Serial)
            adviseSerially(limits);
        else if (advice_.method == WinningRule::Pass)
            adviseWithPass(limits);
        else if (advice_.method == WinningRule::Search)
            adviseBySearch(limits);
        else
            adviseByValues();
        return std::move(advice_);
    }

private:
    /// One more than are kept, to learn whether there are more.
    static constexpr std::size_t movesSought = mostWinningMoves + 1;

    /// The moves wanted of one heap: to a value of g, or else of g⁻.
    struct Goal {
        Nimber value = 0;
        bool ofMisereValue = false;
    };

    const PlayValues& valuesOf(std::size_t place) const { return sum_.values_[heaps_[place].game]; }

    WinningRule misereMethod() const
    {
        WinningRule method = WinningRule::Bouton;
        for (std::size_t place = 0; place < heaps_.size(); ++place) {
            if (heaps_[place].size > valuesOf(place).misere.tameUpTo) return WinningRule::Search;
            if (heaps_[place].size > valuesOf(place).misere.boutonUpTo) method = WinningRule::Tame;
        }
        return method;
    }

    void describeHeaps()
    {
        // Enough for a board to show every option of its heaps, and a fixed budget however many heaps there are.
        const std::size_t runsEach = std::clamp<std::size_t>((1 << 20) / (heaps_.size() + 1), 8, 4096);
        // A few huge heaps are worth a core each.
        const std::size_t heapsPerTask = std::clamp<std::size_t>(heaps_.size() / 16, 1, 64);
        advice_.heaps.resize(heaps_.size());
        runInParallel((heaps_.size() + heapsPerTask - 1) / heapsPerTask, [&](std::size_t task) {
            progress_.report(static_cast<std::int64_t>(task * heapsPerTask), std::ssize(heaps_));
            const std::size_t end = std::min(heaps_.size(), (task + 1) * heapsPerTask);
            for (std::size_t place = task * heapsPerTask; place < end; ++place) {
                AdvisedHeap& heap = advice_.heaps[place];
                heap.size = heaps_[place].size;
                heap.game = sum_.games_[heaps_[place].game];
                heap.state = heap.game->offers().states ? heaps_[place].state : 0;
                if (heap.state > 0) heap.game = heap.game->offers().states->inState(heap.state);
                heap.options = heap.game->optionsOf(heap.size, runsEach, progress_);
                heap.value = valuesOf(place).normal->valueInState(heap.size, heap.state, progress_);
            }
        });
        for (const AdvisedHeap& heap : advice_.heaps) advice_.nimSum ^= heap.value;
    }

    /// A move wins if it makes the nim-sum 0, unless it leaves only swapped heaps: then the nim-sum must be 1.
    /// Where all the other heaps are swapped, both cases say that g⁻ of what is left equals their nim-sum.
    void adviseByValues()
    {
        const bool misere = advice_.misere;
        const auto meetsBouton = [&](std::size_t place) {
            return heaps_[place].size <= valuesOf(place).misere.boutonUpTo;
        };
        std::size_t unswapped = 0;
        for (std::size_t place = 0; place < heaps_.size(); ++place) {
            AdvisedHeap& heap = advice_.heaps[place];
            heap.isSwapped =
                misere && heap.value < 2 &&
                (meetsBouton(place) || valuesOf(place).misere.capped->valueOf(heap.size, {}) != heap.value);
            if (!heap.isSwapped) ++unswapped;
        }
        advice_.winner = advice_.nimSum == (misere && unswapped == 0 ? 1 : 0) ? Winner::Second : Winner::First;
        if (advice_.winner == Winner::Second) return;

        std::vector<Goal> goals;
        for (std::size_t place = 0; place < heaps_.size(); ++place) {
            const Nimber others = advice_.nimSum ^ advice_.heaps[place].value;
            const bool othersAreSwapped = misere && unswapped == (advice_.heaps[place].isSwapped ? 0 : 1);
            if (othersAreSwapped && meetsBouton(place))
                goals.push_back({others ^ 1});
            else
                goals.push_back({others, othersAreSwapped});
        }
        keepWinningMoves(movesToGoals(goals), [&](const Move& move) {
            return goals[move.heap].ofMisereValue ? valueAfter(move) : goals[move.heap].value;
        });
    }

    std::optional<std::vector<Move>> search(SearchedPlay play, const MisereLimits& limits) const
    {
        std::vector<SearchedHeap> searched;
        searched.reserve(heaps_.size());
        for (std::size_t place = 0; place < heaps_.size(); ++place) {
            const AdvisedHeap& heap = advice_.heaps[place];
            searched.push_back({sum_.games_[heaps_[place].game].get(), heap.hasMove() ? heap.size : 0, heap.state,
                                valuesOf(place).normal.get()});
        }
        return searchMoves(searched, play, movesSought, limits, progress_);
    }

    void adviseWithPass(const MisereLimits& limits)
    {
        advice_.mayPass = !advice_.isOver();
        advice_.passWins = advice_.mayPass && advice_.nimSum == 0;
        const std::optional<std::vector<Move>> moves = search(SearchedPlay::WithPass, limits);
        if (moves) {
            advice_.winner = moves->empty() ? Winner::Second : Winner::First;
            keepWinningMoves(*moves, [&](const Move& move) { return valueAfter(move); });
        }
        if (!advice_.passWins) return;
        advice_.winner = Winner::First;
        advice_.hasMoreMoves = advice_.hasMoreMoves || !moves;
    }

    /// Whoever ends a heap leaves the row behind it to the other. So each heap is played alone: in misère if that row
    /// is a win for the player to move, and else normally.
    void adviseSerially(const MisereLimits& limits)
    {
        advice_.winner = advice_.misere ? Winner::First : Winner::Second;
        const auto leftmost = static_cast<std::size_t>(std::ranges::find_if(advice_.heaps, &AdvisedHeap::hasMove) -
                                                       advice_.heaps.begin());
        for (std::size_t place = heaps_.size(); place-- > leftmost;) {
            if (place > leftmost) advice_.heaps[place].options = {};
            if (advice_.winner == Winner::Unknown) continue;
            progress_.check();
            const Progress quiet = progress_.quiet();
            Advice alone = Adviser(sum_, heaps_.subspan(place, 1), quiet)
                               .advise(advice_.winner == Winner::First, Joining::Sum, limits);
            advice_.winner = alone.winner;
            if (place > leftmost) continue;
            advice_.winningMoves = std::move(alone.winningMoves);
            advice_.hasMoreMoves = alone.hasMoreMoves;
            for (WinningMove& move : advice_.winningMoves) move.heap = place;
        }
    }

    void adviseBySearch(const MisereLimits& limits)
    {
        std::vector<std::size_t> live;
        for (std::size_t place = 0; place < heaps_.size(); ++place)
            if (advice_.heaps[place].hasMove()) live.push_back(place);
        // One heap alone is lost exactly where its g⁻ is 0, tame or not.
        const bool isLoneHeap = live.size() == 1 && heaps_[live[0]].size <= valuesOf(live[0]).misere.cappedUpTo;
        const std::optional<std::vector<Move>> moves =
            isLoneHeap ? movesToGoals(std::vector(heaps_.size(), Goal{0, true})) : search(SearchedPlay::Misere, limits);
        if (!moves) return;
        advice_.winner = live.empty() || !moves->empty() ? Winner::First : Winner::Second;
        keepWinningMoves(*moves, [&](const Move& move) { return valueAfter(move); });
    }

    /// A heap whose options are one stretch is left to its values, which may find its moves among 10¹⁸ without
    /// trying each. They are asked once for all their heaps. Any other heap has its options scanned.
    std::vector<Move> movesToGoals(std::span<const Goal> goals) const
    {
        std::vector<Move> moves;
        const auto isPast = [&](std::size_t place) { return moves.size() == movesSought && moves.back().heap < place; };

        std::map<const HeapValues*, std::size_t> batchOf;
        std::vector<std::pair<const HeapValues*, std::vector<Target>>> batches;
        for (std::size_t place = 0; place < goals.size() && !isPast(place); ++place) {
            const AdvisedHeap& heap = advice_.heaps[place];
            if (!heap.hasMove()) continue;
            const HeapValues& values =
                goals[place].ofMisereValue ? *valuesOf(place).misere.capped : *valuesOf(place).normal;
            if (heap.options.isOneStretch()) {
                const auto [batch, isNew] = batchOf.try_emplace(&values, batches.size());
                if (isNew) batches.push_back({&values, {}});
                batches[batch->second].second.push_back(
                    {place, heap.size, heap.options.runs[0].left, goals[place].value});
            } else {
                mergeMoves(moves, scanForMoves(place, values, goals[place].value), movesSought);
            }
        }
        for (const auto& [values, targets] : batches) {
            if (isPast(targets.front().heap)) break;
            progress_.check();
            mergeMoves(moves, values->movesTo(targets, movesSought, progress_), movesSought);
        }
        return moves;
    }

    /// The first moves that bring one heap to a value, found by trying each option. Where the values repeat, so do
    /// those along a run, which is left after a whole period with no hit: that is what lets a heap of 10¹⁸ split.
    std::vector<Move> scanForMoves(std::size_t place, const HeapValues& values, Nimber wanted) const
    {
        const AdvisedHeap& heap = advice_.heaps[place];
        const std::optional<Heap> periodEnd = values.endOfFirstPeriod();

        std::vector<Move> moves;
        const auto scanRun = [&](const OptionRun& run) {
            if (values.climbs()) {
                const Target target{place, heap.size, run.left, wanted, run.splitOf};
                mergeMoves(moves, values.movesTo({&target, 1}, movesSought, progress_), movesSought);
                return moves.size() < movesSought;
            }
            Heap misses = 0;
            for (Heap index = 0; index < run.left.size() && moves.size() < movesSought; ++index) {
                if (index % 4096 == 0) progress_.check();
                const Move move = run.moveAt(index, heap.size, place);
                const auto valueOf = [&](Heap left) {
                    return values.valueInState(left, heap.game->stateAfter(move), progress_);
                };
                if (grundyscope::valueAfter(move, heap.size, valueOf) == wanted) {
                    moves.push_back(move);
                    misses = 0;
                } else if (periodEnd && ++misses > *periodEnd) {
                    // Splits go from small heaps up, and all that follow repeat. Other runs end in heaps that do not.
                    if (run.splits()) break;
                    index = std::max(index, run.left.last - *periodEnd);
                }
            }
            return moves.size() < movesSought;
        };
        heap.game->visitOptions(heap.size, scanRun, progress_);
        return moves;
    }

    Nimber valueAfter(const Move& move) const { return sum_.valueAfter(move, heaps_[move.heap], progress_); }

    template <class ValueLeft> void keepWinningMoves(std::span<const Move> moves, ValueLeft valueLeft)
    {
        advice_.hasMoreMoves = moves.size() > mostWinningMoves;
        for (const Move& move : moves.first(std::min(moves.size(), mostWinningMoves)))
            advice_.winningMoves.push_back({move, valueLeft(move)});
    }

    const GameSum& sum_;
    std::span<const GameHeap> heaps_;
    const Progress& progress_;
    Advice advice_;
};

GameSum::GameSum(std::vector<HeapGamePointer> games, std::vector<GameHeap> heaps, bool misere, const Progress& progress,
                 Heap largestTable, Joining joining)
    : misere_(misere), joining_(joining), games_(std::move(games)), start_(std::move(heaps)), values_(games_.size())
{
    const bool isSerial = joining == Joining::Serial;
    if (misere && joining == Joining::OnePass) throw InputError("a pass cannot be played in misère: choose one");
    if (isSerial && std::ranges::any_of(
                        start_, [&](const GameHeap& heap) { return games_[heap.game]->offers().splitting != nullptr; }))
        throw InputError("a game that splits heaps cannot be played serially");

    std::vector<std::size_t> heapCounts(games_.size());
    for (const GameHeap& heap : start_) ++heapCounts[heap.game];

    // Largest first: a heap that is too large is refused before any table is made.
    std::vector<std::size_t> order(start_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t place) { return std::pair(-start_[place].size, place); });
    for (const std::size_t place : order) {
        const auto [size, game, state] = start_[place];
        if (values_[game].normal) continue;
        progress.check();
        try {
            values_[game] =
                games_[game]->valuesForPlay({size, heapCounts[game], misere || isSerial, largestTable}, progress);
        } catch (const InputError& error) {
            if (game == 0 && !error.place().source.empty()) throw;
            throw error.in("heap " + std::to_string(place + 1));
        }
    }
}

Advice GameSum::advise(std::span<const GameHeap> heaps, const Progress& progress, const MisereLimits& limits) const
{
    return Adviser(*this, heaps, progress).advise(misere_, joining_, limits);
}

std::vector<GameHeap> GameSum::heapsAfter(std::span<const Move> moves) const
{
    std::vector<GameHeap> heaps = start_;
    for (const Move& move : moves) {
        if (move.isPass) continue;
        const auto moved = heaps.begin() + static_cast<std::ptrdiff_t>(move.heap);
        const std::vector<Heap> left = move.leaves(moved->size);
        *moved = {left.front(), moved->game, games_[moved->game]->stateAfter(move)};
        if (left.size() == 2) heaps.insert(moved + 1, {left.back(), moved->game});
    }
    return heaps;
}

Advice GameSum::adviseAfter(std::span<const Move> moves, const Progress& progress) const
{
    const std::vector<GameHeap> heaps = heapsAfter(moves);
    const Joining joining = std::ranges::any_of(moves, &Move::isPass) ? Joining::Sum : joining_;
    return Adviser(*this, heaps, progress).advise(misere_, joining, {});
}

Nimber GameSum::valueAfter(const Move& move, const GameHeap& heap, const Progress& progress) const
{
    const HeapValues& values = *values_[heap.game].normal;
    return grundyscope::valueAfter(move, heap.size, [&](Heap left) {
        return values.valueInState(left, games_[heap.game]->stateAfter(move), progress);
    });
}

} // namespace grundyscope
