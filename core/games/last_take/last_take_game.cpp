#include "core/games/last_take/last_take_game.h"

#include "core/base/on_demand.h"
#include "core/base/whole_number.h"
#include "core/formula/forms/line.h"
#include "core/games/digit_list.h"
#include "core/games/last_take/fibonacci_nim.h"
#include "core/games/last_take/last_take_table.h"
#include "core/games/last_take/last_take_values.h"
#include "core/games/takes/takes_game.h"

#include <fmt/format.h>

#include <set>

namespace grundyscope {
namespace {

using SharedRule = std::shared_ptr<const LastTakeRule>;

HeapGamePointer gameOf(const Moves& moves)
{
    return gameWithin(moves.bounds, moves.takes);
}

class ValuesAfterTakes final : public HeapValues {
public:
    ValuesAfterTakes(SharedRule rule, LastTakeTable values) : rule_(std::move(rule)), values_(std::move(values)) {}

    Nimber valueOf(Heap heap, const Progress&) const override
    {
        rule_->opening(); // It throws if there is none.
        return values_.terms->at(heap);
    }

    Nimber valueInState(Heap heap, Heap lastTake, const Progress& progress) const override
    {
        if (lastTake == 0) return valueOf(heap, progress);
        if (lastTake <= values_.byLastTake->largestLastTake()) return values_.byLastTake->at(heap, lastTake);

        // A position may start after a take that no move of the game makes.
        std::set<Nimber> reached;
        const auto see = [&](const OptionRun& run) {
            for (Heap left = run.left.first; left <= run.left.last; ++left)
                reached.insert(valueOfOption(left, heap - left, progress));
            return true;
        };
        gameOf(rule_->movesAfter(std::to_string(lastTake), progress))->visitOptions(heap, see, progress);
        Nimber value = 0;
        while (reached.contains(value)) ++value;
        return value;
    }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            progress.check();
            for (Heap left = target.options.last; left >= target.options.first && moves.size() < most; --left)
                if (valueOfOption(left, target.size - left, progress) == target.value)
                    moves.push_back({target.heap, target.size - left});
        }
        return moves;
    }

private:
    Nimber valueOfOption(Heap left, Heap take, const Progress& progress) const
    {
        if (take <= values_.byLastTake->largestLastTake()) return values_.byLastTake->at(left, take);
        const Heap lastHeap = values_.terms->size() - 1;
        return forEveryTake_.get(progress, [&] { return lastTakeValues(*rule_, lastHeap, lastHeap, progress.quiet()); })
            .byLastTake->at(left, take);
    }

    SharedRule rule_;
    LastTakeTable values_;
    OnDemand<LastTakeTable> forEveryTake_;
};

/// With no last take, the game before any move.
class LastTakeGame final : public HeapGame, Theory, PlayMethod, HeapStates, BoardSource {
public:
    LastTakeGame(SharedRule rule, Heap lastTake) : rule_(std::move(rule)), lastTake_(lastTake)
    {
        if (lastTake > 0)
            moves_ = gameOf(rule_->movesAfter(std::to_string(lastTake)));
        else if (rule_->hasOpening())
            moves_ = gameOf(rule_->opening().moves);
    }

    Capabilities offers() const override { return {.theory = this, .play = this, .states = this, .board = this}; }
    Heap stateLeftBy(const Move& move) const override { return move.take; }
    HeapGamePointer inState(Heap take) const override { return std::make_shared<const LastTakeGame>(rule_, take); }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        rule_->opening(); // It throws if there is none.
        const LastTakeTable table = lastTakeValues(*rule_, lastHeap, lastTake_, progress);
        return {table.terms, table.algorithm, std::bind_front(&LastTakeValues::at, table.byLastTake)};
    }

    BoardPointer boardUpTo(BoardCell corner, Variant, const Progress& progress) const override
    {
        const LastTakeTable table = lastTakeValues(*rule_, corner.x, corner.y, progress);
        const auto optionsOf = [rule = rule_](BoardCell cell, const Progress& ofOptions) {
            std::vector<BoardCell> options;
            const auto list = [&](const OptionRun& run) {
                for (auto left = static_cast<int>(run.left.first); left <= run.left.last; ++left)
                    options.push_back({left, cell.x - left});
                return true;
            };
            LastTakeGame(rule, cell.y).visitOptions(cell.x, list, ofOptions);
            return options;
        };
        const auto board = std::make_shared<Board>(corner, BoardRules{.optionsOf = optionsOf, .firstY = 1});
        for (Heap lastTake = 1; lastTake <= corner.y; ++lastTake) {
            progress.check();
            for (Heap heap = 0; Board::Value& value : board->nextRow())
                value = static_cast<Board::Value>(table.byLastTake->at(heap++, lastTake));
            board->finishRow();
        }
        return board;
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        if (lastTake_ > 0) return moves_->visitOptions(heap, visit, progress);
        const Opening& opening = rule_->opening();
        const auto visitAllowed = [&](OptionRun run) {
            if (opening.sparesWholeHeap) run.left.first = std::max<Heap>(run.left.first, 1);
            return run.left.empty() || visit(run);
        };
        opening.blamed([&] { moves_->visitOptions(heap, visitAllowed, progress); });
    }

    Theorems theorems(const SeriesPointer&, const Progress&) const override
    {
        if (!losesAtFibonacciNumbers()) return {.suitsPeel = false};
        return {.statements = {fibonacciLosingHeaps()}, .suitsPeel = false};
    }

    std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                           const Progress&) const override
    {
        if (value != 0 || !losesAtFibonacciNumbers()) return std::nullopt;
        std::vector<std::string> heaps{"0"};
        for (mpz_class heap = 1, next = 2; std::ssize(heaps) < count;
             heap = std::exchange(next, mpz_class(heap + next)))
            appendDigits(heaps, heap);
        return heaps;
    }

    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override
    {
        if (request.largestHeap > limits::lastHeapWithLastTake)
            throw InputError(fmt::format("in a game with last a heap can be at most {}, not {}",
                                         withCommas(limits::lastHeapWithLastTake), withCommas(request.largestHeap)));
        return {
            std::make_shared<const ValuesAfterTakes>(rule_, lastTakeValues(*rule_, request.largestHeap, 0, progress))};
    }

    std::string whyNoMove(Heap heap) const override
    {
        if (lastTake_ == 0) return "the opening allows no first move";
        return fmt::format("after a take of {}, {}", withCommas(lastTake_), moves_->whyNoMove(heap));
    }

    std::string strategyFor(Heap heap) const override
    {
        if (!isFibonacciNim(*rule_)) return {};
        const OptionList options = optionsOf(heap, 2);
        const HeapRange takes = options.isOneStretch() ? options.runs[0].takes(heap) : HeapRange();
        return !takes.empty() && takes.first == 1 ? zeckendorfStrategy(heap, takes.last) : "";
    }

private:
    bool losesAtFibonacciNumbers() const
    {
        if (!isFibonacciNim(*rule_)) return false;
        const Opening& opening = rule_->opening();
        const std::optional<Shape::Linear> most = opening.moves.bounds.shape(Bound::Max).linear;
        return opening.sparesWholeHeap || (most && most->slope == most->divisor && heightAt(*most, 1) == 0);
    }

    SharedRule rule_;
    Heap lastTake_;
    HeapGamePointer moves_; ///< Its values mean nothing. Null before any move if there is no opening.
};

} // namespace

HeapGamePointer lastTakeGame(LastTakeRule rule)
{
    return std::make_shared<const LastTakeGame>(std::make_shared<const LastTakeRule>(std::move(rule)), 0);
}

} // namespace grundyscope
