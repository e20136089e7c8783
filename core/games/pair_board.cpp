#include "core/games/pair_board.h"

#include "core/games/two_heaps/board_fill.h"
#include "core/sequence/series/stored_series.h"

#include <algorithm>

namespace grundyscope {

namespace {

struct HeapRun {
    std::uint16_t last;
    std::uint16_t count;
};

using RunsByHeap = std::vector<std::vector<HeapRun>>;

/// The moves in one of the two heaps.
class OneHeapMoves final : public MoveSource {
public:
    OneHeapMoves(std::shared_ptr<const RunsByHeap> runs, bool isX) : byHeap_(std::move(runs))
    {
        step = isX ? BoardCell{1, 0} : BoardCell{0, 1};
        hasOneRun = std::ranges::all_of(*byHeap_, [](const auto& each) { return each.size() <= 1; });
    }

    void visitRuns(HeapRange columns, int y, const Visitor& visit) override
    {
        constexpr std::size_t runsAtOnce = 1024;
        for (auto x = static_cast<int>(columns.first); x <= columns.last; ++x) {
            for (const auto [last, count] : (*byHeap_)[step.x == 1 ? x : y])
                runs_.push_back({x, step.x == 1 ? BoardCell{last, y} : BoardCell{x, last}, count});
            if (runs_.size() < runsAtOnce && x < columns.last) continue;
            visit({runs_});
            runs_.clear();
        }
    }

private:
    std::shared_ptr<const RunsByHeap> byHeap_;
    std::vector<MoveRun> runs_;
};

SourceMaker movesInEitherHeap(const HeapGame& game, int lastHeap, const Progress& progress)
{
    const auto runs = std::make_shared<RunsByHeap>(lastHeap + 1);
    for (int heap = 0; heap <= lastHeap; ++heap) {
        progress.check();
        const auto keep = [&](const OptionRun& run) {
            (*runs)[heap].push_back(
                {static_cast<std::uint16_t>(run.left.last), static_cast<std::uint16_t>(run.left.size())});
            return true;
        };
        game.visitOptions(heap, keep, progress.quiet());
    }
    return [runs](const Progress&) {
        MoveSources sources;
        sources.push_back(std::make_unique<OneHeapMoves>(runs, true));
        sources.push_back(std::make_unique<OneHeapMoves>(runs, false));
        return sources;
    };
}

} // namespace

BoardPointer pairBoardOf(const HeapGamePointer& game, BoardCell corner, const Progress& progress)
{
    const Variant variant = game->offers().variant;
    const Capabilities moves = (variant == Variant::Normal ? game : *game->offers().normal)->offers();
    if (moves.board != nullptr && moves.leavesPlainHeap()) return moves.board->boardUpTo(corner, variant, progress);
    const int lastHeap = std::max(corner.x, corner.y);
    if (variant != Variant::Normal)
        return boardOfMoves(movesInEitherHeap(*game, lastHeap, progress), corner, variant, progress);

    BoardRules rules{.algorithm = "the nim-sum"};
    if (moves.leavesPlainHeap())
        rules.optionsOf = [makeSources = movesInEitherHeap(*game, lastHeap, progress)](BoardCell cell,
                                                                                       const Progress& ofOptions) {
            return optionsAmong(makeSources(ofOptions), cell);
        };
    const std::vector<Term> g = termsOf(*game->values(lastHeap, progress.part(0, 1)).terms, {0, lastHeap});
    const auto board = std::make_shared<Board>(corner, std::move(rules));
    for (int y = 0; y <= corner.y; ++y) {
        const std::span<Board::Value> row = board->nextRow();
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = static_cast<Board::Value>(g[x] ^ g[y]);
        board->finishRow();
    }
    return board;
}

} // namespace grundyscope
