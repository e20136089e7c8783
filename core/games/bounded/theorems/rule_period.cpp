#include "core/games/bounded/theorems/rule_period.h"

#include "core/formula/exact/big_whole.h"
#include "core/games/bounded/theorems/rule_class.h"
#include "core/games/digit_list.h"
#include "core/grundy/period_proof.h"
#include "core/rules/bound_reader.h"
#include "core/sequence/patterns/periodic_heaps.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace grundyscope {
namespace {

/// Keeps the sum of two such numbers within a Heap.
constexpr Heap largestInClosedForm = Heap{1} << 61;

/// c, if the bound is n − c.
std::optional<Heap> gapBelowHeap(const Shape& shape)
{
    if (!shape.linear || shape.linear->slope != shape.linear->divisor) return std::nullopt;
    const Shape::Linear::Offset gap = (shape.linear->divisor - 1 - shape.linear->offset) / shape.linear->divisor;
    return shape.linear->offset < shape.linear->divisor && gap < largestInClosedForm
               ? std::optional(static_cast<Heap>(gap))
               : std::nullopt;
}

/// Takes of a to b.
RulePeriod repeatingStairs(Bounds takes)
{
    const Heap length = takes.min + takes.max;
    const std::string remainder = fmt::format("n mod {}", length);
    return {{length, 0, 0, Certainty::Proved},
            [=](Heap heap) { return heap % length / takes.min; },
            takes.min == 1 ? remainder : fmt::format("floor(({}) / {})", remainder, takes.min)};
}

/// Takes of `least` to n − gap.
RulePeriod endlessStairs(Heap least, Heap gap)
{
    std::string form = gap == 0 ? "n" : fmt::format("n - {}", gap);
    if (least > 1) form = fmt::format("floor({} / {})", gap == 0 ? form : "(" + form + ")", least);
    return {{least, gap, 1, Certainty::Proved},
            [=](Heap heap) { return std::max<Heap>(0, heap - gap) / least; },
            gap == 0 ? form : "max(0, " + form + ")"};
}

/// Takes of n − gap to n.
RulePeriod levelStairs(Heap gap)
{
    return {{1, gap + 1, 0, Certainty::Proved},
            [=](Heap heap) { return std::min(heap, gap + 1); },
            fmt::format("min(n, {})", gap + 1)};
}

std::optional<RulePeriod> periodInClosedForm(const Rule& rule)
{
    if (const auto takes = constantBounds(rule)) return repeatingStairs(*takes);
    if (!rule.edits().empty()) return std::nullopt;

    const Shape min = rule.shape(Bound::Min);
    const Shape max = rule.shape(Bound::Max);
    const std::optional<Heap> gap = max.atLeastHeap ? 0 : gapBelowHeap(max);
    if (!gap) return std::nullopt;
    if (minIsAlwaysOne(rule)) return endlessStairs(1, *gap);
    if (const auto least = constantOf(min); least && *least < largestInClosedForm) return endlessStairs(*least, *gap);
    if (const auto minGap = gapBelowHeap(min); minGap && *gap == 0) return levelStairs(*minGap);
    return std::nullopt;
}

/// The least heap with at least this value, if there is one. A closed form never falls before its first period ends,
/// and a period can be far too long to go through.
std::optional<mpz_class> firstHeapFrom(Nimber value, const RulePeriod& stairs)
{
    const auto [length, start, saltus, certainty] = stairs.period;
    if (saltus > 0) return value == 0 ? mpz_class(0) : mpz_class(bigOf(start) + bigOf(value) * bigOf(length));

    if (stairs.valueOf(start + length - 1) < value) return std::nullopt;
    const auto isLower = [&](Heap heap) { return stairs.valueOf(heap) < value; };
    return bigOf(*std::ranges::partition_point(std::views::iota(Heap{0}, start + length), isLower));
}

std::vector<std::string> heapsOfStairs(const RulePeriod& stairs, std::optional<Nimber> value, Heap count,
                                       const Progress& progress)
{
    const Period& period = stairs.period;
    std::vector<std::string> heaps;
    while (!value && std::ssize(heaps) < count) {
        progress.check();
        const std::optional<mpz_class> first = firstHeapFrom(std::ssize(heaps), stairs);
        if (!first) throw noMoreHeaps(value, std::ssize(heaps));
        appendDigits(heaps, *first);
    }
    if (!value) return heaps;

    const std::optional<mpz_class> first = firstHeapFrom(*value, stairs);
    if (!first) throw noMoreHeaps(value, 0);
    const mpz_class end = firstHeapFrom(*value + 1, stairs).value_or(bigOf(period.start + period.length));
    const bool returns = period.saltus == 0 && *first >= bigOf(period.start);
    for (mpz_class shift = 0; std::ssize(heaps) < count; shift += bigOf(period.length)) {
        if (shift > 0 && !returns) throw noMoreHeaps(value, std::ssize(heaps));
        for (mpz_class heap = *first; heap < end && std::ssize(heaps) < count; ++heap)
            appendDigits(heaps, heap + shift);
    }
    return heaps;
}

} // namespace

std::optional<RulePeriod> rulePeriodOf(const Rule& rule, Heap terms, const Progress& progress)
{
    if (auto closed = periodInClosedForm(rule)) return closed;

    // A proof keeps terms of its own, so it may look past a small N, but not as far as a huge one.
    constexpr Heap fewestHeaps = Heap{1} << 20;
    constexpr Heap mostHeaps = Heap{1} << 26;
    const auto proved = provePeriodOfBounds(rule, std::clamp(terms, fewestHeaps, mostHeaps), progress.quiet());
    if (!proved) return std::nullopt;
    return RulePeriod{*proved, proved->asFunction(), {}, proved->certificate};
}

std::optional<std::vector<std::string>> heapsOfPeriodicRule(const Rule& rule, std::optional<Nimber> value, Heap count,
                                                            const Progress& progress)
{
    const std::optional<RulePeriod> proved = rulePeriodOf(rule, 0, progress);
    if (!proved) return std::nullopt;
    return proved->closedForm.empty() ? heapsOfPeriod(proved->period, proved->valueOf, value, count, progress)
                                      : heapsOfStairs(*proved, value, count, progress);
}

} // namespace grundyscope
