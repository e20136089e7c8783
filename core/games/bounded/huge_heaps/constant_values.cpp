#include "core/base/wide_heap.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"

namespace grundyscope {
namespace {

class ConstantValues final : public Shortcut {
public:
    ConstantValues(Heap min, Heap max) : min_(min), period_(max < min ? 1 : WideHeap{min} + max) {}

    Nimber valueOf(Heap heap, const Progress&) const override { return static_cast<Nimber>(heap % period_ / min_); }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most, const Progress&) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            // The options span less than a period, so they lie in the heap's own and the one before.
            const WideHeap ownStart = target.size - target.size % period_;
            for (const WideHeap start : {ownStart, ownStart - period_}) {
                const WideHeap first = start + target.value * min_;
                const WideHeap last = std::min({first + min_, start + period_, WideHeap{target.size}}) - 1;
                if (start >= 0 && first <= last)
                    appendMoves(moves, target, {static_cast<Heap>(first), static_cast<Heap>(last)}, most);
            }
        }
        return moves;
    }

private:
    WideHeap min_;
    WideHeap period_;
};

} // namespace

ShortcutPointer constantValues(Heap min, Heap max)
{
    return std::make_shared<const ConstantValues>(min, max);
}

} // namespace grundyscope
