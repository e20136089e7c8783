#include "core/sequence/patterns/periodic_heaps.h"

#include "core/base/whole_number.h"
#include "core/sequence/patterns/term_cursor.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

namespace grundyscope {
namespace {

using ValueOfHeap = std::function<Nimber(Heap)>;

std::vector<Heap> heapsWithNewValues(const Period& period, const ValueOfHeap& valueOf, Heap count,
                                     const Progress& progress)
{
    std::vector<Heap> heaps;
    std::set<Nimber> seen;
    for (Heap heap = 0; std::ssize(heaps) < count && (period.saltus > 0 || heap < period.start + period.length);
         ++heap) {
        reportSeldom(progress, heap, 0);
        if (seen.insert(valueOf(heap)).second) heaps.push_back(heap);
    }
    return heaps;
}

} // namespace

std::vector<Heap> heapsWithValue(const Period& period, const ValueOfHeap& valueOf, Nimber value, Heap count,
                                 const Progress& progress)
{
    std::vector<Heap> heaps;
    for (Heap heap = 0; heap < period.start + period.length; ++heap) {
        reportSeldom(progress, heap, period.start + period.length);
        const Nimber lacking = value - valueOf(heap);
        if (lacking == 0)
            heaps.push_back(heap);
        else if (heap >= period.start && period.saltus > 0 && lacking > 0 && lacking % period.saltus == 0 &&
                 lacking / period.saltus <= (std::numeric_limits<Heap>::max() - heap) / period.length)
            heaps.push_back(heap + lacking / period.saltus * period.length);
    }
    std::ranges::sort(heaps);

    const auto returning = period.saltus == 0 ? heaps.end() - std::ranges::lower_bound(heaps, period.start) : 0;
    while (returning > 0 && std::ssize(heaps) < count) heaps.push_back(heaps.end()[-returning] + period.length);
    return heaps;
}

std::vector<std::string> heapsOfPeriod(const Period& period, const ValueOfHeap& valueOf, std::optional<Nimber> value,
                                       Heap count, const Progress& progress)
{
    const std::vector<Heap> heaps = value ? heapsWithValue(period, valueOf, *value, count, progress)
                                          : heapsWithNewValues(period, valueOf, count, progress);
    if (std::ssize(heaps) < count) throw noMoreHeaps(value, std::ssize(heaps));

    std::vector<std::string> digits;
    for (const Heap heap : std::span(heaps).first(count)) digits.push_back(std::to_string(heap));
    return digits;
}

InputError noMoreHeaps(std::optional<Nimber> value, Heap found)
{
    const std::string fact = !value       ? "this game has only " + counted(found, "value")
                             : found == 0 ? fmt::format("no heap has the value {}", *value)
                                          : fmt::format("only {} {} the value {}", counted(found, "heap"),
                                                        found == 1 ? "has" : "have", *value);
    return InputError(fact + ", as the proved period shows");
}

} // namespace grundyscope
