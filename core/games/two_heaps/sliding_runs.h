#pragma once

#include "core/games/two_heaps/board_fill.h"
#include "core/games/two_heaps/value_sets.h"

#include <algorithm>
#include <utility>

namespace grundyscope::value_sets {

constexpr int rowsInBand = 8; ///< The runs of one band of rows are found while the values of the one before are.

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

} // namespace grundyscope::value_sets
