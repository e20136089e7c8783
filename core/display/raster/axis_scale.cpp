#include "core/display/raster/axis_scale.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace grundyscope {
namespace {

/// How far before 1 a logarithmic axis puts 0, in decades: enough for a label at nine decades.
constexpr double zeroGap = 0.6;

} // namespace

void Extent::add(const Extent& other)
{
    if (other.empty()) return;
    *this = empty() ? other : Extent{std::min(least, other.least), std::max(most, other.most)};
}

Stretch Stretch::repeated(double times) const
{
    return {std::pow(factor, times), shift * times};
}

AxisScale AxisScale::showing(Extent extent, bool logarithmic, double length, double margin)
{
    if (extent.empty()) extent = {0, 1};
    AxisScale scale{logarithmic, 0, 1, length};
    const double spare = extent.least == extent.most ? 0.5 : 0;
    scale.lower = scale.coordinateOf(extent.least - spare);
    scale.upper = scale.coordinateOf(extent.most + spare);

    margin = std::min(margin, length / 4);
    const double padding = (scale.upper - scale.lower) * margin / (length - 2 * margin);
    scale.lower -= padding;
    scale.upper += padding;
    return scale;
}

double AxisScale::coordinateOf(double number) const
{
    if (!logarithmic) return number;
    number = stretch(number);
    if (number >= 1) return std::log10(number);
    return number > -1 ? (number - 1) * zeroGap : -2 * zeroGap - std::log10(-number);
}

double AxisScale::numberAt(double position) const
{
    const double coordinate = lower + position / pixelsPerCoordinate();
    if (!logarithmic) return coordinate;
    const double number = coordinate >= 0             ? std::pow(10, coordinate)
                          : coordinate > -2 * zeroGap ? coordinate / zeroGap + 1
                                                      : -std::pow(10, -2 * zeroGap - coordinate);
    return (number - stretch.shift) / stretch.factor;
}

AxisScale AxisScale::between(double from, double to, double pixels) const
{
    return {logarithmic, lower + from / pixelsPerCoordinate(), lower + to / pixelsPerCoordinate(), pixels, stretch};
}

AxisScale AxisScale::stretched(Stretch by) const
{
    if (logarithmic) return {true, lower, upper, length, {stretch.factor * by.factor, stretch(by.shift)}};
    return {false, (lower - by.shift) / by.factor, (upper - by.shift) / by.factor, length};
}

std::vector<Heap> AxisScale::pixelStarts(HeapRange numbers) const
{
    std::vector<Heap> starts;
    Heap start = numbers.first;
    for (int pixel = 0; pixel <= static_cast<int>(length); ++pixel) {
        const auto rest = std::views::iota(start, std::max(start, numbers.last + 1));
        const auto isBefore = [&](Heap number) { return positionOf(static_cast<double>(number)) < pixel; };
        start += std::ranges::partition_point(rest, isBefore) - rest.begin();
        starts.push_back(start);
    }
    return starts;
}

} // namespace grundyscope
