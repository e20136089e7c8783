#include "core/analysis/map/color_scale.h"

#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace grundyscope {
namespace {

/// Each factor times each power of `base` from `first` on, up to `most`.
std::vector<double> roundNumbers(double first, double base, const std::vector<double>& factors, double most)
{
    std::vector<double> numbers;
    for (int exponent = 0; first * std::pow(base, exponent) <= most; ++exponent)
        for (const double factor : factors) numbers.push_back(factor * first * std::pow(base, exponent));
    return numbers;
}

bool standApart(const std::vector<MapTick>& ticks, double gap)
{
    const auto collide = [gap](const MapTick& one, const MapTick& next) { return next.place - one.place < gap; };
    return std::ranges::adjacent_find(ticks, collide) == ticks.end();
}

} // namespace

Rgb mapColorAt(double place)
{
    // Nine even stops of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0).
    static constexpr std::array<Rgb, 9> stops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                              0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    const double along = std::clamp(place, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    Rgb color = 0;
    for (const int shift : {0, 8, 16}) {
        const double channel = std::lerp(stops[below] >> shift & 0xff, stops[below + 1] >> shift & 0xff,
                                         along - static_cast<double>(below));
        color |= static_cast<Rgb>(std::lround(channel)) << shift;
    }
    return color;
}

ColorScale::ColorScale(double least, double most, bool isWhole, bool logarithmic)
    : least_(least),
      most_(most),
      isWhole_(isWhole),
      logarithmic_(logarithmic),
      shift_(least > 0 ? 0 : (isWhole ? 1 : 0.01)),
      origin_(coordinateOf(least)),
      length_(coordinateOf(most) - origin_)
{}

double ColorScale::coordinateOf(double number) const
{
    return logarithmic_ ? std::log(number + shift_) : number;
}

double ColorScale::placeOf(double number) const
{
    return length_ != 0 ? std::clamp((coordinateOf(number) - origin_) / length_, 0.0, 1.0) : 0.5;
}

std::vector<MapTick> ColorScale::ticksAt(const std::vector<double>& numbers) const
{
    constexpr double firstLong = 1e7;
    constexpr double rounding = 1e-12;
    std::vector<MapTick> ticks;
    for (const double number : numbers) {
        if (number < least_ * (1 - rounding) || number > most_ * (1 + rounding)) continue;
        const bool isInFull = isWhole_ && (number < firstLong || most_ < 2 * least_) && number < 0x1p53;
        ticks.push_back({placeOf(number), isInFull ? withCommas(std::llround(number)) : fmt::format("{:.6g}", number)});
    }
    return ticks;
}

std::vector<MapTick> ColorScale::ticks(double gap) const
{
    if (length_ <= 0) return ticksAt({least_});
    if (logarithmic_ && most_ >= 8 * (least_ + shift_)) {
        const std::vector<std::pair<double, std::vector<double>>> ladders{{10, {1, 2, 5}}, {10, {1}}, {1000, {1}}};
        for (const auto& [base, factors] : ladders) {
            std::vector<double> numbers = roundNumbers(isWhole_ ? 1 : 0.01, base, factors, most_);
            numbers.insert(numbers.begin(), 0);
            std::vector<MapTick> found = ticksAt(numbers);
            if (found.size() > 2 && found[1].place - found[0].place < gap) found.erase(found.begin() + 1);
            if (found.size() > 1 && standApart(found, gap)) return found;
        }
    }

    const double range = most_ - least_;
    const double finest = std::pow(10, std::floor(std::log10(range / 10)));
    for (const double step : roundNumbers(isWhole_ ? std::max(finest, 1.0) : finest, 10, {1, 2, 5}, range)) {
        std::vector<double> numbers;
        for (int count = 0; count <= range / step + 1; ++count)
            numbers.push_back((std::floor(least_ / step) + count) * step);
        if (std::vector<MapTick> found = ticksAt(numbers); found.size() > 1 && standApart(found, gap)) return found;
    }
    return ticksAt({least_, most_});
}

} // namespace grundyscope
