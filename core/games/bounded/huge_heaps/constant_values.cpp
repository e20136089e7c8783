#include "core/base/wide_heap.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"

namespace grundyscope {
namespace {

class ConstantValues final : public Shortcut {
public:
    ConstantValues(const Rule& rule, Bounds takes)
        : Shortcut(editedValues(rule, {})), min_(takes.min), period_(takes.hasMove() ? min_ + takes.max : 1)
    {}

    Nimber valuePastTable(Heap heap, const Progress&) const override
    {
        return static_cast<Nimber>(heap % period_ / min_);
    }

    void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                              const Progress&) const override
    {
        // The options span less than a period, so they lie in the heap's own and the one before.
        const WideHeap ownStart = target.size - target.size % period_;
        for (const WideHeap start : {ownStart, ownStart - period_}) {
            const WideHeap first = start + target.value * min_;
            const WideHeap last = std::min({first + min_, start + period_, WideHeap{target.size}}) - 1;
            if (start >= 0 && first <= last)
                appendMoves(moves, target, {static_cast<Heap>(first), static_cast<Heap>(last)}, most);
        }
    }

private:
    WideHeap min_;
    WideHeap period_;
};

} // namespace

ShortcutPointer constantValues(const Rule& rule, Bounds takes)
{
    return std::make_shared<const ConstantValues>(rule, takes);
}

} // namespace grundyscope
