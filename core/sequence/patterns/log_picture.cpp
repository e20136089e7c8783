#include "core/sequence/patterns/log_picture.h"

#include <bit>
#include <cmath>

namespace grundyscope {
namespace {

/// The heaps that each step spans, from the last heap down. Where heaps are sparse, steps share one.
std::vector<HeapRange> heapsOfSteps(Heap size, int stepsPerOctave)
{
    constexpr int mostOctaves = 13;
    const double fewestHeaps = static_cast<double>(stepsPerOctave) / LogPicture::stepsPerColumn;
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
double steepestRatio(const Series& g, std::span<const HeapRange> steps, const Progress& progress)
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

} // namespace

LogPicture::LogPicture(const Series& g, Rows kind, int stepsPerOctave, const Progress& progress)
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
        const auto weight = static_cast<std::uint64_t>(std::ldexp(std::min<double>(rowsPerValue, rows), fractionBits));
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

double LogPicture::kappa(int first, int width, int shift, int raise) const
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

double LogPicture::thickness() const
{
    int cells = 0;
    for (int step = 0; step < std::min(stepsPerOctave_, steps()); ++step) cells += std::popcount(columns_[step]);
    return static_cast<double>(cells) / stepsPerOctave_;
}

double LogPicture::steadiness() const
{
    int both = 0;
    int either = 1;
    for (int step = 0; step < stepsPerOctave_ && step + stepsPerOctave_ < steps(); step += stepsPerColumn) {
        both += std::popcount(columns_[step] & columns_[step + stepsPerOctave_]);
        either += std::popcount(columns_[step] | columns_[step + stepsPerOctave_]);
    }
    return static_cast<double>(both) / either;
}

} // namespace grundyscope
