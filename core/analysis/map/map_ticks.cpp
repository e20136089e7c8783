#include "core/analysis/map/map_ticks.h"

#include "core/base/whole_number.h"
#include "core/formula/plain_number.h"

#include <charconv>

namespace grundyscope {
namespace {

/// How many steps the first value lies above 0. It is 0 if that is not whole, and for a list.
Heap stepsToFirst(const MapAxis& axis)
{
    if (axis.swept == nullptr) return axis.numbers.first;
    if (!axis.swept->step) return 0;
    const mpq_class steps = requirePlainNumber(axis.valueAt(0)) / requirePlainNumber(*axis.swept->step);
    constexpr long roundest = 10'000; // No stride is longer.
    return steps.get_den() == 1 ? mpz_class(steps.get_num() % roundest).get_si() : 0;
}

} // namespace

std::string labelOf(const MapAxis& axis, Heap index)
{
    const std::string value = axis.valueAt(index);
    const bool isNegative = value.starts_with('-');
    const std::string_view size = std::string_view(value).substr(isNegative ? 1 : 0);
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(size.begin(), size.end(), whole);
    return (isNegative ? "−" : "") +
           (error == std::errc() && end == size.end() ? withCommas(whole) : std::string(size));
}

std::vector<MapTick> ticksOf(const MapAxis& axis, CellSpan span, double length,
                             const std::function<double(const std::string&)>& roomFor)
{
    const HeapRange cells = span.cells();
    const Heap offset = stepsToFirst(axis);
    std::vector<MapTick> ticks;
    const auto tryStride = [&](Heap stride) {
        ticks.clear();
        for (Heap index = cells.first; index <= cells.last; ++index) {
            const double place = span.partAt(static_cast<double>(index) + 0.5);
            if ((index + offset) % stride != 0 || place < 0 || place > 1) continue;
            MapTick tick{place, labelOf(axis, index)};
            if (!ticks.empty() &&
                (place - ticks.back().place) * length < (roomFor(tick.label) + roomFor(ticks.back().label)) / 2)
                return false;
            ticks.push_back(std::move(tick));
        }
        return true;
    };
    for (Heap power = 1; power <= 10'000; power *= 10)
        for (const Heap factor : {1, 2, 5})
            if (tryStride(factor * power)) return ticks;
    return ticks;
}

} // namespace grundyscope
