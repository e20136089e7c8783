#pragma once

#include "core/formula/fast/enclosure.h"

#include <cmath>
#include <optional>

namespace grundyscope::formulas {

/// The powers of a constant fraction above 1, in doubles. An octave runs from one of them to the next.
class OctaveSteps {
public:
    struct Octave {
        double index = 0;
        double start = 1;
        double grid = Enclosure::unbounded; ///< A whole number over `start` is a multiple of 1/grid.
        double surelyFrom = 1;              ///< The ends, drawn in by more than their error.
        double surelyTo = 0;

        bool surelyHolds(double x) const { return x >= surelyFrom && x <= surelyTo; }
    };

    /// None unless `base` shows such a fraction.
    static std::optional<OctaveSteps> of(const Enclosure& base)
    {
        const bool isConstant = base.isTotal && base.showsGrid() && (base.high - base.low) * base.grid < 0.25;
        const double numerator = std::rint(base.low * base.grid);
        if (!isConstant || numerator < base.grid * (1 + 0x1p-20)) return std::nullopt;
        return OctaveSteps(numerator, base.grid);
    }

    /// Of x over the start of its octave, for each x up to `most`. The base's own rounding counts once an octave.
    double relativeErrorUpTo(double most) const { return (std::log(most) / std::log(base_) + 16) * 0x1p-52; }

    /// None for an x that is too near the end of an octave to tell.
    std::optional<Octave> holding(double x) const
    {
        const double index = std::floor(std::log(x) / std::log(base_));
        const double start = std::pow(base_, index), margin = 2 * relativeErrorUpTo(x);
        Octave octave{index, start, 1, start * (1 + margin), start * base_ * (1 - margin)};
        if (!octave.surelyHolds(x)) return std::nullopt;
        for (int power = 0; power < index && octave.grid < 0x1p53; ++power) octave.grid *= numerator_;
        return octave;
    }

private:
    OctaveSteps(double numerator, double denominator) : numerator_(numerator), base_(numerator / denominator) {}

    double numerator_;
    double base_;
};

} // namespace grundyscope::formulas
