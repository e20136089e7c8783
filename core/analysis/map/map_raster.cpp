#include "core/analysis/map/map_raster.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

// A pixel is a weighted mean of cells, and the weights are a product of one along x and one along y. So a row of
// pixels takes two steps: mix the rows of cells that reach it into one line, then mix along that line.

namespace grundyscope {
namespace {

/// Red, green and blue as amounts of light, which unlike sRGB can be added; then the share that is only observed.
struct Light {
    std::array<float, 4> parts{};

    void add(const Light& other, float weight)
    {
        for (std::size_t at = 0; at < parts.size(); ++at) parts[at] += weight * other.parts[at];
    }
};

Light lightOf(Rgb color)
{
    const auto decoded = [color](int shift) {
        const double level = (color >> shift & 0xff) / 255.0;
        return static_cast<float>(level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4));
    };
    return {{decoded(16), decoded(8), decoded(0), 0}};
}

std::uint32_t pixelOf(const Light& light)
{
    constexpr int steps = 8191; // Enough to give each level of sRGB back as it was.
    static const auto levels = [] {
        std::array<std::uint8_t, steps + 1> table{};
        for (int step = 0; step <= steps; ++step) {
            const double amount = static_cast<double>(step) / steps;
            const double level = amount <= 0.0031308 ? 12.92 * amount : 1.055 * std::pow(amount, 1 / 2.4) - 0.055;
            table[step] = static_cast<std::uint8_t>(std::lround(255 * level));
        }
        return table;
    }();
    std::uint32_t pixel = 0xff;
    for (int at = 0; at < 3; ++at)
        pixel = pixel << 8 | levels[std::min((static_cast<int>(light.parts[at] * 2 * steps) + 1) / 2, steps)];
    return pixel;
}

/// The cells that make up one pixel along one axis. The weights add up to 1.
struct CellShares {
    Heap first = 0;
    std::vector<float> weights{};

    bool operator==(const CellShares&) const = default;
};

CellShares sharesOfPixel(CellSpan span, int pixel, int pixels)
{
    const double cellsPerPixel = span.length() / pixels;
    const double middle = span.placeAt((pixel + 0.5) / pixels);
    const HeapRange inView = span.cells();

    // Large cells get crisp edges: a pixel more or less in their width makes no pattern.
    constexpr double leastCrispPixels = 5;
    if (cellsPerPixel * leastCrispPixels <= 1) return {std::min(static_cast<Heap>(middle), inView.last), {1}};

    // Cutting small cells off at the pixel's edge would beat with any fine pattern, so their weight fades instead.
    const bool fades = cellsPerPixel > 1;
    const double reach = fades ? cellsPerPixel : cellsPerPixel / 2;
    const auto weightBelow = [&](Heap edge) {
        const double along = std::clamp((static_cast<double>(edge) - middle) / reach, -1.0, 1.0);
        return fades ? along - along * std::abs(along) / 2 : along;
    };
    const Heap first = std::max(static_cast<Heap>(std::floor(middle - reach)), inView.first);
    const Heap end = std::min(static_cast<Heap>(std::ceil(middle + reach)), inView.last + 1);
    const double total = weightBelow(end) - weightBelow(first);
    CellShares shares{first};
    for (Heap cell = first; cell < end; ++cell)
        shares.weights.push_back(static_cast<float>((weightBelow(cell + 1) - weightBelow(cell)) / total));
    return shares;
}

/// Gives the light of each cell.
class CellLights {
public:
    CellLights(const MapGrid& grid, const ColorScale& scale, const CellInks& inks)
        : grid_(grid),
          scale_(scale),
          isWhole_(traitsOf(grid.plan().shown).isWhole),
          hasStateInEachCell_(grid.plan().hasStateInEachCell())
    {
        for (std::size_t shade = 0; shade < shades_.size(); ++shade)
            shades_[shade] = lightOf(mapColorAt(static_cast<double>(shade) / (shades_.size() - 1)));
        for (const auto& [state, color] : inks) ofState_[static_cast<std::size_t>(state)] = lightOf(color);
        for (std::size_t number = 0; number < ofSmallNumber_.size(); ++number)
            ofSmallNumber_[number] = lightOfNumber(static_cast<double>(number));
    }

    /// Of the cells of `row` from `first` on.
    void read(Heap row, Heap first, std::span<Light> line) const
    {
        Source source = sourceOf(first, row);
        for (Heap column = first; column < first + std::ssize(line); ++column) {
            if (hasStateInEachCell_) source = sourceOf(column, row);
            Light& light = line[column - first];
            if (!hasNumber(source.state)) {
                light = ofState_[static_cast<std::size_t>(source.state)];
                continue;
            }
            const CellNumber number = grid_.numberAt(hasStateInEachCell_ ? source.column : column, source.row);
            const bool isListed = isWhole_ && number.whole < std::ssize(ofSmallNumber_);
            light = isListed ? ofSmallNumber_[number.whole] : lightOfNumber(number.asDouble(isWhole_));
            light.parts[3] = source.state == CellState::Observed ? 1 : 0;
        }
    }

private:
    struct Source {
        Heap column = 0;
        Heap row = 0;
        CellState state = CellState::Waiting;
    };

    const Light& lightOfNumber(double number) const
    {
        return shades_[static_cast<std::size_t>(scale_.placeOf(number) * (shades_.size() - 1))];
    }

    /// The cell itself, or the nearest one of an earlier pass.
    Source sourceOf(Heap column, Heap row) const
    {
        for (Heap stride = 1; stride < 2 * std::max(grid_.rows(), grid_.columns()); stride *= 2) {
            const Source source{column & -stride, row & -stride, grid_.stateAt(column & -stride, row & -stride)};
            if (source.state != CellState::Waiting || grid_.plan().kind() == MapKind::Board) return source;
        }
        return {};
    }

    const MapGrid& grid_;
    const ColorScale& scale_;
    bool isWhole_;
    bool hasStateInEachCell_;
    std::array<Light, 513> shades_;
    std::array<Light, 2048> ofSmallNumber_;
    std::array<Light, static_cast<std::size_t>(CellState::Failed) + 1> ofState_;
};

/// Paints rows of pixels one after another, and keeps what the next row can use again.
class PixelRowPainter {
public:
    PixelRowPainter(const CellLights& lights, HeapRange columns, std::span<const CellShares> across)
        : lights_(lights), columns_(columns), across_(across), mixed_(columns.size()), pixels_(across.size())
    {}

    void paint(const CellShares& rows, int y, int stripeSpacing, std::span<std::uint32_t> target)
    {
        if (rows != rows_) mix(rows);
        const Light stripes = lightOf(stripeColor);
        for (std::size_t x = 0; x < target.size(); ++x) {
            Light light = pixels_[x];
            if (light.parts[3] > 0 && 3 * ((static_cast<int>(x) + y) % stripeSpacing) < stripeSpacing) {
                const float cover = 0.5F * light.parts[3];
                light.add(pixels_[x], -cover);
                light.add(stripes, cover);
            }
            target[x] = pixelOf(light);
        }
    }

private:
    void mix(const CellShares& rows)
    {
        rows_ = rows;
        const Heap end = rows.first + std::ssize(rows.weights);
        std::erase_if(lines_, [&](const auto& line) { return line.first < rows.first || line.first >= end; });
        std::ranges::fill(mixed_, Light());
        for (Heap row = rows.first; row < end; ++row) {
            const auto [line, isNew] = lines_.try_emplace(row, mixed_.size());
            if (isNew) lights_.read(row, columns_.first, line->second);
            const float weight = rows.weights[row - rows.first];
            for (std::size_t at = 0; at < mixed_.size(); ++at) mixed_[at].add(line->second[at], weight);
        }
        for (std::size_t x = 0; x < pixels_.size(); ++x) {
            Light sum;
            const Light* cell = &mixed_[across_[x].first - columns_.first];
            for (const float weight : across_[x].weights) sum.add(*cell++, weight);
            pixels_[x] = sum;
        }
    }

    const CellLights& lights_;
    HeapRange columns_;
    std::span<const CellShares> across_;
    CellShares rows_;
    std::map<Heap, std::vector<Light>> lines_;
    std::vector<Light> mixed_;
    std::vector<Light> pixels_;
};

} // namespace

CellCensus censusOf(const MapGrid& grid, const MapBlock& block, const Progress& progress)
{
    const bool isWhole = traitsOf(grid.plan().shown).isWhole;
    const bool hasStateInEachCell = grid.plan().hasStateInEachCell();
    CellCensus census{std::numeric_limits<double>::max()};
    for (Heap row = block.rows.first; row <= block.rows.last; ++row) {
        progress.check();
        CellState state = CellState::Waiting;
        for (Heap column = block.columns.first; column <= block.columns.last; ++column) {
            if (hasStateInEachCell || column == block.columns.first) {
                state = grid.stateAt(column, row);
                census.states.insert(state);
            }
            if (!hasNumber(state)) continue;
            const double number = grid.numberAt(column, row).asDouble(isWhole);
            census.least = std::min(census.least, number);
            census.most = std::max(census.most, number);
        }
    }
    census.least = std::min(census.least, census.most);
    return census;
}

void paintCells(const MapGrid& grid, const MapWindow& window, const ColorScale& scale, const CellInks& inks,
                PixelRows target, const Progress& progress)
{
    const CellLights lights(grid, scale, inks);
    std::vector<CellShares> across(target.width);
    for (int x = 0; x < target.width; ++x) across[x] = sharesOfPixel(window.x, x, target.width);

    constexpr int rowsInBand = 64;
    const int height = static_cast<int>(std::ssize(target.pixels) / target.width);
    runInParallel((height + rowsInBand - 1) / rowsInBand, [&](std::size_t band) {
        PixelRowPainter painter(lights, window.x.cells(), across);
        const int top = static_cast<int>(band) * rowsInBand;
        for (int y = top; y < std::min(top + rowsInBand, height); ++y) {
            progress.check();
            painter.paint(sharesOfPixel(window.y, height - 1 - y, height), y, target.stripeSpacing,
                          target.pixels.subspan(static_cast<std::size_t>(y) * target.width, target.width));
        }
    });
}

} // namespace grundyscope
