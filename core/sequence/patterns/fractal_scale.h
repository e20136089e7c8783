#pragma once

#include "core/base/heap.h"
#include "core/base/sentence.h"
#include "core/sequence/patterns/certainty.h"

#include <string>

namespace grundyscope {

/// The least stretch of n under which the picture of g repeats: the heaps up to N / factor, stretched to reach N,
/// lie on the picture of the heaps up to N.
struct FractalScale {
    /// What becomes of a value from one copy to the next larger one.
    enum class Values { Stretched, Unchanged, Raised };

    double factor = 2;
    std::string label = "2"; ///< "2", "9/2", "φ"; rounded, as "3.51", if no exact form is known.
    Certainty certainty = Certainty::Observed;
    Values values = Values::Stretched;
    Nimber raise = 0;         ///< What Values::Raised adds.
    bool dropsTopRay = false; ///< The stretch lays each ray on the next one down, and none on the top ray.

    /// The last heap of the pictures in which it was observed; 0 if it comes from a theorem or a recurrence.
    Heap comparedTo = 0;

    /// Where a value of one copy stands in the next larger one.
    double valueInNextCopy(double value) const
    {
        return values == Values::Stretched ? value * factor : value + static_cast<double>(raise);
    }
};

/// The line that the heaps of one generation follow.
struct Ray {
    static constexpr int mostListed = 8;

    double slope = 0;
    std::string label{}; ///< "1/4", "1/φ³"; rounded, as "≈0.0346", if the exact form is long.
};

/// The factor 1 + `excess`, to three significant digits of the excess at least: "3.51", "1.00123", "1 + 2.50e-15".
std::string roundedFactor(double excess);

/// A number from 0 to 1, marked as rounded: "≈0.0346". With `rest`, which is 1 less the number, it never reads as 1.
std::string roundedSlope(double slope, double rest, int digits);

/// "×9/2", "×(2 + √2)", or "about ×3.51"; and the same as plain text.
Sentence describe(const FractalScale& scale);
std::string timesFactor(const FractalScale& scale);

/// "9/2", or "2". Requires numerator > denominator > 0; rounded if the fraction is long.
FractalScale scaleOfFraction(Heap numerator, Heap denominator);

} // namespace grundyscope
