#include "core/sequence/patterns/scale_search.h"

#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/recurrence_search.h"

#include <bit>
#include <cmath>

// With log n across, a picture that repeats under a stretch is periodic. So the search shifts such a picture against
// itself, and takes the first shift at which the two, having parted, match again; and match once more one copy further.
// A glance at a few terms sends most rules away before the close look at many.

namespace grundyscope {
namespace {

using ScaleValues = FractalScale::Values;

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
    LogPicture(const Series& g, Rows kind, int stepsPerOctave, const Progress& progress)
        : stepsPerOctave_(stepsPerOctave)
    {
        const std::vector<HeapRange> steps = heapsOfSteps(g.size(), stepsPerOctave);
        if (std::ssize(steps) < stepsPerColumn) return;

        // The odd height keeps rays of slope 1/2, 1/4, ... off the borders between rows.
        constexpr double topRow = rows - 0.7;
        const std::span lastOctaves = std::span(steps).first(std::min<std::size_t>(steps.size(), 4UL * stepsPerOctave));
        const double rowsPerRatio = kind == Rows::Ratios ? topRow / steepestRatio(g, lastOctaves, progress) : 0;

        for (const HeapRange heaps : steps) {
            constexpr int fractionBits = 32;
            const double rowsPerValue = kind == Rows::Ratios ? rowsPerRatio / static_cast<double>(heaps.last) : 1;
            const auto weight =
                static_cast<std::uint64_t>(std::ldexp(std::min<double>(rowsPerValue, rows), fractionBits));
            std::uint64_t occupied = 0;
            forEachBlock(g, heaps, progress, [&](Heap, std::span<const Term> terms) {
                for (const Term value : terms) {
                    const std::uint64_t row = value * weight >> fractionBits;
                    occupied |= static_cast<std::uint64_t>(row < rows) << (row % rows);
                }
            });
            columns_.push_back(occupied);
        }

        for (std::size_t step = 0; step + stepsPerColumn <= columns_.size(); ++step)
            for (std::size_t next = 1; next < stepsPerColumn; ++next) columns_[step] |= columns_[step + next];
        columns_.resize(columns_.size() - stepsPerColumn + 1);

        cellsBefore_.resize(columns_.size() + stepsPerColumn);
        for (std::size_t step = 0; step < columns_.size(); ++step) {
            auto& after = cellsBefore_[step + stepsPerColumn] = cellsBefore_[step];
            for (std::uint64_t left = columns_[step]; left != 0; left &= left - 1) ++after[std::countr_zero(left)];
        }
    }

    int stepsPerOctave() const { return stepsPerOctave_; }
    int steps() const { return static_cast<int>(columns_.size()); }

    /// How alike the steps from `first` to `first + width` are to those `shift` further left, with the latter
    /// `raise` rows higher: 1 if the same, near 0 by chance. This is Cohen's kappa with chance taken row by row, so
    /// that level lines, which match at every shift, count for nothing. Requires first + width + shift ≤ steps().
    double kappa(int first, int width, int shift, int raise) const
    {
        const int columns = width / stepsPerColumn;
        const int end = first + columns * stepsPerColumn;
        int differing = 0;
        for (int step = first; step < end; step += stepsPerColumn)
            differing += std::popcount((columns_[step] >> raise) ^ (columns_[step + shift] << raise >> raise));

        int byChance = 0; // Times the number of columns.
        for (int row = 0; row + raise < rows; ++row) {
            const int right = cellsBefore_[end][row + raise] - cellsBefore_[first][row + raise];
            const int left = cellsBefore_[end + shift][row] - cellsBefore_[first + shift][row];
            byChance += right * (columns - left) + left * (columns - right);
        }

        // With hardly any detail, a match means nothing.
        const bool hasDetail = byChance >= columns * columns / 4;
        return hasDetail ? 1 - static_cast<double>(differing) * columns / byChance : 0;
    }

    /// The share of the occupied cells that the last two octaves have in common: near 1 for straight rays.
    double steadiness() const
    {
        int both = 0;
        int either = 1;
        for (int step = 0; step < stepsPerOctave_ && step + stepsPerOctave_ < steps(); step += stepsPerColumn) {
            both += std::popcount(columns_[step] & columns_[step + stepsPerOctave_]);
            either += std::popcount(columns_[step] | columns_[step + stepsPerOctave_]);
        }
        return static_cast<double>(both) / either;
    }

    /// How many cells a column of the last octave occupies, on average.
    double thickness() const
    {
        int cells = 0;
        for (int step = 0; step < std::min(stepsPerOctave_, steps()); ++step) cells += std::popcount(columns_[step]);
        return static_cast<double>(cells) / stepsPerOctave_;
    }

private:
    /// The heaps that each step spans, from the last heap down. Where heaps are sparse, steps share one.
    static std::vector<HeapRange> heapsOfSteps(Heap size, int stepsPerOctave)
    {
        constexpr int mostOctaves = 13;
        const double fewestHeaps = static_cast<double>(stepsPerOctave) / stepsPerColumn;
        const double ratio = std::exp2(-1.0 / stepsPerOctave);
        std::vector<HeapRange> steps;
        auto end = static_cast<double>(size);
        while (end > fewestHeaps && std::ssize(steps) < mostOctaves * stepsPerOctave) {
            const auto first = static_cast<Heap>(end * ratio);
            steps.push_back({first, std::max(first, static_cast<Heap>(end) - 1)});
            end *= ratio;
        }
        return steps;
    }

    /// The largest g(n)/n in these steps, and never 0.
    static double steepestRatio(const Series& g, std::span<const HeapRange> steps, const Progress& progress)
    {
        double steepest = 1e-12;
        for (const HeapRange heaps : steps) {
            Term largest = 0;
            forEachBlock(g, heaps, progress, [&](Heap, std::span<const Term> terms) {
                for (const Term value : terms) largest = std::max(largest, value);
            });
            steepest = std::max(steepest, largest / static_cast<double>(heaps.last));
        }
        return steepest;
    }

    int stepsPerOctave_;
    std::vector<std::uint64_t> columns_; ///< For each step, the rows occupied in the column that starts there.

    /// For each step and row, the occupied cells in that row of the columns at step − 8, step − 16, ...
    std::vector<std::array<std::uint16_t, rows>> cellsBefore_;
};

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

/// The stretch of one recurrence that has a source. One that turns the values upside down is taken twice.
std::optional<FractalScale> scaleOfRecurrence(const Recurrence& recurrence)
{
    const Heap larger = recurrence.target.slope, smaller = recurrence.source.slope;
    if (recurrence.factor == -1) {
        FractalScale twice = scaleOfFraction(larger * larger, smaller * smaller);
        twice.values = ScaleValues::Unchanged;
        return twice;
    }
    FractalScale scale = scaleOfFraction(larger, smaller);
    if (recurrence.factor == 1 && recurrence.added.offset >= 0) {
        scale.raise = recurrence.added.offset;
        scale.values = scale.raise == 0 ? ScaleValues::Unchanged : ScaleValues::Raised;
    } else if (recurrence.factor * smaller != larger) {
        return std::nullopt;
    }
    return scale;
}

/// The one stretch that the recurrences agree on. Closed forms that climb are the top ray. Of those that keep the
/// values, one may stretch by a power of another's factor, and then that power serves both.
std::optional<FractalScale> scaleOfRecurrences(std::span<const Recurrence> recurrences)
{
    std::optional<FractalScale> scale;
    bool hasTopRay = false;
    const bool needsFlips = std::ranges::none_of(recurrences, [](const Recurrence& one) { return one.factor > 0; });
    for (const Recurrence& recurrence : recurrences) {
        hasTopRay = hasTopRay || recurrence.added.slope > 0;
        if (needsFlips ? recurrence.factor != -1 : recurrence.factor <= 0) continue;
        const std::optional<FractalScale> own = scaleOfRecurrence(recurrence);
        if (!own || (scale && own->values != scale->values)) return std::nullopt;
        if (scale && own->label != scale->label) {
            const auto [least, most] = std::minmax(own->factor, scale->factor);
            const double power = std::log(most) / std::log(least);
            if (own->values != ScaleValues::Unchanged || std::abs(power - std::round(power)) > 1e-9)
                return std::nullopt;
        }
        if (!scale || own->factor > scale->factor) scale = own;
    }
    if (scale) scale->dropsTopRay = hasTopRay && scale->values == ScaleValues::Unchanged;
    return scale;
}

/// Whether, in the last half of the heaps, new values arrive, and nearly every old one comes back at `factor` times
/// the heap that last had it.
bool valuesReturnAt(double factor, const Series& g, const Progress& progress)
{
    const double leastRatio = std::pow(factor, 0.9), mostRatio = std::pow(factor, 1.1);
    std::vector<Term> lastHeapWith;
    Heap arrivals = 0, returns = 0, returnsOnTime = 0;
    forEachBlock(g, g.indices(), progress, [&](Heap heap, std::span<const Term> terms) {
        for (const Term value : terms) {
            if (value >= lastHeapWith.size()) lastHeapWith.resize(std::size_t{value} + 1);
            const Term before = std::exchange(lastHeapWith[value], static_cast<Term>(heap++));
            if (heap <= g.size() / 2 || before + 2 == heap) continue; // A run counts once.
            const double ratio = static_cast<double>(heap) / std::max<Term>(before, 1);
            ++(before == 0 ? arrivals : returns);
            returnsOnTime += ratio >= leastRatio && ratio <= mostRatio ? 1 : 0;
        }
    });
    constexpr Heap fewest = 20;
    return arrivals >= fewest && returns >= fewest && 10 * returnsOnTime >= 9 * returns;
}

} // namespace

std::optional<FractalScale> observeFan(double factor, const SeriesPointer& g, const MoreTerms& moreTerms,
                                       const Progress& progress)
{
    constexpr Heap mostTerms = 1 << 22;
    const SeriesPointer all = termsUpToAtLeast(closeLook.lastHeap, g, moreTerms, progress.quiet());
    const SeriesPointer terms = seriesReadBy(std::min(all->size(), mostTerms),
                                             [all](Heap first, std::span<Term> out) { all->read(first, out); });
    if (terms->size() <= glance.lastHeap || !valuesReturnAt(factor, *terms, progress.quiet())) return std::nullopt;

    constexpr int stepsPerOctave = 1 << 16;
    FractalScale scale =
        scaleOfShift(static_cast<int>(std::lround(std::log2(factor) * stepsPerOctave)), stepsPerOctave);
    scale.values = ScaleValues::Unchanged;
    scale.dropsTopRay = true;
    scale.comparedTo = terms->size() - 1;
    return scale;
}

std::optional<FractalScale> observeScale(const SeriesPointer& g, std::span<const Recurrence> recurrences,
                                         const MoreTerms& moreTerms, const Progress& progress)
{
    if (g->size() < fewestTermsForPattern) return std::nullopt;
    if (coverAllHeaps(recurrences))
        if (auto scale = scaleOfRecurrences(recurrences)) return scale;
    return scaleOfPictures(g, moreTerms, progress.quiet());
}

} // namespace grundyscope
