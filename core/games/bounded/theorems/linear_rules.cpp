#include "core/games/bounded/theorems/linear_rules.h"

#include "core/base/text.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/line.h"
#include "core/games/bounded/theorems/rule_class.h"
#include "core/grundy/bound_forms.h"
#include "core/grundy/grundy.h"
#include "core/sequence/series/stored_series.h"

#include <fmt/format.h>
#include <gmpxx.h>

#include <cmath>
#include <numeric>

namespace grundyscope {
namespace {

/// The same heights with no common factor in slope and divisor. None unless 0 ≤ slope < 1.
std::optional<Shape::Linear> gentleLineOf(const Shape& shape)
{
    if (!shape.linear || shape.linear->slope < 0 || shape.linear->slope >= shape.linear->divisor) return std::nullopt;
    const auto [slope, offset, divisor] = *shape.linear;
    const Heap common = std::gcd(slope, divisor);
    return Shape::Linear{slope / common, floorQuotient(offset, common), divisor / common};
}

/// n − line(n) + added.
Shape::Linear restOf(const Shape::Linear& line, Heap added)
{
    return {line.divisor - line.slope, WideHeap{line.divisor} * (added + 1) - 1 - line.offset, line.divisor};
}

/// The least n with n − line(n) > x, as a line in x.
Shape::Linear firstToPass(const Shape::Linear& line, Heap shift = 0)
{
    const Heap rest = line.divisor - line.slope;
    return {line.divisor, WideHeap{line.divisor} * shift + line.offset + rest, rest};
}

std::string slopeLabelOf(const mpq_class& slope)
{
    constexpr std::size_t longestFraction = 9;
    const std::string exact = slope.get_str();
    return exact.size() <= longestFraction ? exact : roundedSlope(slope.get_d(), mpq_class(1 - slope).get_d(), 3);
}

/// "1/φ³".
std::string inversePowerOfPhi(int exponent)
{
    return "1/φ" + (exponent > 1 ? superscriptOf(exponent) : "");
}

LinearRule ruleOfFractions(const Shape::Linear& line)
{
    const Heap rest = line.divisor - line.slope;
    LinearRule rule{.exact = line, .scale = scaleOfFraction(line.divisor, rest)};
    rule.slope = static_cast<double>(line.slope) / static_cast<double>(line.divisor);
    rule.rest = static_cast<double>(rest) / static_cast<double>(line.divisor);
    rule.slopeLabel = fmt::format("{}/{}", line.slope, line.divisor);

    const WideHeap least =
        std::max<WideHeap>(line.offset < 0 ? 1 : 0, floorQuotient(line.offset - line.slope, rest) + 1);
    if (least < noSuchHeap) rule.leastValueOnRays = static_cast<Nimber>(least);
    return rule;
}

LinearRule ruleOfReals(const RealSlope& line)
{
    LinearRule rule{.slope = line.slope, .rest = line.rest};
    rule.slopeLabel = line.slopeText.empty() ? roundedSlope(line.slope, line.rest, 6) : line.slopeText;
    rule.offsetLabel = line.offsetText.empty() ? fmt::format("≈{:.6g}", line.offset) : line.offsetText;
    rule.scale.factor = 1 / line.rest;
    rule.scale.label = line.stretchText.empty() ? roundedFactor(line.slope / line.rest) : line.stretchText;
    if (line.roundsUp) return rule;

    // The doubles are not exact, so a threshold that is nearly whole is taken one higher.
    const double threshold = (line.offset - line.slope) / line.rest + 1e-6;
    if (line.offsetIsBelowSlope)
        rule.leastValueOnRays = line.offsetIsAtLeastZero ? 0 : 1;
    else if (threshold < 1e6 && line.slope < 0.999)
        rule.leastValueOnRays = std::max<Nimber>(1, static_cast<Nimber>(threshold) + 1);
    return rule;
}

/// The least heap from which the clamps no longer matter to the recurrence.
WideHeap firstUnclamped(const Shape::Linear& line, Bound bound)
{
    const Shape::Linear rest = restOf(line, 0);
    if (bound == Bound::Min) return std::max(firstReaching(line, 1), firstReaching(rest, 0));
    return std::max(firstReaching(line, 0), firstReaching(rest, 0)) + 1;
}

Recurrence recurrenceInClass(const Shape::Linear& line, Bound bound, Heap residue, Heap firstHeap)
{
    const auto height = static_cast<Heap>(heightAt(line, residue));
    const Heap rest = line.divisor - line.slope;
    Recurrence recurrence{.target = {line.divisor, residue}};
    recurrence.from = (firstHeap - residue + line.divisor - 1) / line.divisor;
    if (bound == Bound::Min) {
        recurrence.factor = 1;
        recurrence.source = {rest, residue - height};
        recurrence.added = {0, 1};
    } else if (height == heightAt(line, residue - 1)) {
        recurrence.factor = 1;
        recurrence.source = {rest, residue - height - 1};
    } else {
        // Before the first unclamped heap g is max, clamped; so the closed form may hold once more.
        recurrence.added = {line.slope, height};
        const Heap value = recurrence.added(recurrence.from - 1);
        if (recurrence.from > 0 && value >= 0 && value <= recurrence.target(recurrence.from - 1)) --recurrence.from;
    }
    return recurrence;
}

OneLineRecurrence recurrenceInOneLine(const Shape::Linear& line, Bound bound, Heap from)
{
    const Sentence height = lineOf(line);
    const Shape::Linear source = restOf(line, bound == Bound::Min ? 0 : -1);
    if (bound == Bound::Min) return {say("$g(n) = g(n - {}) + 1$ for $n ≥ {}$", height, from), {}, source, from};

    if (from == 1 && line.offset < line.slope) from = 0;
    const Sentence rises =
        say(line.slope == 1 ? "${} mod {} = 0$" : "${} mod {} < {}$", numeratorOf(line), line.divisor, line.slope);
    return {say("$g(n) = {0}$ if {1}, else $g(n - {0} - 1)${2}", height, rises, domainFrom(from)),
            say("g(n) = ({1} ? {0} : g(n - {0} - 1)){2}", height, rises, domainFrom(from)).plain(), source, from, true};
}

/// A heap from which all have a move, if there is one. Requires lines small enough that their products fit.
std::optional<WideHeap> firstWithLastingMoves(const Shape::Linear& min, const Shape::Linear& max)
{
    // max − min before rounding, times both divisors.
    const WideHeap slope = WideHeap{max.slope} * min.divisor - WideHeap{min.slope} * max.divisor;
    const WideHeap offset = max.offset * min.divisor - min.offset * max.divisor;
    if (slope < 0 || (slope == 0 && offset < 0)) return std::nullopt;
    const WideHeap crossing = offset >= 0 ? 0 : floorQuotient(-offset - 1, slope) + 1;
    return std::max({crossing, firstReaching(max, 1), firstReaching(restOf(min, 0), 0), WideHeap{1}});
}

} // namespace

std::optional<LinearRule> linearRuleOf(const Rule& rule)
{
    const bool isMaximumNim = minIsAlwaysOne(rule);
    if (!rule.edits().empty() || (!isMaximumNim && !rule.shape(Bound::Max).atLeastHeap)) return std::nullopt;

    const Bound bound = isMaximumNim ? Bound::Max : Bound::Min;
    LinearRule linear;
    if (const auto exact = gentleLineOf(rule.shape(bound)); exact && exact->slope > 0)
        linear = ruleOfFractions(*exact);
    else if (const auto real = realSlopeOf(rule, bound);
             real && real->slopeIsBetweenZeroAndOne && real->slope > 1e-30 && real->rest > 1e-15)
        linear = ruleOfReals(*real);
    else
        return std::nullopt;

    linear.bound = bound;
    linear.scale.certainty = Certainty::Proved;
    linear.scale.values = isMaximumNim ? FractalScale::Values::Unchanged : FractalScale::Values::Raised;
    linear.scale.raise = isMaximumNim ? 0 : 1;
    linear.scale.dropsTopRay = isMaximumNim;
    return linear;
}

std::vector<Ray> raysOf(const LinearRule& rule)
{
    std::vector<Ray> rays;
    if (rule.bound == Bound::Min) return rays;
    if (rule.exact) {
        const mpq_class top = mpq_class(bigOf(rule.exact->slope)) / bigOf(rule.exact->divisor);
        for (mpq_class slope = top; rays.size() < Ray::mostListed; slope *= 1 - top)
            rays.push_back({slope.get_num().get_d() / slope.get_den().get_d(), slopeLabelOf(slope)});
        return rays;
    }

    // 1/φ and 1/φ² add up to 1, so with either for α every slope is a power of φ.
    const int topPower = rule.slopeLabel == inversePowerOfPhi(1) ? 1 : rule.slopeLabel == inversePowerOfPhi(2) ? 2 : 0;
    for (int generation = 0; generation < Ray::mostListed; ++generation) {
        const double slope = rule.slope * std::pow(rule.rest, generation);
        rays.push_back({slope, topPower > 0      ? inversePowerOfPhi(topPower + generation * (3 - topPower))
                               : generation == 0 ? rule.slopeLabel
                                                 : roundedSlope(slope, 1 - slope, 3)});
    }
    return rays;
}

Recurrences recurrencesOf(const LinearRule& rule)
{
    constexpr WideHeap farthestStart = WideHeap{1} << 58;
    if (!rule.exact || firstUnclamped(*rule.exact, rule.bound) > farthestStart) return {};

    const auto from = static_cast<Heap>(firstUnclamped(*rule.exact, rule.bound));
    Recurrences recurrences{.certainty = Certainty::Proved};
    if (rule.exact->divisor > largestRecurrenceBase)
        recurrences.inOneLine = recurrenceInOneLine(*rule.exact, rule.bound, from);
    else
        for (Heap residue = 0; residue < rule.exact->divisor; ++residue)
            recurrences.byClass.push_back(recurrenceInClass(*rule.exact, rule.bound, residue, from));
    return recurrences;
}

Shape::Linear nextHeapOf(const LinearRule& rule)
{
    return firstToPass(*rule.exact, rule.bound == Bound::Min ? -1 : 0);
}

std::optional<LosingRuns> losingRunsOf(const Rule& rule, const Progress& progress)
{
    const auto min = gentleLineOf(rule.shape(Bound::Min));
    const auto max = gentleLineOf(rule.shape(Bound::Max));
    if (!min || !max || max->slope == 0 || !rule.edits().empty()) return std::nullopt;
    constexpr WideHeap largest = WideHeap{1} << 31;
    for (const Shape::Linear& line : {*min, *max})
        if (line.divisor > largest || line.offset > largest * largest || -line.offset > largest * largest)
            return std::nullopt;

    constexpr Heap lastSearched = 65'535;
    const std::optional<WideHeap> first = firstWithLastingMoves(*min, *max);
    if (!first || *first >= lastSearched) return std::nullopt;

    LosingRuns runs{.end = firstToPass(*min, -1), .next = firstToPass(*max)};
    runs.end.offset -= runs.end.divisor;
    runs.growth = scaleOfFraction(min->divisor * max->divisor, runs.end.divisor * runs.next.divisor);

    for (Heap last = 1023; last <= lastSearched; last = 8 * last + 7) {
        const std::vector<Term> g = termsOf(*computeGrundy(rule, last, progress).terms, {0, last});
        for (auto heap = static_cast<Heap>(*first); heap <= last; ++heap) {
            if (g[heap] != 0 || g[heap - 1] == 0) continue;
            const WideHeap end = std::max<WideHeap>(heap, heightAt(runs.end, heap));
            if (end > last) break;
            runs.from = heap;
            if (std::all_of(&g[heap], &g[end] + 1, [](Term value) { return value == 0; })) return runs;
        }
    }
    return std::nullopt;
}

} // namespace grundyscope
