#include "core/display/raster/axis_scale.h"

#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace grundyscope {
namespace {

/// How far before 1 a logarithmic axis puts 0, in decades: enough for a label at nine decades.
constexpr double zeroGap = 0.6;

using Numbers = std::vector<std::int64_t>;

constexpr std::int64_t mostTicks = 12;

std::string significantDigits(std::int64_t number)
{
    return std::string(trimmedEnd(std::to_string(std::abs(number)), "0"));
}

std::string asPowerOfTen(std::int64_t number)
{
    std::string factor = significantDigits(number);
    if (factor.size() > 1) factor.insert(1, ".");
    return (factor == "1" ? "10" : factor + "×10") + superscriptOf(std::to_string(std::abs(number)).size() - 1);
}

/// Powers of ten serve from `shortFrom` on, and only if they are short for every tick.
std::vector<Tick> labelled(const Numbers& numbers, std::int64_t shortFrom)
{
    const bool asPowers =
        !numbers.empty() && std::max(numbers.back(), -numbers.front()) >= shortFrom &&
        std::ranges::all_of(numbers, [](auto number) { return significantDigits(number).size() < 3; });
    std::vector<Tick> ticks;
    for (const std::int64_t number : numbers) {
        const std::int64_t size = std::abs(number);
        ticks.push_back(
            {number, (number < 0 ? "−" : "") + (asPowers && size >= 1000 ? asPowerOfTen(size) : withCommas(size))});
    }
    return ticks;
}

Numbers multiplesOf(std::int64_t step, HeapRange range)
{
    Numbers numbers;
    for (std::int64_t number = range.first / step * step; number <= range.last; number += step)
        if (range.contains(number)) numbers.push_back(number);
    return numbers;
}

/// 0, and each factor times each power of `base`, with either sign.
Numbers powersOf(std::int64_t base, const Numbers& factors, std::int64_t leastPower, HeapRange range)
{
    Numbers numbers{0};
    for (std::int64_t power = leastPower; power <= std::max(range.last, -range.first); power *= base)
        for (const std::int64_t factor : factors) numbers.insert(numbers.end(), {factor * power, -factor * power});
    std::erase_if(numbers, [&](std::int64_t number) { return !range.contains(number); });
    std::ranges::sort(numbers);
    return numbers;
}

/// From the most ticks to the fewest.
std::vector<std::vector<Tick>> choicesOfTicks(HeapRange range, bool logarithmic)
{
    std::vector<std::vector<Tick>> choices;
    const Heap farthest = std::max(range.last, -range.first), nearest = std::max<Heap>({range.first, -range.last, 1});
    if (logarithmic && farthest >= 10 * nearest) {
        choices.push_back(labelled(powersOf(10, {1, 2, 5}, 1, range), 100'000));
        for (const std::int64_t base : {10, 100, 1000, 100'000})
            for (const std::int64_t leastPower : {std::int64_t{1}, base})
                choices.push_back(labelled(powersOf(base, {1}, leastPower, range), 10'000));
        std::erase_if(choices, [](const auto& ticks) { return std::ssize(ticks) > mostTicks; });
        return choices;
    }
    for (std::int64_t power = 1; power <= range.size(); power *= 10)
        for (const std::int64_t step : {power, 2 * power, 5 * power})
            if (range.size() / step <= mostTicks) choices.push_back(labelled(multiplesOf(step, range), 2'000'000));
    return choices;
}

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

std::vector<Tick> ticksOf(const AxisScale& scale, const std::function<double(const std::string&)>& roomFor)
{
    const HeapRange range{static_cast<Heap>(std::ceil(scale.numberAt(0))),
                          static_cast<Heap>(std::floor(scale.numberAt(scale.length)))};
    const auto collide = [&](const Tick& left, const Tick& right) {
        const double distance = scale.positionOf(right.number) - scale.positionOf(left.number);
        return distance < (roomFor(left.label) + roomFor(right.label)) / 2;
    };

    std::vector<Tick> sparsest;
    for (std::vector<Tick>& ticks : choicesOfTicks(range, scale.logarithmic)) {
        if (ticks.empty()) continue;
        if (std::ranges::adjacent_find(ticks, collide) == ticks.end()) return std::move(ticks);
        sparsest = {ticks.back()};
    }
    return sparsest;
}

} // namespace grundyscope
