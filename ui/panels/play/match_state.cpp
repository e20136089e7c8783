#include "ui/panels/play/match_state.h"

#include "core/display/words/advice_words.h"

#include <utility>

namespace grundyscope {

void MatchState::restart()
{
    moves.clear();
    sizes.clear();
    rows.clear();
    for (const HeapSetup& heap : setUp.heaps) {
        rows.push_back({sizes.size(), heap.size, heap.lastTake});
        sizes.push_back(heap.size);
    }
}

void MatchState::apply(const Move& move)
{
    moves.push_back({move, sizes[move.heap], std::exchange(rows[move.heap].lastTake, move.take)});
    const std::vector<Heap> left = move.leaves(sizes[move.heap]);
    sizes[move.heap] = left.front();
    if (left.size() == 1) return;

    const auto next = static_cast<std::ptrdiff_t>(move.heap) + 1;
    sizes.insert(sizes.begin() + next, left.back());
    rows.insert(rows.begin() + next, {rows[move.heap].origin, left.back()});
}

void MatchState::undoLastMove()
{
    const PlayedMove move = moves.back();
    moves.pop_back();
    sizes[move.heap] = move.sizeBefore;
    rows[move.heap].lastTake = move.lastTakeBefore;
    if (move.splitOff == 0) return;

    const auto next = static_cast<std::ptrdiff_t>(move.heap) + 1;
    sizes.erase(sizes.begin() + next);
    rows.erase(rows.begin() + next);
}

QString MatchState::nameOfMover(std::size_t move) const
{
    if (setUp.opponent == Opponent::Person) return tr("Player %1").arg(isOpponents(move) ? 2 : 1);
    return isComputers(move) ? tr("Computer") : tr("You");
}

QString MatchState::headline() const
{
    if (!problem.isEmpty()) return tr("No game");
    if (!advice) return tr("Working it out…");

    const std::size_t turn = moves.size();
    if (isOver()) {
        const std::size_t winner = setUp.misere ? turn : turn + 1;
        if (setUp.opponent == Opponent::Person) return tr("%1 wins").arg(nameOfMover(winner));
        return isComputers(winner) ? tr("The computer wins") : tr("You win");
    }
    if (setUp.opponent == Opponent::Person) return tr("%1 to move").arg(nameOfMover(turn));
    return isComputers(turn) ? tr("The computer's move") : tr("Your move");
}

QString MatchState::subline() const
{
    if (!problem.isEmpty()) return problem;

    const QString ending =
        setUp.misere ? tr("Misère play: the last move loses") : tr("Normal play: the last move wins");
    if (isOver()) return QString::fromStdString(describeEnd(*advice)) + ". " + ending + ".";
    const bool followsStudy = std::ranges::any_of(setUp.heaps, [](const HeapSetup& heap) { return !heap.rule; });
    return followsStudy ? ending + "  ·  " + rule : ending;
}

} // namespace grundyscope
