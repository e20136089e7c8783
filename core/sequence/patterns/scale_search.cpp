#include "core/sequence/patterns/scale_search.h"

#include "core/sequence/patterns/log_picture.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/recurrence_search.h"

#include <cmath>

// With log n across, a picture that repeats under a stretch is periodic. So the search shifts such a picture against
// itself, and takes the first shift at which the two, having parted, match again; and match once more one copy further.
// A glance at a few terms sends most rules away before the close look at many.

namespace grundyscope {
namespace {

using ScaleValues = FractalScale::Values;

/// How closely to look.
struct Look {
    Heap lastHeap;
    int stepsPerOctave;
    double leastKappa;
    double leastKappaFurther; ///< One copy further, where there are fewer heaps to a cell. Below 0 it is not tested.
};

constexpr Look glance{(1 << 14) - 1, 256, 0.45, -1};
constexpr Look closeLook{(1 << 19) - 1, 1024, 0.85, 0.7};
constexpr int mostOctavesInFactor = 4;

/// A picture with few edges matches equally at all shifts within a cell. Laying the cells at each step in turn
/// singles one out.
int sharpened(const LogPicture& picture, int width, int shift, int raise)
{
    constexpr int cell = LogPicture::stepsPerColumn;
    int bestShift = shift;
    double best = 0;
    for (int tried = std::max(1, shift - cell); tried <= shift + cell && width + tried <= picture.steps(); ++tried) {
        double sum = 0;
        for (int first = 0; first < cell; ++first) sum += picture.kappa(first, width - cell, tried, raise);
        if (sum <= best) continue;
        best = sum;
        bestShift = tried;
    }
    return bestShift;
}

/// The least shift at which the picture repeats, in steps.
std::optional<int> leastRepeat(const LogPicture& picture, int raise, const Look& look, const Progress& progress)
{
    // A copy is compared whole, and a narrow one together with its neighbours.
    const auto widthFor = [&](int shift) { return std::max(shift, 2 * picture.stepsPerOctave()); };
    const bool looksFurther = look.leastKappaFurther >= 0;

    bool haveParted = false;
    int bestShift = 0;
    double best = 0;
    const auto isConfirmed = [&] {
        const int width = widthFor(bestShift);
        return best >= look.leastKappa &&
               (!looksFurther || picture.kappa(width, width, bestShift, raise) >= look.leastKappaFurther);
    };
    const int lastShift = mostOctavesInFactor * picture.stepsPerOctave() * 9 / 8;
    for (int shift = 1; shift <= lastShift && shift + (looksFurther ? 2 : 1) * widthFor(shift) <= picture.steps();
         ++shift) {
        progress.check();
        const double kappa = picture.kappa(0, widthFor(shift), shift, raise);
        constexpr double fallAfterPeak = 0.15;
        if (bestShift > 0 && kappa < best - fallAfterPeak) {
            if (isConfirmed()) return sharpened(picture, widthFor(bestShift), bestShift, raise);
            bestShift = 0;
            best = 0;
            haveParted = false;
        }
        haveParted = haveParted || kappa < look.leastKappa * 2 / 3;
        if (haveParted && kappa > std::max(best, glance.leastKappa)) {
            best = kappa;
            bestShift = shift;
        }
    }
    return std::nullopt;
}

/// A simple fraction if the measurement cannot tell the factor from one.
FractalScale scaleOfShift(int shift, int stepsPerOctave)
{
    constexpr Heap largestProduct = 100;
    const double factor = std::exp2(static_cast<double>(shift) / stepsPerOctave);
    for (Heap below = 1; below * below < largestProduct; ++below) {
        const Heap above = std::llround(factor * static_cast<double>(below));
        const double octavesOff = std::log2(static_cast<double>(above) / static_cast<double>(below) / factor);
        if (above > below && above * below <= largestProduct && std::abs(octavesOff * stepsPerOctave) <= 2)
            return scaleOfFraction(above, below);
    }
    return {.factor = factor, .label = roundedFactor(factor - 1)};
}

bool hasHighValues(const Series& g, const Progress& progress)
{
    bool found = false;
    forEachBlock(g, {g.size() / 2, g.size() - 1}, progress, [&](Heap, std::span<const Term> terms) {
        found = found || std::ranges::any_of(terms, [](Term value) { return value >= LogPicture::rows; });
    });
    return found;
}

std::optional<FractalScale> scaleOfPicture(const Series& g, const Look& look, const Progress& progress)
{
    const auto scaleOf = [&](int shift, ScaleValues values) {
        FractalScale scale = scaleOfShift(shift, look.stepsPerOctave);
        scale.values = values;
        scale.comparedTo = g.size() - 1;
        return scale;
    };

    const bool isFan = hasHighValues(g, progress);
    if (isFan) {
        const LogPicture ratios(g, LogPicture::Rows::Ratios, look.stepsPerOctave, progress);
        if (const auto shift = leastRepeat(ratios, 0, look, progress)) return scaleOf(*shift, ScaleValues::Stretched);

        // The low values speak for the whole picture only if it is a fan of straight rays.
        if (ratios.steadiness() < look.leastKappa) return std::nullopt;
    }

    const LogPicture lowValues(g, LogPicture::Rows::LowValues, look.stepsPerOctave, progress);

    // Only a staircase can be seen to rise: a solid block whose top climbs would match, whatever is inside it.
    constexpr double thickestStaircase = 3;
    const int mostRaise = !isFan && lowValues.thickness() <= thickestStaircase ? 2 : 0;
    for (int raise = 0; raise <= mostRaise; ++raise) {
        if (const auto shift = leastRepeat(lowValues, raise, look, progress)) {
            FractalScale scale = scaleOf(*shift, raise == 0 ? ScaleValues::Unchanged : ScaleValues::Raised);
            scale.raise = raise;
            scale.dropsTopRay = isFan;
            return scale;
        }
    }
    return std::nullopt;
}

std::optional<FractalScale> scaleOfPictures(const SeriesPointer& g, const MoreTerms& moreTerms,
                                            const Progress& progress)
{
    if (g->size() <= closeLook.lastHeap &&
        !scaleOfPicture(*termsUpToAtLeast(glance.lastHeap, g, moreTerms, progress), glance, progress))
        return std::nullopt;
    const SeriesPointer terms = termsUpToAtLeast(closeLook.lastHeap, g, moreTerms, progress);
    return terms->size() > glance.lastHeap ? scaleOfPicture(*terms, closeLook, progress) : std::nullopt;
}

/// The one stretch that the recurrences agree on. Closed forms that climb are the top ray.
std::optional<FractalScale> scaleOfRecurrences(std::span<const Recurrence> recurrences)
{
    std::optional<FractalScale> scale;
    bool hasTopRay = false;
    for (const Recurrence& recurrence : recurrences) {
        hasTopRay = hasTopRay || recurrence.added.slope > 0;
        if (recurrence.factor <= 0) continue;

        FractalScale own = scaleOfFraction(recurrence.target.slope, recurrence.source.slope);
        if (recurrence.factor == 1 && recurrence.added.offset >= 0) {
            own.raise = recurrence.added.offset;
            own.values = own.raise == 0 ? ScaleValues::Unchanged : ScaleValues::Raised;
        } else if (recurrence.factor * recurrence.source.slope != recurrence.target.slope) {
            return std::nullopt;
        }
        if (scale && (own.label != scale->label || own.values != scale->values)) return std::nullopt;
        if (!scale) scale = own;
    }
    if (scale) scale->dropsTopRay = hasTopRay && scale->values == ScaleValues::Unchanged;
    return scale;
}

} // namespace

std::optional<FractalScale> observeScale(const SeriesPointer& g, std::span<const Recurrence> recurrences,
                                         const MoreTerms& moreTerms, const Progress& progress)
{
    if (g->size() < fewestTermsForPattern) return std::nullopt;
    if (coverAllHeaps(recurrences))
        if (auto scale = scaleOfRecurrences(recurrences)) return scale;
    return scaleOfPictures(g, moreTerms, progress.quiet());
}

} // namespace grundyscope
