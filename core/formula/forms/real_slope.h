#pragma once

#include <optional>
#include <string>

namespace grundyscope {

class RoundedFormula;

/// floor(αn + β) at every n ≥ 1, before clamping, for real α and β.
/// The doubles are right to their last digit or so, and are for show. The flags are proved of the exact numbers; one
/// that is false claims nothing.
struct RealSlope {
    double slope = 0;  ///< α.
    double offset = 0; ///< β.
    double rest = 1;   ///< 1 − α, which the double α would blur if it is near 1.

    /// It is ceil(αn + β) instead. Where that provably equals a floor, as for fractions and 1/phi, the floor is given.
    bool roundsUp = false;

    bool slopeIsBetweenZeroAndOne = false; ///< 0 < α < 1.
    bool offsetIsAtLeastZero = false;      ///< β ≥ 0.
    bool offsetIsBelowSlope = false;       ///< β < α.

    /// α, β and 1/(1 − α), such as "2/3", "1/φ²", "√2 − 1" or "1/π". Empty if there is no short exact text.
    std::string slopeText{};
    std::string offsetText{};
    std::string stretchText{};
};

/// None if the form shows no line, or its numbers cannot be pinned down.
std::optional<RealSlope> realSlopeOf(const RoundedFormula& formula);

} // namespace grundyscope
