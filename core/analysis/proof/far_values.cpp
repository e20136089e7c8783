#include "core/analysis/proof/far_values.h"

#include "core/analysis/proof/evaluation.h"
#include "core/formula/exact/big_whole.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

OutOfReach tooFar()
{
    return OutOfReach("its heaps are too large to work out");
}

} // namespace

FarValues::FarValues(const Results& results, Effort& effort)
    : results_(results), effort_(effort), stated_(statedGameOf(results, effort.progress()))
{
    // Under a min and a max alone a term costs nanoseconds. Elsewhere the cost may grow with the square of N.
    const Heap affordable = stated_.game->offers().allowsAllWithinBounds ? 1 << 21 : 1 << 11;
    constexpr Heap mostKept = 1 << 22;
    largestOpening_ = std::clamp(results.lastHeap(), affordable, mostKept);
    if (stated_.lastHeap) largestOpening_ = std::min(largestOpening_, *stated_.lastHeap);
}

std::span<const Heap> FarValues::opening(Heap lastHeap)
{
    if (lastHeap < std::ssize(values_)) return std::span(values_).first(lastHeap + 1);
    if (lastHeap > largestOpening_) throw tooFar();
    constexpr Heap fewest = 1023;
    const Heap wanted = lastHeap;
    lastHeap = std::min(std::max<Heap>({wanted, 4 * std::ssize(values_), fewest}), largestOpening_);
    SeriesPointer g = results_.g();
    try {
        if (lastHeap > results_.lastHeap()) g = stated_.game->values(lastHeap, effort_.progress()).terms;
    } catch (const InputError&) { // The rule has no meaning at some heap beyond N.
        largestOpening_ = std::min(results_.lastHeap(), largestOpening_);
        return opening(wanted);
    }
    std::vector<Heap> counts;
    for (std::vector<Heap>* list : {&values_, &generations_, &firstHeaps_}) list->clear();
    losingHeaps_.clear();
    laterFirstHeaps_.clear();
    forEachBlock(*g, {0, lastHeap}, effort_.progress(), [&](Heap heap, std::span<const Term> values) {
        for (const Heap value : values) {
            if (value >= std::ssize(counts)) {
                counts.resize(value + 1);
                firstHeaps_.resize(value + 1, -1);
            }
            if (counts[value] == 0) firstHeaps_[value] = heap;
            if (value == 0) losingHeaps_.push_back(bigOf(heap));
            values_.push_back(value);
            generations_.push_back(counts[value]++);
            ++heap;
        }
    });
    return std::span(values_).first(wanted + 1);
}

void FarValues::growOpening()
{
    opening(std::ssize(values_));
}

mpz_class FarValues::at(Kind kind, const mpz_class& x)
{
    if (x < 0) throw OutOfReach("a heap is negative");
    if (const auto cycle = cycles.find(kind); cycle != cycles.end()) {
        const auto& [start, length, gain, citation] = cycle->second;
        if (const mpz_class periods = (x - start) / length; periods > 0)
            return at(kind, x - periods * length) + periods * gain;
    }
    switch (kind) {
    case Kind::G: return valueOf(x);
    case Kind::Generation: return placeOf(x).generation;
    case Kind::Zeros: return losingHeap(x);
    case Kind::First: return firstHeapOf(x);
    default: return boundAt(kind == Kind::Min ? Bound::Min : Bound::Max, x);
    }
}

mpz_class FarValues::valueOf(const mpz_class& heap)
{
    if (heap <= bigOf(results_.lastHeap())) return bigOf(results_.g()->at(heapOf(heap)));
    if (periodicValueOf) return bigOf(periodicValueOf(heapOf(heap)));
    if (closedForm) return Evaluation{heap}.floorOf(*closedForm);
    return recurrence ? walkFrom(heap).value : placeOf(heap).value;
}

FarValues::Place FarValues::placeOf(const mpz_class& heap)
{
    if (recurrence && recurrence->bound == Bound::Max) return walkFrom(heap);
    if (!fitsHeap(heap)) throw tooFar();
    const Heap value = opening(heapOf(heap))[heapOf(heap)];
    return {bigOf(value), bigOf(generations_[heapOf(heap)])};
}

/// Only in Maximum Nim does it give the generation.
FarValues::Place FarValues::walkFrom(const mpz_class& heap)
{
    const bool isMaximumNim = recurrence->bound == Bound::Max;
    opening(recurrence->after);
    const mpz_class known = bigOf(std::ssize(values_));
    Evaluation here{heap};
    mpz_class steps = 0;
    std::optional<Place> end;
    while (!end) {
        if (here.x < known) {
            end = {bigOf(values_[heapOf(here.x)]), bigOf(generations_[heapOf(here.x)])};
        } else if (const auto walked = walked_.find(here.x); walked != walked_.end()) {
            end = walked->second;
        } else {
            effort_.spend((isMaximumNim ? 2 : 1) * (1 + static_cast<std::int64_t>(mpz_size(here.x.get_mpz_t()) / 4)));
            const mpz_class take = here.floorOf(recurrence->formula);
            if (isMaximumNim && take > Evaluation{here.x - 1}.floorOf(recurrence->formula)) {
                end = {take, 0};
            } else {
                here.x -= isMaximumNim ? mpz_class(take + 1) : take;
                ++steps;
            }
        }
    }
    (isMaximumNim ? end->generation : end->value) += steps;
    if (steps > 0) walked_.emplace(heap, *end);
    return *end;
}

mpz_class FarValues::firstReaching(const Polynomial& rising, const mpz_class& height, mpz_class after)
{
    const auto reaches = [&](const mpz_class& x) {
        effort_.spend(1 + static_cast<std::int64_t>(mpz_size(x.get_mpz_t()) / 4));
        return Evaluation{x}.floorOf(rising) >= height;
    };
    constexpr std::size_t mostLimbs = 20;
    mpz_class step = 1 + after / 2;
    for (; !reaches(after + step); step *= 2)
        if (mpz_size(step.get_mpz_t()) > mostLimbs) throw tooFar();
    for (mpz_class high = after + step;;) {
        const mpz_class middle = (after + high) / 2;
        if (middle == after) return high;
        (reaches(middle) ? high : after) = middle;
    }
}

mpz_class FarValues::losingHeap(const mpz_class& index)
{
    const bool goesOn = recurrence && recurrence->losesForEver && !cycles.contains(Kind::Zeros);
    constexpr int farthest = 20'000;
    if (goesOn && index > farthest) throw tooFar();
    if (goesOn) opening(recurrence->after);
    while (index >= bigOf(std::ssize(losingHeaps_))) {
        if (!goesOn) {
            growOpening();
            continue;
        }
        const mpz_class last = losingHeaps_.back();
        effort_.spend(1 + static_cast<std::int64_t>(mpz_size(last.get_mpz_t()) / 4));
        losingHeaps_.push_back(nextLosingHeap ? Evaluation{last}.floorOf(*nextLosingHeap)
                                              : firstReaching(lemmaX() - recurrence->formula, last + 1,
                                                              std::max(last, bigOf(recurrence->after))));
    }
    return losingHeaps_[heapOf(index)];
}

mpz_class FarValues::firstHeapOf(const mpz_class& value)
{
    if (recurrence) opening(recurrence->after);
    const auto isInOpening = [&] { return value < bigOf(std::ssize(firstHeaps_)) && firstHeaps_[heapOf(value)] >= 0; };
    while (!recurrence && !isInOpening()) growOpening();
    if (isInOpening()) return bigOf(firstHeaps_[heapOf(value)]);
    const mpz_class after = bigOf(recurrence->after);
    if (recurrence->bound == Bound::Max) return firstReaching(recurrence->formula, value, after);

    // In Minimum Nim a value begins where a move first reaches the value before it.
    const mpz_class later = value - bigOf(std::ssize(firstHeaps_));
    while (later >= bigOf(std::ssize(laterFirstHeaps_))) {
        const mpz_class last = laterFirstHeaps_.empty() ? bigOf(firstHeaps_.back()) : laterFirstHeaps_.back();
        laterFirstHeaps_.push_back(firstReaching(lemmaX() - recurrence->formula, last, std::max(last, after)));
    }
    return laterFirstHeaps_[heapOf(later)];
}

mpz_class FarValues::boundAt(Bound bound, const mpz_class& heap)
{
    const std::optional<FarBound>& far = bounds.at(static_cast<std::size_t>(bound));
    if (far && heap >= bigOf(far->from)) return Evaluation{heap}.floorOf(far->value);
    const Rule* rule = stated_.game->offers().bounds;
    if (rule == nullptr || heap > bigOf(largestOpening_)) throw tooFar();
    constexpr std::int64_t costOfReading = 20;
    effort_.spend(costOfReading);
    try {
        const auto takes = rule->at(heapOf(heap), effort_.progress());
        if (takes.min == std::numeric_limits<Heap>::max()) throw tooFar();
        return bigOf(bound == Bound::Min ? takes.min : takes.max);
    } catch (const InputError&) {
        throw tooFar();
    }
}

} // namespace grundyscope::proofs
