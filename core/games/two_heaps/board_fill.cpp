#include "core/games/two_heaps/board_fill.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace grundyscope {

namespace {

using BitWord = std::uint64_t;
constexpr int wordBits = 64;
constexpr int wordsInChunk = 8;
constexpr int rowsInBand = 8;        ///< The runs of one band of rows are found while the values of the one before are.
constexpr int narrowestShared = 256; ///< With fewer columns, waking a thread costs more than it saves.

/// Runs task(0) and task(1), side by side if the board is wide enough.
void runBoth(const Board& board, const std::function<void(std::size_t)>& task)
{
    if (board.columns() >= narrowestShared) return runInParallel(2, task);
    task(0);
    task(1);
}

void setBit(BitWord* bits, unsigned number)
{
    bits[number / wordBits] |= BitWord{1} << number % wordBits;
}

/// Words for a set of `count` numbers, in whole chunks and with room for a gap after them.
int wordsFor(int count)
{
    return (count / (wordBits * wordsInChunk) + 1) * wordsInChunk;
}

/// The least number that is in none of the sets.
int mexOfSets(std::span<const BitWord* const> sets)
{
    using HalfChunk [[gnu::vector_size(wordsInChunk / 2 * sizeof(BitWord))]] = BitWord;
    for (int first = 0;; first += wordsInChunk) {
        HalfChunk low{}, high{};
        for (const BitWord* set : sets) {
            HalfChunk more;
            std::memcpy(&more, set + first, sizeof more);
            low |= more;
            std::memcpy(&more, set + first + wordsInChunk / 2, sizeof more);
            high |= more;
        }
        // A bit for each word that has a gap. Written with plain words, g++ tests them one by one.
        const HalfChunk gaps =
            ((low != ~BitWord{0}) & HalfChunk{1, 2, 4, 8}) | ((high != ~BitWord{0}) & HalfChunk{16, 32, 64, 128});
        const BitWord open = gaps[0] | gaps[1] | gaps[2] | gaps[3];
        if (open == 0) continue;
        const int word = std::countr_zero(open);
        const HalfChunk any[]{low, high};
        return (first + word) * wordBits + std::countr_one(any[word / 4][word % 4]);
    }
}

/// The values in the one run of a source, for each line of positions along its step. Cells go by their index.
class SlidingRuns {
public:
    /// One set for each line that can be under way at once.
    static Heap linesFor(BoardCell step, int columns) { return step.y == 0 ? step.x : Heap{step.y} * columns; }

    SlidingRuns(MoveSource& source, const Board& board, int words, Heap& spareBytes)
        : source_(source),
          values_(board.values().data()),
          columns_(board.columns()),
          stride_(source.step.y * columns_ + source.step.x),
          words_(words),
          spareBytes_(spareBytes),
          lines_(linesFor(source.step, columns_)),
          bits_(lines_.size() * words, "the board"),
          runs_(std::size_t{2} * rowsInBand * columns_)
    {}

    /// It may run beside the work on a row of the band before.
    void findRuns(int y)
    {
        Ends* row = runsOfRow(y);
        std::fill_n(row, columns_, Ends());
        const auto keep = [row, columns = columns_, stride = stride_](const MoveRuns& runs) {
            for (const auto& [from, first, count] : runs.all) {
                const int high = first.y * columns + first.x;
                row[from] = {high - (count - 1) * stride, high};
            }
        };
        source_.visitRuns({0, columns_ - 1}, y, keep);
    }

    /// Requires its runs to have been found.
    void startRow(int y)
    {
        const BoardCell step = source_.step;
        next_ = runsOfRow(y);
        rowEnd_ = next_ + columns_;
        firstLine_ = step.y == 0 ? 0 : y % step.y * columns_;
        linesInRow_ = step.y == 0 ? step.x : columns_;
        line_ = step.y == 0 ? 0 : (-step.x * (y / step.y) % columns_ + columns_) % columns_;
    }

    /// The set of the row's next position, or null if it has no such move.
    const BitWord* next()
    {
        const int index = firstLine_ + line_;
        // The sets of a row outgrow the nearer caches, and no processor foresees in which word a new value falls.
        constexpr int ahead = 8;
        if (line_ + ahead < linesInRow_ && ahead < rowEnd_ - next_ && next_[ahead].high >= 0)
            __builtin_prefetch(bits_.data() + Heap{index + ahead} * words_ + values_[next_[ahead].high] / wordBits);
        const Ends run = *next_++;
        if (++line_ == linesInRow_) line_ = 0;
        if (run.high < run.low) return nullptr;
        BitWord* bits = bits_.data() + Heap{index} * words_;
        slide(lines_[index], bits, run);
        return bits;
    }

private:
    struct Ends {
        int low = 0;
        int high = -1;
    };

    struct Line {
        Ends held{};
        bool hasRepeats = false;
        /// How often each value is repeated, as one set for each binary digit. Empty while they are not counted: most
        /// games never drop a value from a run that has one twice.
        std::vector<BitWord> repeats{};
    };

    Ends* runsOfRow(int y) { return runs_.data() + Heap{y % (2 * rowsInBand)} * columns_; }

    void slide(Line& line, BitWord* bits, Ends run)
    {
        Ends held = line.held;
        const int shift = run.low - held.low;
        const bool overlaps = run.low <= held.high && held.low <= run.high && held.low <= held.high &&
                              (shift == 0 || shift == stride_ || shift % stride_ == 0);
        const bool lacksCounts = line.hasRepeats && line.repeats.empty() && (shift > 0 || run.high < held.high);
        if (!overlaps || lacksCounts) {
            restart(line, bits, overlaps);
            held = {run.low, run.low - stride_};
        }
        for (int cell = held.low; cell < run.low; cell += stride_) drop(line, bits, values_[cell]);
        for (int cell = held.high; cell > run.high; cell -= stride_) drop(line, bits, values_[cell]);
        for (int cell = run.low; cell < held.low; cell += stride_) add(line, bits, values_[cell]);
        for (int cell = held.high + stride_; cell <= run.high; cell += stride_) add(line, bits, values_[cell]);
        line.held = run;
    }

    void restart(Line& line, BitWord* bits, bool wantsCounts)
    {
        for (int cell = line.held.low; cell <= line.held.high; cell += stride_) bits[values_[cell] / wordBits] = 0;
        if (std::exchange(line.hasRepeats, false)) std::ranges::fill(line.repeats, 0);
        if (wantsCounts) addDigit(line);
    }

    /// With no room for it the line stops counting, and starts afresh whenever it would need its counts.
    bool addDigit(Line& line)
    {
        constexpr Heap wordBytes = sizeof(BitWord);
        const bool hasRoom = spareBytes_ >= words_ * wordBytes;
        std::vector<BitWord> repeats(hasRoom ? line.repeats.size() + words_ : 0);
        if (hasRoom) std::ranges::copy(line.repeats, repeats.begin());
        spareBytes_ -= (std::ssize(repeats) - std::ssize(line.repeats)) * wordBytes;
        line.repeats = std::move(repeats);
        return hasRoom;
    }

    void add(Line& line, BitWord* bits, unsigned value)
    {
        const BitWord bit = BitWord{1} << value % wordBits;
        if ((bits[value / wordBits] & bit) == 0) return setBit(bits, value);
        line.hasRepeats = true;
        if (line.repeats.empty()) return;
        for (std::size_t word = value / wordBits; word < line.repeats.size() || addDigit(line); word += words_) {
            line.repeats[word] ^= bit;
            if ((line.repeats[word] & bit) != 0) return;
        }
    }

    void drop(Line& line, BitWord* bits, unsigned value) const
    {
        const BitWord bit = BitWord{1} << value % wordBits;
        for (std::size_t word = value / wordBits; line.hasRepeats && word < line.repeats.size(); word += words_) {
            if ((line.repeats[word] & bit) == 0) continue;
            for (std::size_t lower = value / wordBits; lower <= word; lower += words_) line.repeats[lower] ^= bit;
            return;
        }
        bits[value / wordBits] &= ~bit;
    }

    MoveSource& source_;
    const Board::Value* values_;
    int columns_;
    int stride_;
    int words_;
    Heap& spareBytes_;
    std::vector<Line> lines_;
    LargeArray<BitWord> bits_;
    std::vector<Ends> runs_; ///< Of two bands.
    const Ends* next_ = nullptr;
    const Ends* rowEnd_ = nullptr;
    int firstLine_ = 0;
    int linesInRow_ = 0;
    int line_ = 0;
};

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
