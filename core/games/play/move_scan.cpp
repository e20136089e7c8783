#include "core/games/play/move_scan.h"

namespace grundyscope {

std::vector<Move> scanForMoves(const MoveScan& scan, std::size_t most, const Progress& progress)
{
    const std::optional<Heap> periodEnd = scan.values.endOfFirstPeriod();

    std::vector<Move> moves;
    const auto scanRun = [&](const OptionRun& run) {
        Heap misses = 0;
        for (Heap index = 0; index < run.left.size() && moves.size() < most; ++index) {
            if (index % 4096 == 0) progress.check();
            const Move move = run.moveAt(index, scan.size, scan.place);
            const auto valueOf = [&](Heap heap) { return scan.values.valueAfterTake(heap, move.take, progress); };
            if (valueAfter(move, scan.size, valueOf) == scan.wanted) {
                moves.push_back(move);
                misses = 0;
            } else if (periodEnd && ++misses > *periodEnd) {
                // Splits go from small heaps up, and all that follow repeat. Other runs end in heaps that do not.
                if (run.splits()) break;
                index = std::max(index, run.left.last - *periodEnd);
            }
        }
        return moves.size() < most;
    };
    scan.game.visitOptions(scan.size, scanRun, progress);
    return moves;
}

} // namespace grundyscope
