#include "core/sequence/patterns/fractal_scale.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace grundyscope {

std::string roundedFactor(double excess)
{
    if (excess < 1e-10) return fmt::format("1 + {:.2e}", excess);
    if (excess > 1e9) return fmt::format("{:.2e}", excess);
    const double zerosAfterPoint = std::floor(-std::log10(excess));
    return fmt::format("{:.{}f}", 1 + excess, zerosAfterPoint < 1 ? 2 : static_cast<int>(zerosAfterPoint) + 3);
}

std::string roundedSlope(double slope, double rest, int digits)
{
    if (rest < 1e-10) return fmt::format("≈1 - {:.2e}", rest);
    return fmt::format("≈{:.{}g}", slope, std::max(digits, 3 + static_cast<int>(-std::log10(rest))));
}

Sentence describe(const FractalScale& scale)
{
    const Sentence factor = mathOf(scale.label);
    const bool isSum =
        std::ranges::any_of(factor.parts, [](const Sentence& part) { return part.text.starts_with(' '); });
    const bool isRounded = scale.label.find('.') != std::string::npos;
    return (isRounded ? "about " : "") + say(isSum ? "$×({})$" : "$×{}$", factor);
}

std::string timesFactor(const FractalScale& scale)
{
    return describe(scale).plain();
}

FractalScale scaleOfFraction(Heap numerator, Heap denominator)
{
    const Heap common = std::gcd(numerator, denominator);
    const double factor = static_cast<double>(numerator) / static_cast<double>(denominator);
    std::string label = std::to_string(numerator / common);
    if (denominator != common) label += "/" + std::to_string(denominator / common);

    constexpr std::size_t longestFraction = 11;
    const double excess = static_cast<double>(numerator - denominator) / static_cast<double>(denominator);
    const bool digitsSayMore = label.size() > longestFraction && excess > 1e-10 && denominator != common;
    return {.factor = factor, .label = digitsSayMore ? roundedFactor(excess) : label};
}

} // namespace grundyscope
