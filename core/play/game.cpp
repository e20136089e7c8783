#include "core/play/game.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"

#include <map>
#include <numeric>

namespace grundyscope {
namespace {

/// One more than are kept, to learn whether there are more.
constexpr std::size_t movesSought = mostWinningMoves + 1;

/// Keeps the first winning moves, with valueLeft(move) for each.
template <class ValueLeft> void setWinningMoves(Advice& advice, std::span<const Move> moves, ValueLeft valueLeft)
{
    advice.hasMoreMoves = moves.size() > mostWinningMoves;
    for (const Move& move : moves.first(std::min(moves.size(), mostWinningMoves)))
        advice.winningMoves.push_back({move, valueLeft(move)});
}

} // namespace

Game::Game(const std::vector<Rule>& rules, const std::vector<GameHeap>& heaps, bool misere, const Progress& progress)
    : misere_(misere), partOfHeap_(heaps.size())
{
    std::vector<std::size_t> heapCounts(rules.size());
    for (const GameHeap& heap : heaps) {
        startingSizes_.push_back(heap.size);
        ++heapCounts[heap.rule];
    }

    // Largest first: a heap that is too large is refused before any table is made.
    std::vector<std::size_t> order(heaps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(-heaps[index].size, index); });

    std::vector<std::optional<std::size_t>> partOfRule(rules.size());
    for (const std::size_t index : order) {
        const auto [size, rule] = heaps[index];
        if (!partOfRule[rule]) {
            progress.check();
            partOfRule[rule] = parts_.size();
            try {
                parts_.push_back({valuesFor(rules[rule], size, heapCounts[rule], progress)});
                if (misere) parts_.back().misere = misereValuesFor(parts_.back().normal, progress);
            } catch (const InputError& error) {
                if (rule == 0 && !error.place().source.empty()) throw;
                throw error.in("heap " + std::to_string(index + 1));
            }
        }
        partOfHeap_[index] = *partOfRule[rule];
    }
}

Advice Game::advise(std::span<const Heap> sizes, const Progress& progress, const MisereLimits& limits) const
{
    Advice advice{.misere = misere_, .method = misere_ ? misereMethod(sizes) : Method::NimSum};
    advice.heaps.resize(sizes.size());

    // A few huge heaps are worth a core each.
    const std::size_t heapsPerTask = std::clamp<std::size_t>(sizes.size() / 16, 1, 64);
    runInParallel((sizes.size() + heapsPerTask - 1) / heapsPerTask, [&](std::size_t task) {
        progress.report(static_cast<std::int64_t>(task * heapsPerTask), std::ssize(sizes));
        const std::size_t end = std::min(sizes.size(), (task + 1) * heapsPerTask);
        for (std::size_t index = task * heapsPerTask; index < end; ++index) {
            const Heap size = sizes[index];
            advice.heaps[index] = {size, partOf(index).normal.rule.at(size, progress), valueOf(index, size, progress)};
        }
    });
    for (const AdvisedHeap& heap : advice.heaps) advice.nimSum ^= heap.value;

    if (advice.method == Method::Search)
        adviseBySearch(advice, progress, limits);
    else
        adviseByValues(advice, progress);
    return advice;
}

Method Game::misereMethod(std::span<const Heap> sizes) const
{
    Method method = Method::Bouton;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (sizes[index] > partOf(index).misere.tameUpTo) return Method::Search;
        if (sizes[index] > partOf(index).misere.boutonUpTo) method = Method::Tame;
    }
    return method;
}

/// A move wins if it makes the nim-sum 0, unless it leaves only swapped heaps: then the nim-sum must be 1.
/// Where all the other heaps are swapped, both cases say that g⁻ of what is left equals their nim-sum.
void Game::adviseByValues(Advice& advice, const Progress& progress) const
{
    const auto meetsBouton = [&](std::size_t index) {
        return advice.heaps[index].size <= partOf(index).misere.boutonUpTo;
    };

    std::size_t unswapped = 0;
    for (std::size_t index = 0; index < advice.heaps.size(); ++index) {
        AdvisedHeap& heap = advice.heaps[index];
        heap.isSwapped = misere_ && heap.value < 2 &&
                         (meetsBouton(index) || partOf(index).misere.capped->valueOf(heap.size, {}) != heap.value);
        if (!heap.isSwapped) ++unswapped;
    }
    advice.winner = advice.nimSum == (misere_ && unswapped == 0 ? 1 : 0) ? Winner::Second : Winner::First;
    if (advice.winner == Winner::Second) return;

    std::vector<Goal> goals;
    for (std::size_t index = 0; index < advice.heaps.size(); ++index) {
        const Nimber others = advice.nimSum ^ advice.heaps[index].value;
        const bool othersAreSwapped = misere_ && unswapped == (advice.heaps[index].isSwapped ? 0 : 1);
        if (othersAreSwapped && meetsBouton(index))
            goals.push_back({others ^ 1});
        else
            goals.push_back({others, othersAreSwapped});
    }
    setWinningMoves(advice, movesToGoals(advice, goals, progress), [&](const Move& move) {
        return goals[move.heap].ofMisereValue ? valueOf(move.heap, advice.heaps[move.heap].size - move.take, progress)
                                              : goals[move.heap].value;
    });
}

void Game::adviseBySearch(Advice& advice, const Progress& progress, const MisereLimits& limits) const
{
    std::vector<SearchedHeap> heaps;
    std::vector<std::size_t> live;
    for (std::size_t index = 0; index < advice.heaps.size(); ++index) {
        const bool hasMove = advice.heaps[index].takes.hasMove();
        heaps.push_back({&partOf(index).normal.rule, hasMove ? advice.heaps[index].size : 0});
        if (hasMove) live.push_back(index);
    }

    // One heap alone is lost exactly where its g⁻ is 0, tame or not.
    const bool isLoneHeap = live.size() == 1 && heaps[live[0]].size <= partOf(live[0]).misere.cappedUpTo;
    const std::optional<std::vector<Move>> moves =
        isLoneHeap ? movesToGoals(advice, std::vector(heaps.size(), Goal{0, true}), progress)
                   : searchMisere(heaps, movesSought, limits, progress);
    if (!moves) return;

    advice.winner = live.empty() || !moves->empty() ? Winner::First : Winner::Second;
    setWinningMoves(advice, *moves, [&](const Move& move) {
        return valueOf(move.heap, advice.heaps[move.heap].size - move.take, progress);
    });
}

std::vector<Move> Game::movesToGoals(const Advice& advice, std::span<const Goal> goals, const Progress& progress) const
{
    // Each list of values is asked once, for all its heaps, in the order of their first heaps.
    std::map<const HeapValues*, std::size_t> batchOf;
    std::vector<std::pair<const HeapValues*, std::vector<Target>>> batches;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const AdvisedHeap& heap = advice.heaps[index];
        if (!heap.takes.hasMove()) continue;
        const Part& part = partOf(index);
        const HeapValues* values = (goals[index].ofMisereValue ? part.misere.capped : part.normal.values).get();
        const auto [batch, isNew] = batchOf.try_emplace(values, batches.size());
        if (isNew) batches.push_back({values, {}});
        batches[batch->second].second.push_back({index, heap.size, heap.takes.options(heap.size), goals[index].value});
    }

    std::vector<Move> moves;
    for (const auto& [values, targets] : batches) {
        if (moves.size() == movesSought && moves.back().heap < targets.front().heap) break;
        progress.check();
        mergeMoves(moves, values->movesTo(targets, movesSought, progress), movesSought);
    }
    return moves;
}

Nimber Game::valueOf(std::size_t heap, Heap size, const Progress& progress) const
{
    return partOf(heap).normal.values->valueOf(size, progress);
}

} // namespace grundyscope
