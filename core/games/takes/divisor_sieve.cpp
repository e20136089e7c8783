#include "core/games/takes/divisor_sieve.h"

#include <numeric>

namespace grundyscope {

bool allowsOnlyDivisors(const TakeFormula& condition)
{
    using formulas::Operation;
    const std::vector<formulas::Node>& nodes = condition.expression.nodes;
    const auto isZero = [&](std::size_t index) { return isNumber(nodes[index], 0); };
    const auto isRemainder = [&](std::size_t index) {
        const formulas::Node& node = nodes[index];
        return node.operation == Operation::Modulo && nodes[node.operands[0]].operation == Operation::Variable &&
               nodes[node.operands[1]].letter == takeLetter;
    };

    // For each node: where the take is no divisor, is it sure to be 0, or sure to be 1?
    std::vector<bool> isFalse;
    std::vector<bool> isTrue;
    for (const formulas::Node& node : nodes) {
        const std::vector<formulas::NodeIndex>& parts = node.operands;
        const auto comparesToZero = [&](auto holds) {
            return node.operation == Operation::Equal &&
                   ((holds(parts[0]) && isZero(parts[1])) || (holds(parts[1]) && isZero(parts[0])));
        };
        const bool isOpposite = node.operation == Operation::Subtract &&
                                nodes[parts[0]].operation == Operation::Number && nodes[parts[0]].number == 1;
        const bool isChoice = node.operation == Operation::If;
        isTrue.push_back(comparesToZero([&](std::size_t part) { return bool(isFalse[part]); }));
        isFalse.push_back(isZero(isFalse.size()) || comparesToZero(isRemainder) || (isOpposite && isTrue[parts[1]]) ||
                          (isChoice && isFalse[parts[2]] && (isFalse[parts[0]] || isFalse[parts[1]])));
    }
    return isFalse.back();
}

void DivisorSieve::read(Heap heap, HeapRange window, TakeRuns& runs)
{
    if (!segment_.contains(heap)) sieveFrom(heap);
    const Heap index = heap - segment_.first;
    runs.clear();
    for (const Heap take : std::span(takes_.data() + (index > 0 ? ends_[index - 1] : 0), takes_.data() + ends_[index]))
        if (window.contains(take)) runs.emplace_back() = {take, take};
}

/// Calls visit(place in the segment, take), for each heap in the order of its takes.
template <class Visit> void DivisorSieve::forEachTakeInSegment(Visit visit) const
{
    const auto along = [&](const TakeRuns& runs, Heap divisor, bool isLarge) {
        const HeapRange within{(segment_.first + divisor - 1) / divisor, segment_.last / divisor};
        auto run = std::ranges::lower_bound(runs, within.first, {}, &HeapRange::last);
        for (; run != runs.end() && run->first <= within.last; ++run)
            for (Heap x = std::max(run->first, within.first), last = std::min(run->last, within.last); x <= last; ++x)
                visit(divisor * x - segment_.first, isLarge ? x : divisor);
    };
    for (Heap divisor = 1; divisor <= std::ssize(multiples_); ++divisor)
        along(multiples_[divisor - 1].ofSmall, divisor, false);
    for (Heap divisor = std::ssize(multiples_); divisor >= 1; --divisor)
        along(multiples_[divisor - 1].ofLarge, divisor, true);
}

void DivisorSieve::sieveFrom(Heap first)
{
    constexpr Heap heapsInSegment = 1 << 14;
    segment_ = {first, std::min(lastHeap_, first + heapsInSegment - 1)};
    for (Heap divisor = std::ssize(multiples_) + 1; divisor * divisor <= segment_.last; ++divisor) {
        Multiples& multiples = multiples_.emplace_back();
        const auto find = [&](Coordinate take, Heap firstFactor, TakeRuns& runs) {
            LineEvaluator(condition_, {{divisor, 0}, take}, Reading::Floor, progress_)
                .appendWhereTrue({firstFactor, lastHeap_ / divisor}, runs);
        };
        find(Coordinate::fixedAt(divisor), divisor, multiples.ofSmall);
        find(Coordinate::rising(), divisor + 1, multiples.ofLarge);
    }

    ends_.assign(segment_.size() + 1, 0);
    forEachTakeInSegment([&](Heap place, Heap) { ++ends_[place + 1]; });
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    takes_.resize(ends_.back());
    forEachTakeInSegment([&](Heap place, Heap take) { takes_[ends_[place]++] = static_cast<std::int32_t>(take); });
}

} // namespace grundyscope
