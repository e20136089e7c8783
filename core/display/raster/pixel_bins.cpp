#include "core/display/raster/pixel_bins.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <atomic>
#include <bit>
#include <cmath>

namespace grundyscope {
namespace {

using RowBlock = std::array<std::int32_t, termsPerBlock>;

/// Turns heights into rows, counted from 1: row 0 takes what is off the scale.
class RowFinder {
public:
    explicit RowFinder(const AxisScale& scale)
        : scale_(scale), starts_(scale.pixelStarts({-limits::lastHeap, limits::lastHeap}))
    {
        if (!scale.logarithmic) return;
        for (Heap offset = 0; offset < starts_.back() - starts_.front(); offset += Heap{1} << shiftFor(offset))
            firstRows_.push_back(std::ranges::upper_bound(starts_, starts_.front() + offset) - starts_.begin());
    }

    void toRows(RowBlock& heights, std::size_t count) const
    {
        if (scale_.logarithmic) {
            for (std::size_t i = 0; i < count; ++i) heights[i] = logarithmicRow(heights[i]);
            return;
        }
        const double lower = scale_.lower, factor = scale_.pixelsPerCoordinate();
        const auto least = static_cast<std::int32_t>(starts_.front()), end = static_cast<std::int32_t>(starts_.back());
        for (std::size_t i = 0; i < count; ++i) {
            // All bits or none, since a branch would not vectorise.
            const std::int32_t onScale = (heights[i] >= least ? -1 : 0) & (heights[i] < end ? -1 : 0);
            const std::int32_t height = (heights[i] & onScale) | (least & ~onScale);
            heights[i] = (static_cast<std::int32_t>((height - lower) * factor) + 1) & onScale;
        }
    }

private:
    // A logarithm a term would cost ten times the rest, so the leading bits of a height index a table instead.
    static constexpr int leadingBits = 10;

    static int shiftFor(Heap offset)
    {
        return std::max(0, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(offset))) - leadingBits);
    }

    std::int32_t logarithmicRow(Heap height) const
    {
        if (height < starts_.front() || height >= starts_.back()) return 0;
        const Heap offset = height - starts_.front();
        const int shift = shiftFor(offset);
        std::int32_t row = firstRows_[(shift << (leadingBits - 1)) + (offset >> shift)];
        while (height >= starts_[row]) ++row;
        return row;
    }

    AxisScale scale_;
    std::vector<Heap> starts_;
    std::vector<std::int32_t> firstRows_;
};

void binBlock(const DotBlock& block, Heap first, std::size_t count, Quantity quantity, const RowFinder& finder,
              Rank* column)
{
    alignas(64) RowBlock rows;
    const auto start = static_cast<std::int32_t>(first);
    withBestVectors([&] {
        for (std::int32_t i = 0; i < static_cast<std::int32_t>(count); ++i) {
            const auto value = static_cast<std::int32_t>(block.values[i]);
            rows[i] = quantity == Quantity::Value ? value : start + i - value;
        }
        finder.toRows(rows, count);
    });

    // Storing only on a change keeps neighbours in one pixel from waiting for each other.
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i)
        if (block.ranks[i] < column[rows[i]]) column[rows[i]] = block.ranks[i];
}

void binListed(const std::vector<Dot>& list, const AxisScale& places, const HeightScale& height, PixelBins& bins)
{
    for (const Dot& dot : list) {
        const double x = places.positionOf(dot.place), y = height.scale.positionOf(dot.height(height.quantity));
        if (x < 0 || x >= bins.width() || y < 0 || y >= bins.height()) continue;
        Rank& cell = bins.column(static_cast<int>(x))[static_cast<int>(y)];
        cell = std::min(cell, dot.rank);
    }
}

/// Splits the columns into runs of about dotsPerTask heaps. Element t is the first column of run t.
std::vector<int> taskStarts(const std::vector<Heap>& columnStarts)
{
    std::vector<int> starts{0};
    const int width = static_cast<int>(columnStarts.size()) - 1;
    for (int x = 1; x <= width; ++x)
        if (x == width || columnStarts[x] - columnStarts[starts.back()] >= dotsPerTask) starts.push_back(x);
    return starts;
}

} // namespace

PixelBins::PixelBins(int width, int height)
    : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height, noDot)
{}

PixelBins PixelBins::grown(int diameter, const Progress& progress) const
{
    PixelBins wide(width_, height_);
    const auto lower = [this](Rank* to, const Rank* from, int shift) {
        to += std::max(0, shift);
        from += std::max(0, -shift);
        for (int y = 0, count = height_ - std::abs(shift); y < count; ++y) to[y] = std::min(to[y], from[y]);
    };

    // The disc's columns are taken in pairs from its rim inward, each pair at least as tall as the one before.
    const int evenStep = 1 - diameter % 2, rim = (diameter - 1) / 2;
    const auto isInside = [&](int across, int up) {
        return std::hypot(2 * across + evenStep, 2 * up + evenStep) <= diameter;
    };
    std::vector<Rank> tall;
    for (int x = 0; x < width_; ++x) {
        progress.check();
        tall.assign(height_, noDot);
        for (int across = rim, up = 0; across >= 0; --across) {
            for (; up <= rim && isInside(across, up); ++up)
                for (const int shift : {-up, up + evenStep})
                    if (std::abs(shift) < height_) lower(tall.data(), column(x), shift);
            for (const int to : {x - across, x + across + evenStep})
                if (to >= 0 && to < width_) lower(wide.column(to), tall.data(), 0);
        }
    }
    return wide;
}

void PixelBins::erase(const PixelBins& other)
{
    std::ranges::transform(cells_, other.cells_, cells_.begin(),
                           [](Rank own, Rank others) { return others == noDot ? own : noDot; });
}

std::vector<PixelBins> binDots(const Dots& dots, HeapRange range, const AxisScale& places,
                               std::span<const HeightScale> heights, const Progress& progress)
{
    std::vector<PixelBins> bins;
    std::vector<RowFinder> finders;
    for (const HeightScale& height : heights) {
        bins.emplace_back(static_cast<int>(places.length), static_cast<int>(height.scale.length));
        finders.emplace_back(height.scale);
    }
    if (!dots.places.empty()) {
        const std::vector<Dot> list = listDots(dots, range, progress);
        for (std::size_t pane = 0; pane < bins.size(); ++pane) binListed(list, places, heights[pane], bins[pane]);
        return bins;
    }

    const std::vector<Heap> columnStarts = places.pixelStarts(range);
    const std::vector<int> tasks = taskStarts(columnStarts);
    std::atomic<std::int64_t> tasksDone = 0;
    runInParallel(tasks.size() - 1, [&](std::size_t task) {
        std::vector<std::vector<Rank>> columns(bins.size());
        for (int x = tasks[task]; x < tasks[task + 1]; ++x) {
            for (std::size_t pane = 0; pane < bins.size(); ++pane) columns[pane].assign(bins[pane].height() + 1, noDot);
            forEachDotBlock(dots, {columnStarts[x], columnStarts[x + 1] - 1}, progress,
                            [&](Heap first, std::size_t count, const DotBlock& block) {
                                for (std::size_t pane = 0; pane < bins.size(); ++pane)
                                    binBlock(block, first, count, heights[pane].quantity, finders[pane],
                                             columns[pane].data());
                            });
            for (std::size_t pane = 0; pane < bins.size(); ++pane)
                std::copy_n(columns[pane].begin() + 1, bins[pane].height(), bins[pane].column(x));
        }
        progress.report(++tasksDone, std::ssize(tasks) - 1);
    });
    return bins;
}

PixelBins binByDensity(const Dots& dots, HeapRange range, const AxisScale& places, const AxisScale& values,
                       const Progress& progress)
{
    PixelBins bins(static_cast<int>(places.length), static_cast<int>(values.length));
    const auto largest = static_cast<Term>(std::max(0.0, values.numberAt(values.length)));
    std::vector<std::pair<int, int>> bandOf; // By value, its first row and the one after its last.
    for (Term value = 0; value <= largest; ++value) {
        const double middle = values.positionOf(value);
        const double reach = std::clamp(0.35 * (values.positionOf(value + 1.0) - middle), 0.0, values.length / 60);
        bandOf.emplace_back(std::clamp(static_cast<int>(middle - reach), 0, bins.height()),
                            std::clamp(static_cast<int>(middle + reach) + 1, 0, bins.height()));
    }

    range.last = std::min(range.last, dots.values->size() - 1);
    const std::vector<Heap> starts = places.pixelStarts(range);
    std::vector<std::vector<float>> shares(bins.width(), std::vector<float>(bins.height()));
    runInParallel(shares.size(), [&](std::size_t x) {
        const HeapRange column{starts[x], starts[x + 1] - 1};
        std::vector<Heap> counts(largest + 2);
        forEachDotBlock(dots, column, progress, [&](Heap, std::size_t count, const DotBlock& block) {
            for (std::size_t i = 0; i < count; ++i)
                counts[std::min(block.values[i], largest + 1)] += block.ranks[i] != noDot ? 1 : 0;
        });
        for (Term value = 0; value <= largest; ++value)
            for (int row = bandOf[value].first; row < bandOf[value].second && counts[value] > 0; ++row)
                shares[x][row] += static_cast<float>(counts[value]) / static_cast<float>(column.size());
    });

    // The first heaps have few values to share, and would make all others pale.
    float most = 0;
    const std::size_t filled = std::ranges::lower_bound(starts, range.last + 1) - starts.begin();
    for (std::size_t x = filled / 4; x < shares.size(); ++x) most = std::max(most, std::ranges::max(shares[x]));
    for (int x = 0; x < bins.width(); ++x)
        for (int row = 0; row < bins.height(); ++row)
            if (const float share = shares[x][row]; share > 0)
                bins.column(x)[row] =
                    static_cast<Rank>(std::lround((1 - std::sqrt(share / std::max(most, share))) * (densitySteps - 1)));
    return bins;
}

} // namespace grundyscope
