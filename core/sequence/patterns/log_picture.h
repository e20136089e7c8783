#pragma once

#include "core/sequence/series/series.h"

#include <vector>

namespace grundyscope {

/// The plot of a series as occupied cells, with log n across, so that stretching n only shifts it.
/// Places count leftward from the last heap, in steps of a fixed share of an octave. A column of cells is
/// `stepsPerColumn` steps wide and may start at any step, so a shift is measured more finely than a cell.
class LogPicture {
public:
    static constexpr int stepsPerColumn = 8;
    static constexpr int rows = 64;

    enum class Rows {
        Ratios,   ///< Of g(n) to n: the same in each copy if the values stretch with n.
        LowValues ///< A row for each of the values 0 to 63.
    };

    /// O(N). It ends on the left where the heaps are too few to fill a column.
    LogPicture(const Series& g, Rows kind, int stepsPerOctave, const Progress& progress);

    int stepsPerOctave() const { return stepsPerOctave_; }
    int steps() const { return static_cast<int>(columns_.size()); }

    /// How alike the steps from `first` to `first + width` are to those `shift` further left, with the latter
    /// `raise` rows higher: 1 if the same, near 0 by chance. This is Cohen's kappa with chance taken row by row, so
    /// that level lines, which match at every shift, count for nothing. Requires first + width + shift ≤ steps().
    double kappa(int first, int width, int shift, int raise) const;

    /// The share of the occupied cells that the last two octaves have in common: near 1 for straight rays.
    double steadiness() const;

    /// How many cells a column of the last octave occupies, on average.
    double thickness() const;

private:
    int stepsPerOctave_;
    std::vector<std::uint64_t> columns_; ///< For each step, the rows occupied in the column that starts there.

    /// For each step and row, the occupied cells in that row of the columns at step − 8, step − 16, ...
    std::vector<std::array<std::uint16_t, rows>> cellsBefore_;
};

} // namespace grundyscope
