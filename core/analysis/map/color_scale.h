#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grundyscope {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// The color at a place from 0 to 1 on a scale that grows evenly lighter, from violet through green to yellow.
Rgb mapColorAt(double place);

/// A labelled place on an axis or a color bar.
struct MapTick {
    double place = 0;
    std::string label;
};

/// Where each number of a map stands on its color bar.
class ColorScale {
public:
    ColorScale() = default;

    /// Requires numbers from 0. With `least` above `most` the scale runs backwards, and has no ticks.
    ColorScale(double least, double most, bool isWhole, bool logarithmic);

    /// From 0 for the least to 1 for the most.
    double placeOf(double number) const;

    /// Round numbers whose places are at least `gap` apart.
    std::vector<MapTick> ticks(double gap) const;

private:
    double coordinateOf(double number) const;
    std::vector<MapTick> ticksAt(const std::vector<double>& numbers) const;

    double least_ = 0;
    double most_ = 0;
    bool isWhole_ = true;
    bool logarithmic_ = false;
    double shift_ = 0; ///< Added before the logarithm, so that 0 has a place.
    double origin_ = 0;
    double length_ = 0;
};

} // namespace grundyscope
