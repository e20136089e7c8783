#include "core/games/last_take/last_take_rule.h"

#include "core/formula/last_take.h"
#include "core/formula/syntax/parser.h"
#include "core/games/bounded/bounded_families.h"
#include "core/games/takes/set_text.h"
#include "core/games/takes/takes_family.h"
#include "core/rules/bound_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

TakeFormula boundInLast(const std::string& text, Bound bound, const ParameterValues& parameters,
                        const Progress& progress)
{
    return withParameters({parseField(text, fieldOf(bound)).expression(), 0, std::make_shared<const std::string>(text),
                           lastTakeLetter, std::make_shared<formulas::PrimeTable>(), fieldOf(bound)},
                          parameters, progress);
}

constexpr const char* askForOpening = "give an opening, such as n-1 or 1, 2, 3";

/// The opening must not depend on N, so a rule is always judged by the same heaps. Of the largest only the takes near
/// either end are looked at.
struct Probe {
    Heap heap;
    HeapRange takes;
};

std::vector<Probe> probes()
{
    std::vector<Probe> all;
    for (Heap heap = 1; heap <= 32; ++heap) all.push_back({heap, {1, heap}});
    all.push_back({2520, {1, 2520}});
    for (const Heap heap : {limits::lastHeapWithLastTake - 1, limits::lastHeapWithLastTake, Heap{1'000'000}})
        all.insert(all.end(), {{heap, {1, 64}}, {heap, {heap - 63, heap}}});
    return all;
}

/// Edits are left out, so that one cell cannot change the opening of every heap. None where the rule has no value.
TakeRuns takesAt(const Moves& moves, const Probe& probe, const Progress& progress)
{
    try {
        const Bounds within = moves.bounds.withEdits({}).at(probe.heap, progress);
        const HeapRange window{std::max(within.min, probe.takes.first), std::min(within.max, probe.takes.last)};
        return window.empty() ? TakeRuns() : moves.takes.at(probe.heap, window, progress);
    } catch (const InputError&) {
        return {};
    }
}

bool allowsEveryTake(const Moves& moves, const Progress& progress)
{
    if (const TakeRuns* all = moves.takes.allRuns(); all != nullptr && *all != TakeRuns{{1, largestTake}}) return false;
    return std::ranges::all_of(probes(), [&](const Probe& probe) {
        TakeRuns takes = takesAt(moves, probe, progress);
        normalize(takes);
        return takes == TakeRuns{probe.takes};
    });
}

/// Whether some small take keeps the next player from emptying a large heap.
bool capsTake(const LastTakeRule& rule, const Progress& progress)
{
    constexpr Heap large = limits::lastHeapWithLastTake;
    for (int take = 1; take <= 8; ++take) {
        const Moves moves = rule.movesAfter(std::to_string(take), progress);
        const auto isSpared = [&](Heap heap) { return takesAt(moves, {heap, {heap, heap}}, progress).empty(); };
        if (isSpared(large) && isSpared(large - 1)) return true;
    }
    return false;
}

/// Throws InputError, with "opening" as its source.
Opening typedOpening(const std::string& text, const ParameterValues& parameters, const Progress& progress)
{
    try {
        if (namesLastTake(text)) throw InputError("the first move has no last take before it");
        const bool isSet = isSetOfOpenings(text);
        Rule bounds(Formula("1"), Formula(isSet ? "n" : text), parameters, progress);
        AllowedTakes takes(checkedTakeSet(isSet ? text : "1..", parameters, progress), parameters, progress);
        return {{std::move(bounds), std::move(takes)}};
    } catch (const InputError& error) {
        throw Opening::faultOf(error, true);
    }
}

/// The first move follows the rule with last = inf. Where last caps the take and inf lifts that cap altogether, it
/// spares the whole heap, as in Fibonacci Nim. Throws InputError, asking for an opening, if that leaves no move.
Opening impliedOpening(const LastTakeRule& rule, const Progress& progress)
{
    std::optional<Moves> moves;
    try {
        moves = rule.movesAfter("inf", progress);
    } catch (const InputError& error) {
        throw Opening::faultOf(error, false);
    }
    const auto hasMove = [&](const Probe& probe) { return !takesAt(*moves, probe, progress).empty(); };
    if (std::ranges::none_of(probes(), hasMove))
        throw InputError(
            fmt::format("the rule says nothing of the first move, as it allows no take with last = inf: {}",
                        askForOpening),
            {.source = openingKey});
    const bool sparesWholeHeap = allowsEveryTake(*moves, progress) && capsTake(rule, progress);
    return {std::move(*moves), false, sparesWholeHeap};
}

} // namespace

LastTakeRule::LastTakeRule(const RuleInput& rule, const std::string& openingText, const Progress& progress)
    : input(rule), takes(takeSetIn(rule, progress)), takesUseLast(namesLastTake(rule.text(takesField())))
{
    for (const Bound bound : {Bound::Min, Bound::Max})
        bounds[static_cast<std::size_t>(bound)] =
            boundInLast(rule.formula(bound), bound, rule.parameterValues(), progress);
    if (!withoutOuterBlanks(openingText).empty()) {
        opening_ = typedOpening(openingText, rule.parameterValues(), progress);
        return;
    }
    movesAfter("1", progress); // A fault of the rule itself must not pass for the lack of an opening.
    try {
        opening_ = impliedOpening(*this, progress);
    } catch (const InputError& lack) {
        opening_ = lack;
    }
}

ParameterValues LastTakeRule::parametersAfter(const std::string& take) const
{
    ParameterValues parameters = input.parameterValues();
    parameters[lastTakeLetter] = take;
    return parameters;
}

Moves LastTakeRule::movesAfter(const std::string& take, const Progress& progress) const
{
    const ParameterValues parameters = parametersAfter(take);
    AllowedTakes allowed(takes, parameters, progress);
    return {boundsIn(input, parameters, progress), std::move(allowed)};
}

const Opening& LastTakeRule::opening() const
{
    if (!hasOpening()) throw InputError(std::get<InputError>(opening_));
    return std::get<Opening>(opening_);
}

InputError Opening::faultOf(const InputError& error, bool isTyped)
{
    if (!isTyped)
        return InputError(fmt::format("the rule says nothing of the first move: {}. With last = inf, {}", askForOpening,
                                      error.reason()),
                          {.source = openingKey});
    Place place = error.place();
    place.source = openingKey;
    return InputError(error.reason(), place);
}

bool isSetOfOpenings(const std::string& text)
{
    try {
        const formulas::Expression formula = formulas::parseExpression(text);
        return formula.nodes.back().isCondition;
    } catch (const InputError&) {
        return true;
    }
}

std::string describe(const Opening& implied)
{
    if (implied.sparesWholeHeap) return "n-1";
    if (allowsEveryTake(implied.moves, {})) return "1..n";
    const auto& [bounds, takes] = implied.moves;
    const std::optional<Heap> min = constantOf(bounds.shape(Bound::Min));
    const std::optional<Heap> max =
        bounds.shape(Bound::Max).atLeastHeap ? largestTake : constantOf(bounds.shape(Bound::Max));
    TakeRuns runs;
    if (min && max && takes.allRuns() != nullptr) appendWithin(runs, *takes.allRuns(), {*min, *max});

    constexpr std::size_t mostRuns = 8;
    if (runs.empty() || runs.size() > mostRuns) return "the rule with last = inf";
    const std::string set = textOfRuns(runs, "n");
    return isSetOfOpenings(set) ? set : "{" + set + "}";
}

} // namespace grundyscope
