#include "core/display/view/view_range.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace grundyscope {
namespace {

Heap heapNearest(double number, Heap lastHeap)
{
    return std::llround(std::clamp(number, 0.0, static_cast<double>(lastHeap)));
}

} // namespace

HeapRange rangeWithin(const std::optional<HeapRange>& wanted, Heap lastHeap, HeapRange whole)
{
    if (!wanted) return whole;
    const HeapRange within{std::max<Heap>(wanted->first, 0), std::min(wanted->last, lastHeap)};
    return within.empty() ? whole : within;
}

HeapRange parseHeapRange(std::string_view text, Heap lastHeap)
{
    std::string_view first = text, last = text;
    for (const std::string_view separator : {":", "..", "…", "–", " to "}) {
        const std::size_t at = text.find(separator);
        if (at == std::string_view::npos) continue;
        first = text.substr(0, at);
        last = text.substr(at + separator.size());
        break;
    }
    const auto parseEnd = [](std::string_view end, std::string_view name, Heap ifBlank) {
        return trimmed(end).empty() ? ifBlank : parseWholeNumber(end, name, 0, std::numeric_limits<Heap>::max());
    };
    const HeapRange range{parseEnd(first, "the start of a range A:B", 0),
                          parseEnd(last, "the end of a range A:B", std::numeric_limits<Heap>::max())};

    if (range.empty()) throw InputError(fmt::format("the range {} is empty: put the smaller end first", quote(text)));
    if (range.first > lastHeap)
        throw InputError(fmt::format("the range {} is empty: N is only {}", quote(text), withCommas(lastHeap)));
    return {range.first, std::min(range.last, lastHeap)};
}

HeapRange HeapAxis::zoomed(HeapRange range, double anchor, double factor) const
{
    const AxisScale scale = scaleOf(range);
    const double fixed = std::clamp(scale.positionOf(anchor), 0.0, 1.0);
    // What would pass one end of the axis is gained at the other.
    const double from =
        std::max(std::min(fixed - fixed * factor, scale.positionOf(lastHeap) - factor), scale.positionOf(0));
    HeapRange result{heapNearest(scale.numberAt(from), lastHeap), heapNearest(scale.numberAt(from + factor), lastHeap)};

    if (factor > 1 && (result.size() <= range.size() || range.size() == 1))
        return {std::max<Heap>(range.first - 1, 0), std::min(range.last + 1, lastHeap)};
    if (factor < 1 && result.size() >= range.size()) {
        result = range;
        if (range.size() > 1) fixed > 0.5 ? ++result.first : --result.last;
    }
    return result;
}

HeapRange HeapAxis::panned(HeapRange range, double widths) const
{
    const AxisScale scale = scaleOf(range);
    if (!logarithmic || range.size() == 1) {
        const Heap width = range.last - range.first;
        const Heap first = heapNearest(range.first + widths * std::max<Heap>(width, 1), lastHeap - width);
        return {first, first + width};
    }
    widths = std::clamp(widths, scale.positionOf(0), std::max(0.0, scale.positionOf(lastHeap) - 1));
    return {heapNearest(scale.numberAt(widths), lastHeap), heapNearest(scale.numberAt(widths + 1), lastHeap)};
}

HeapRange HeapAxis::revealing(HeapRange range, Heap heap) const
{
    if (range.contains(heap)) return range;
    const Heap width = range.last - range.first;
    const Heap first = std::clamp<Heap>(heap - width / 2, 0, lastHeap - width);
    return {first, first + width};
}

HeapRange HeapAxis::showing(HeapRange range, HeapRange heaps) const
{
    if (heaps.empty() || heaps.first > lastHeap) return range;
    constexpr Heap fewestHeaps = 64, timesAsFar = 5;
    const Heap enough = std::max(fewestHeaps, timesAsFar * heaps.last);
    const bool isSmudge = !logarithmic && range.first <= heaps.first && range.last > 2 * enough;
    return isSmudge ? HeapRange{range.first, enough} : revealing(range, heaps.first);
}

ValueRange parseValueRange(std::string_view text)
{
    const auto endIn = [](std::string_view end) -> std::optional<Heap> {
        end = trimmedStart(end);
        if (end.empty()) return std::nullopt;
        const bool isNegative = end.starts_with('-');
        const Heap size =
            parseWholeNumber(end.substr(isNegative ? 1 : 0), "an end of the value range", 0, ValueRange::farthest - 1);
        return isNegative ? -size : size;
    };
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos && endIn(text))
        throw InputError("a value range is two numbers with a colon, as in 0:12, not " + quote(text));
    if (colon == std::string_view::npos) return {};
    const ValueRange range{endIn(text.substr(0, colon)), endIn(text.substr(colon + 1))};
    if (range.least && range.most && *range.least >= *range.most)
        throw InputError("the value range " + quote(text) + " is empty: write the smaller end first");
    return range;
}

std::string describe(const ValueRange& range)
{
    const auto endText = [](std::optional<Heap> end) { return end ? std::to_string(*end) : ""; };
    return range == ValueRange() ? "" : endText(range.least) + ":" + endText(range.most);
}

} // namespace grundyscope
