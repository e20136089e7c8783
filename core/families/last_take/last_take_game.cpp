#include "core/families/last_take/last_take_game.h"

#include "core/base/whole_number.h"
#include "core/families/digit_list.h"
#include "core/families/last_take/fibonacci_nim.h"
#include "core/families/last_take/last_take_table.h"
#include "core/families/takes/takes_game.h"
#include "core/formula/line.h"
#include "core/game/last_take_values.h"

#include <fmt/format.h>

#include <set>

namespace grundyscope {
namespace {

using SharedRule = std::shared_ptr<const LastTakeRule>;

class ValuesAfterTakes final : public HeapValues {
public:
    ValuesAfterTakes(SharedRule rule, GameValues values) : rule_(std::move(rule)), values_(std::move(values)) {}

    Nimber valueOf(Heap heap, const Progress&) const override { return values_.terms->at(heap); }

    Nimber valueAfterTake(Heap heap, Heap lastTake, const Progress& progress) const override
    {
        if (lastTake == 0) return valueOf(heap, progress);
        if (lastTake < values_.terms->size()) return values_.byLastTake->at(heap, lastTake);

        // A position may start after a take that is larger than any of its heaps.
        std::set<Nimber> reached;
        const auto see = [&](const OptionRun& run) {
            for (Heap left = run.left.first; left <= run.left.last; ++left)
                reached.insert(values_.byLastTake->at(left, heap - left));
            return true;
        };
        rule_->movesAfter(lastTake)->visitOptions(heap, see, progress);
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
                if (values_.byLastTake->at(left, target.size - left) == target.value)
                    moves.push_back({target.heap, target.size - left});
        }
        return moves;
    }

private:
    SharedRule rule_;
    GameValues values_;
};

/// With no last take, the game before any move.
class LastTakeGame final : public HeapGame {
public:
    LastTakeGame(SharedRule rule, Heap lastTake)
        : rule_(std::move(rule)),
          lastTake_(lastTake),
          moves_(lastTake > 0 ? rule_->movesAfter(lastTake) : boundedGame(rule_->opening))
    {}

    bool remembersLastTake() const override { return true; }
    HeapGamePointer afterTake(Heap take) const override { return std::make_shared<const LastTakeGame>(rule_, take); }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        return lastTakeValues(*rule_, lastHeap, progress);
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        moves_->visitOptions(heap, visit, progress);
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

    PlayValues valuesForPlay(const PlayRequest& request, const Progress& progress) const override
    {
        if (request.largestHeap > limits::lastHeapWithLastTake)
            throw InputError(fmt::format("in a game with last a heap can be at most {}, not {}",
                                         withCommas(limits::lastHeapWithLastTake), withCommas(request.largestHeap)));
        return {std::make_shared<const ValuesAfterTakes>(rule_, values(request.largestHeap, progress))};
    }

    std::string whyNoMove(Heap heap) const override
    {
        if (lastTake_ == 0) return "the opening allows no first move";
        return fmt::format("after a take of {}, {}", withCommas(lastTake_), moves_->whyNoMove(heap));
    }

    std::string strategyFor(Heap heap) const override
    {
        const Heap most = isFibonacciNim(*rule_) ? moves_->bounds()->at(heap).max : 0;
        return most > 0 ? zeckendorfStrategy(heap, most) : "";
    }

private:
    bool losesAtFibonacciNumbers() const
    {
        const std::optional<Shape::Linear> opening = rule_->opening.shape(Bound::Max).linear;
        return opening && opening->slope == opening->divisor && heightAt(*opening, 1) == 0 && isFibonacciNim(*rule_);
    }

    SharedRule rule_;
    Heap lastTake_;
    HeapGamePointer moves_;
};

} // namespace

HeapGamePointer lastTakeGame(LastTakeRule rule)
{
    return std::make_shared<const LastTakeGame>(std::make_shared<const LastTakeRule>(std::move(rule)), 0);
}

} // namespace grundyscope
