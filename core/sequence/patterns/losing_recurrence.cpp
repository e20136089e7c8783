#include "core/sequence/patterns/losing_recurrence.h"

#include "core/base/wide_heap.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {
namespace {

WideHeap nextLosingHeap(const LosingRecurrence& recurrence, Heap earlier, Heap last)
{
    return WideHeap{recurrence.last} * last + WideHeap{recurrence.earlier} * earlier + recurrence.added;
}

/// The gaps between the heaps obey the recurrence without its constant, which gives the factors by Cramer's rule.
std::optional<LosingRecurrence> fitLosingRecurrence(std::span<const Heap> heaps, Heap from, Heap order)
{
    constexpr Heap largestFactor = 1000;
    const auto gap = [&](Heap index) { return WideHeap{heaps[from + index + 1] - heaps[from + index]}; };
    const WideHeap divisor = order == 1 ? gap(0) : gap(1) * gap(1) - gap(0) * gap(2);
    const WideHeap last = order == 1 ? gap(1) : gap(1) * gap(2) - gap(0) * gap(3);
    const WideHeap earlier = order == 1 ? 0 : gap(1) * gap(3) - gap(2) * gap(2);
    const auto isFactor = [&](WideHeap dividend) {
        return dividend % divisor == 0 && dividend / divisor <= largestFactor && dividend / divisor >= -largestFactor;
    };
    if (divisor == 0 || !isFactor(last) || !isFactor(earlier) || (order == 2 && earlier == 0)) return std::nullopt;

    LosingRecurrence fitted{static_cast<Heap>(last / divisor), static_cast<Heap>(earlier / divisor), 0, from};
    fitted.added =
        static_cast<Heap>(heaps[from + order] - nextLosingHeap(fitted, heaps[from], heaps[from + order - 1]));
    for (Heap index = from + order; index < std::ssize(heaps); ++index)
        if (nextLosingHeap(fitted, heaps[index - order], heaps[index - 1]) != heaps[index]) return std::nullopt;
    return fitted;
}

} // namespace

double LosingRecurrence::growth() const
{
    const auto sum = static_cast<double>(last);
    return (sum + std::sqrt(sum * sum + 4 * static_cast<double>(earlier))) / 2;
}

std::string LosingRecurrence::condition() const
{
    std::string sum;
    const auto append = [&sum](Heap factor, std::string_view term) {
        if (factor == 0) return;
        if (!sum.empty() || factor < 0) sum += factor < 0 ? " - " : " + ";
        if (term.empty() || std::abs(factor) != 1)
            sum += fmt::format("{}{}", std::abs(factor), term.empty() ? "" : "*");
        sum += term;
    };
    append(last, order() == 1 ? "zeros(n)" : "zeros(n+1)");
    append(earlier, "zeros(n)");
    append(added, "");
    return fmt::format("zeros(n+{}) = {}{}", order(), sum, from == 0 ? "" : fmt::format(" for n >= {}", from));
}

std::optional<LosingRecurrence> guessLosingRecurrence(std::span<const Heap> heaps, Heap leastConfirmed)
{
    for (const Heap order : {1, 2})
        for (Heap from = 0; from + 2 * order + 1 + std::max(leastConfirmed, from) <= std::ssize(heaps); ++from)
            if (const auto fitted = fitLosingRecurrence(heaps, from, order)) return fitted;
    return std::nullopt;
}

bool givesLosingHeaps(const LosingRecurrence& recurrence, const Series& g, const Progress& progress)
{
    Heap count = 0;
    Heap earlier = 0;
    Heap last = 0;
    bool holds = true;
    forEachBlock(g, g.indices(), progress, [&](Heap first, std::span<const Term> values) {
        if (!holds || std::ranges::count(values, 0U) == 0) return;
        for (Heap heap = first; heap < first + std::ssize(values); ++heap) {
            if (values[heap - first] != 0) continue;
            if (count >= recurrence.from + recurrence.order() && nextLosingHeap(recurrence, earlier, last) != heap)
                holds = false;
            ++count;
            earlier = std::exchange(last, heap);
        }
    });
    return holds && nextLosingHeap(recurrence, earlier, last) >= g.size();
}

} // namespace grundyscope
