#include "core/analysis/map/map_words.h"

#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/plain_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// " = 2³ × 3" for 24. Nothing for a prime, or a number too large to factor at once.
std::string factorsInWords(Heap number)
{
    constexpr Heap largestFactored = 10'000'000'000;
    if (number > largestFactored) return {};

    std::vector<std::string> powers;
    for (Heap prime = 2, rest = number; rest > 1; ++prime) {
        if (prime * prime > rest) prime = rest;
        if (prime == number) return {};
        int times = 0;
        for (; rest % prime == 0; rest /= prime) ++times;
        if (times > 0) powers.push_back(withCommas(prime) + (times > 1 ? superscriptOf(times) : ""));
    }
    return powers.empty() ? "" : fmt::format(" = {}", fmt::join(powers, " × "));
}

std::string numberInWords(const MapPlan& plan, CellNumber number)
{
    const std::string upToN = " up to N = " + withCommas(plan.rules.lastHeap);
    switch (plan.shown) {
    case MapQuantity::Value: return "g = " + withCommas(number.whole);
    case MapQuantity::Relative: return fmt::format("g is {:.4g}% of the largest value so far", 100 * number.real());
    case MapQuantity::Zeros: return number.whole == 1 ? "g = 0: the mover loses" : "g > 0: the mover wins";
    case MapQuantity::Generation: return "generation " + withCommas(number.whole);
    case MapQuantity::Period: return "period " + withCommas(number.whole) + factorsInWords(number.whole);
    case MapQuantity::Start: return "periodic from heap " + withCommas(number.whole);
    case MapQuantity::Largest: return "largest value " + withCommas(number.whole) + upToN;
    case MapQuantity::Losing: return counted(number.whole, "losing heap") + upToN;
    case MapQuantity::Scale: return fmt::format("scale {:.5g}", number.real());
    case MapQuantity::Holds:
        return fmt::format("it {}{}", number.whole == 1 ? "holds" : "fails",
                           plan.kind() == MapKind::HeapsByLetter ? " at this n"
                           : plan.kind() == MapKind::Board       ? " here"
                                                                 : "");
    }
    return {};
}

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

std::string meaningOfColors(const MapPlan& plan)
{
    const QuantityTraits traits = traitsOf(plan.shown);
    return std::string(traits.meaning) + (traits.countsUpToN ? " up to N = " + withCommas(plan.rules.lastHeap) : "");
}

std::string meaningOf(CellState state, const MapPlan& plan)
{
    const bool isScale = plan.shown == MapQuantity::Scale;
    const bool isSought = traitsOf(plan.shown).isSought;
    const std::string upToN = " up to N = " + withCommas(plan.rules.lastHeap);
    if (plan.shown == MapQuantity::Holds && state == CellState::NotFound) return "not tested";
    if (plan.shown == MapQuantity::Holds && state == CellState::Failed) return "an error in the rule or the statement";
    switch (state) {
    case CellState::Waiting: return "not computed yet";
    case CellState::Exact: return isSought ? "proved" : "exact";
    case CellState::Observed: return "only observed" + (isScale ? "" : upToN);
    case CellState::NotFound: return isScale ? "no scale found" : "no period found" + upToN;
    case CellState::RuledOut: return "never periodic, proved";
    case CellState::Failed: return "the rule fails";
    }
    return {};
}

std::string nameOfCell(const MapPlan& plan, Heap column, Heap row)
{
    return fmt::format("{} = {}, {} = {}", plan.x().name, labelOf(plan.x(), column), plan.y().name,
                       labelOf(plan.y(), row));
}

std::string contentOfCell(const MapGrid& grid, Heap column, Heap row)
{
    const MapPlan& plan = grid.plan();
    const CellState state = grid.stateAt(column, row);
    if (!hasNumber(state)) return meaningOf(state, plan);
    const bool isPlain = state == CellState::Exact && (!traitsOf(plan.shown).isSought || plan.kind() == MapKind::Board);
    return numberInWords(plan, grid.numberAt(column, row)) + (isPlain ? "" : ", " + meaningOf(state, plan));
}

std::string labelOf(const MapAxis& axis, Heap index)
{
    const std::string value = axis.valueAt(index), size = value.substr(value.starts_with('-') ? 1 : 0);
    const std::optional<Heap> whole = numberIn<Heap>(size);
    return (value.starts_with('-') ? "−" : "") + (whole ? withCommas(*whole) : size);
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
