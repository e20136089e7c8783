#pragma once

#include "core/base/heap.h"
#include "core/formula/operations.h"

#include <algorithm>
#include <limits>

namespace grundyscope::formulas {

/// What is proved about one step of a formula over a block of heaps, before any of them is worked out in doubles.
/// Each heap has a lane, which holds NaN where doubles cannot vouch for it.
struct Enclosure {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();

    /// The true value lies in low..high, at each heap whose lane is not NaN. With low > high, all lanes are NaN.
    double low = unbounded;
    double high = -unbounded;
    bool isTotal = false; ///< There is a value in low..high at every heap, even where the lane is NaN.

    double error = 0;         ///< A lane is at most this far from the true value.
    double grid = unbounded;  ///< The true value is a fraction whose denominator is at most this.
    bool isFixedGrid = false; ///< It is even a multiple of 1/grid.
    double gap = 0;           ///< It is whole, or at least this far from every whole number.

    bool isKnown() const { return low <= high; }
    bool isConstant() const { return isTotal && low == high; }
    bool isWhole() const { return grid == 1; }
    bool isExactWhole() const { return isKnown() && isWhole() && error == 0; }
    double size() const { return std::max(-low, high); }

    /// Whether a lane within gap/2 of a whole number shows that the true value is that number.
    bool showsWholeValues() const { return gap > 4 * (error + size() * 0x1p-52); }

    /// Whether the lanes determine the true values, as multiples of 1/grid.
    bool showsGrid() const { return isFixedGrid && (error + size() * 0x1p-52) * grid < 0.25; }

    /// A step with a pole at 0 makes NaN of each lane of this operand that is nearer to 0 than this.
    double poleMargin() const;
};

/// Exact whole numbers in low..high, or nothing known if doubles cannot hold them all.
Enclosure wholeEnclosure(double low, double high, bool isTotal);

Enclosure encloseTruth(bool isSurelyTrue, bool isSurelyFalse, bool isTotal);

/// A function of whole numbers that GrowsFast has no lane above this, which leaves room for sums and small multiples.
constexpr double largestLane = 0x1p50;

/// Of an operation of a Program, from those of its first, second and last operand, which must be known.
Enclosure enclose(Operation operation, const Enclosure& x, const Enclosure& y, const Enclosure& z);

/// Of an If or a Cycle. Its operands are indices into `all`, and may be unknown.
Enclosure encloseChoice(Operation operation, std::span<const std::size_t> operands, HeapRange heaps,
                        std::span<const Enclosure> all);

} // namespace grundyscope::formulas
