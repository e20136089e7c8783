#include "core/games/two_heaps/board_fill.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"
#include "core/games/two_heaps/sliding_runs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace grundyscope {

namespace {

using namespace value_sets;

constexpr int narrowestShared = 256; ///< With fewer columns, waking a thread costs more than it saves.

/// Runs task(0) and task(1), side by side if the board is wide enough.
void runBoth(const Board& board, const std::function<void(std::size_t)>& task)
{
    if (board.columns() >= narrowestShared) return runInParallel(2, task);
    task(0);
    task(1);
}

/// The options of one row of positions, marked one by one.
class MarkedOptions {
public:
    MarkedOptions(const Board& board, int words)
        : board_(board),
          words_(words),
          wordsOfRow_(wordsFor(board.columns())),
          bits_(std::size_t{1} * board.columns() * (words_ + wordsOfRow_), "the board"),
          hasMove_(board.columns())
    {}

    /// The same moves twice, one for each part of a row.
    using TwinSources = std::array<MoveSource*, 2>;

    void startRow(int y, std::span<const TwinSources> sources, const Progress& progress)
    {
        std::ranges::fill(bits_.span(), 0);
        std::ranges::fill(hasMove_, 0);
        const int split = board_.columns() * 2 / 3; // Larger heaps have more moves.
        runBoth(board_, [&](std::size_t part) {
            for (const TwinSources& twins : sources) {
                const auto markAll = [&, step = twins[part]->step](const MoveRuns& runs) {
                    progress.check();
                    for (std::size_t index = 0; index < runs.all.size(); ++index) mark(runs, index, step, y);
                };
                twins[part]->visitRuns(part == 0 ? HeapRange{0, split - 1} : HeapRange{split, board_.corner().x}, y,
                                       markAll);
            }
        });
    }

    /// The values that x reaches, or null if it has no such move. Requires the values of `row` before x.
    const BitWord* setOf(int x, std::span<const Board::Value> row)
    {
        if (hasMove_[x] == 0) return nullptr;
        BitWord* values = bitsOf(x);
        for (int word = 0; word * wordBits < x; ++word)
            for (BitWord rest = values[words_ + word]; rest != 0; rest &= rest - 1)
                setBit(values, row[word * wordBits + std::countr_zero(rest)]);
        return values;
    }

private:
    /// The values that x reaches, and after them the columns that it reaches in its own row, whose values come later.
    BitWord* bitsOf(int x) { return bits_.data() + Heap{x} * (words_ + wordsOfRow_); }

    void mark(const MoveRuns& runs, std::size_t index, BoardCell step, int y)
    {
        const MoveRun& run = runs.all[index];
        hasMove_[run.from] = 1;
        BitWord* bits = bitsOf(run.from);
        const Board::Value* values = board_.values().data();
        const int first = run.first.y * board_.columns() + run.first.x, stride = step.y * board_.columns() + step.x;
        runs.forEachOption(index, [=, ofRow = bits + words_, rowStart = y * board_.columns()](int steps) {
            const int cell = first - steps * stride;
            cell < rowStart ? setBit(bits, values[cell]) : setBit(ofRow, cell - rowStart);
        });
    }

    const Board& board_;
    int words_;
    int wordsOfRow_;
    LargeArray<BitWord> bits_;
    std::vector<char> hasMove_;
};

class BoardFiller {
public:
    // No value passes the length of the longest game, x + y, by more than the 1 that a variant adds.
    BoardFiller(const MoveSources& sources, const std::function<MoveSources()>& makeTwins, std::shared_ptr<Board> board)
        : board_(std::move(board)),
          words_(wordsFor(board_->columns() + board_->rows())),
          marked_(*board_, words_),
          ofPass_(words_),
          sets_(sources.size() + 2)
    {
        for (std::size_t index = 0; index < sources.size(); ++index) {
            MoveSource* source = sources[index].get();
            const BoardCell step = source->step;
            const Heap lines = SlidingRuns::linesFor(step, board_->columns());
            const Heap bytes =
                (lines * (words_ + wordsInChunk) + Heap{2} * rowsInBand * board_->columns()) * Heap{sizeof(BitWord)};
            const bool slides = source->hasOneRun && lines > 0 && std::abs(step.x) < board_->columns();
            if (slides && bytes <= spareBytes_) {
                spareBytes_ -= bytes;
                sliding_.emplace_back(*source, *board_, words_, spareBytes_);
            } else {
                if (twins_.empty()) twins_ = makeTwins();
                others_.push_back({source, twins_[index].get()});
            }
        }
    }

    void fill(const Progress& progress)
    {
        findRunsOfBand(0);
        for (int first = 0; first < board_->rows(); first += rowsInBand) {
            runBoth(*board_, [&](std::size_t task) {
                if (task == 1) return findRunsOfBand(first + rowsInBand);
                for (int y = first; y < std::min(first + rowsInBand, board_->rows()); ++y) fillRow(y, progress);
            });
        }
    }

private:
    void findRunsOfBand(int first)
    {
        for (int y = first; y < std::min(first + rowsInBand, board_->rows()); ++y)
            for (SlidingRuns& runs : sliding_) runs.findRuns(y);
    }

    void fillRow(int y, const Progress& progress)
    {
        // Where moves are marked, a row costs about as much as its positions have counters.
        const auto workBelow = [&](Heap row) { return others_.empty() ? row : row * (row + board_->columns()); };
        progress.report(workBelow(y), workBelow(board_->rows()));
        for (SlidingRuns& runs : sliding_) runs.startRow(y);
        if (!others_.empty()) marked_.startRow(y, others_, progress);

        withBestVectors([this, y, &progress] { findValues(y, board_->nextRow(), progress); });
        board_->finishRow();
        if (y == 0) progress.showTerms(board_);
    }

    void findValues(int y, std::span<Board::Value> row, const Progress& progress)
    {
        const Board* withoutPass = board_->rules().withoutPass.get();
        const int ofNoMove = board_->rules().variant == Variant::Misere ? 1 : 0;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (x % 256 == 0) progress.check();
            std::size_t count = 0;
            const auto include = [&](const BitWord* set) {
                if (set != nullptr) sets_[count++] = set;
            };
            for (SlidingRuns& runs : sliding_) include(runs.next());
            if (!others_.empty()) include(marked_.setOf(x, row));
            const auto passed = static_cast<unsigned>(withoutPass != nullptr ? withoutPass->valueOf({x, y}) : 0);
            if (withoutPass != nullptr && count > 0) {
                setBit(ofPass_.data(), passed);
                include(ofPass_.data());
            }
            row[x] = static_cast<Board::Value>(count == 0 ? ofNoMove : mexOfSets({sets_.data(), count}));
            if (withoutPass != nullptr) ofPass_[passed / wordBits] = 0;
        }
    }

    std::shared_ptr<Board> board_;
    int words_;
    Heap spareBytes_ = 64 << 20; ///< For sets and counts, so that the largest board stays under 200 MB.
    std::vector<SlidingRuns> sliding_;
    MoveSources twins_; ///< None if all sources slide.
    std::vector<MarkedOptions::TwinSources> others_;
    MarkedOptions marked_;
    std::vector<BitWord> ofPass_;
    std::vector<const BitWord*> sets_;
};

} // namespace

std::vector<BoardCell> optionsAmong(const MoveSources& sources, BoardCell cell)
{
    std::vector<BoardCell> options;
    std::vector<bool> isListed(std::size_t{1} * (cell.x + 1) * (cell.y + 1));
    for (const std::unique_ptr<MoveSource>& source : sources) {
        const auto list = [&, step = source->step](const MoveRuns& runs) {
            for (std::size_t index = 0; index < runs.all.size(); ++index) {
                runs.forEachOption(index, [&, first = runs.all[index].first](int steps) {
                    const BoardCell option{first.x - steps * step.x, first.y - steps * step.y};
                    auto listed = isListed[option.y * (cell.x + 1) + option.x];
                    if (!listed) options.push_back(option);
                    listed = true;
                });
            }
        };
        source->visitRuns({cell.x, cell.x}, cell.y, list);
    }
    return options;
}

BoardPointer boardOfMoves(const SourceMaker& makeSources, BoardCell corner, Variant variant, const Progress& progress)
{
    const MoveSources sources = makeSources(progress.quiet());
    const bool mayAllSlide = std::ranges::all_of(sources, [](const auto& source) { return source->hasOneRun; });
    BoardRules rules{
        [makeSources](BoardCell cell, const Progress& ofOptions) { return optionsAmong(makeSources(ofOptions), cell); },
        variant};
    rules.algorithm = mayAllSlide ? "sets of values along lines" : "the definition";
    const double shareOfNormal = variant == Variant::Pass ? 0.5 : 0;
    if (variant == Variant::Pass)
        rules.withoutPass = boardOfMoves(makeSources, corner, Variant::Normal, progress.part(0, shareOfNormal));

    const auto board = std::make_shared<Board>(corner, std::move(rules));
    const auto show = [&progress](SeriesPointer filling) { progress.showTerms(std::move(filling)); };
    const auto makeTwins = [&] { return makeSources(progress.quiet()); };
    BoardFiller(sources, makeTwins, board).fill(progress.part(shareOfNormal, 1).watchedBy(show));
    return board;
}

} // namespace grundyscope
