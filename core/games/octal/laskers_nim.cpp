#include "core/games/octal/laskers_nim.h"

#include <cstdint>

namespace grundyscope {
namespace {

/// It is its own inverse, so it also gives the heap that has a value.
template <class Whole> Whole laskerValue(Whole heap)
{
    return heap + (heap % 4 == 3 ? 1 : 0) - (heap % 4 == 0 && heap > 0 ? 1 : 0);
}

/// The first `most` splits that meet the target and whose smaller part has a value x with this remainder modulo 4.
/// The remainders of x and y = x xor wanted say how far both are from their heaps, and so give x + y. That is the
/// wanted value plus twice the bits that x and y share. Each other bit of x is one of the wanted value's, and is free.
std::vector<Move> laskerSplits(const Target& target, std::uint64_t remainder, std::size_t most)
{
    const auto excess = [](std::uint64_t value) { return value % 4 + 4 - laskerValue(value % 4 + 4); };
    const auto wanted = static_cast<std::uint64_t>(target.value);
    const std::uint64_t sum = target.splitOf + excess(remainder) + excess(remainder ^ wanted);
    const std::uint64_t shared = (sum - wanted) / 2;
    const std::uint64_t least = shared | (remainder & wanted);
    if (sum < wanted || (sum - wanted) % 2 != 0 || (shared & wanted) != 0 || least % 4 != remainder) return {};

    std::vector<Move> moves;
    const std::uint64_t freeBits = wanted / 4 * 4;
    std::uint64_t chosen = 0;
    do {
        const std::uint64_t part = laskerValue(least | chosen);
        if (part > static_cast<std::uint64_t>(target.options.last)) break;
        if (part > 0) moves.push_back({target.heap, 0, static_cast<Heap>(part)});
        chosen = (chosen - freeBits) & freeBits; // The next larger choice among them.
    } while (chosen != 0 && moves.size() < most);
    return moves;
}

class LaskerValues final : public HeapValues {
public:
    Nimber valueOf(Heap heap, const Progress&) const override { return laskerValue(heap); }
    bool climbs() const override { return true; }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most, const Progress&) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            const std::uint64_t heap = laskerValue<std::uint64_t>(target.value);
            if (target.splitOf > 0) {
                for (std::uint64_t remainder = 0; remainder < 4; ++remainder)
                    mergeMoves(moves, laskerSplits(target, remainder, most), most);
            } else if (heap < static_cast<std::uint64_t>(target.size)) {
                appendMoves(moves, target, {static_cast<Heap>(heap), static_cast<Heap>(heap)}, most);
            }
        }
        return moves;
    }
};

} // namespace

SeriesPointer laskerValues(Heap lastHeap)
{
    return seriesReadBy(lastHeap + 1, [](Heap first, std::span<Term> out) {
        for (auto heap = static_cast<Term>(first); Term& value : out) value = laskerValue(heap++);
    });
}

ProvedPeriod laskerPeriod()
{
    return {{4, 1, 4, Certainty::Proved}, laskerValues(4)};
}

HeapValuesPointer laskerValuesForPlay(Heap largestHeap)
{
    laskerPeriod().valueOf(largestHeap); // It refuses 2⁶³ − 1, the one heap whose value is too large.
    return std::make_shared<const LaskerValues>();
}

} // namespace grundyscope
