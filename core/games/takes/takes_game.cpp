#include "core/games/takes/takes_game.h"

#include "core/base/whole_number.h"
#include "core/formula/forms/line.h"
#include "core/games/bounded/bounded_game.h"
#include "core/games/listed_values.h"
#include "core/games/mex/any_takes.h"
#include "core/games/mex/fixed_takes.h"
#include "core/games/mex/mex_source.h"
#include "core/games/variants/variant_game.h"
#include "core/grundy/bound_blocks.h"
#include "core/grundy/bound_forms.h"
#include "core/grundy/period_proof.h"
#include "core/rules/bound_reader.h"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace grundyscope {
namespace {

/// The takes that min and max allow from every heap that is large enough, if the rule shows them to be the same.
std::optional<HeapRange> constantWindowOf(const Rule& rule, Heap lastHeap)
{
    for (const Bound bound : {Bound::Min, Bound::Max})
        if (!rule.edits().of(bound, {1, lastHeap}).empty()) return std::nullopt;
    const std::optional<Heap> min = constantOf(rule.shape(Bound::Min));
    const std::optional<Heap> max = rule.shape(Bound::Max).atLeastHeap ? lastHeap : constantOf(rule.shape(Bound::Max));
    if (!min || !max) return std::nullopt;
    return HeapRange{std::max<Heap>(*min, 1), std::min(*max, lastHeap)};
}

/// From `firstHeap` on, which of the takes up to `largest` a bound lets through repeats with `period`.
struct BoundCycle {
    WideHeap firstHeap = 1;
    Heap period = 1;
};

std::optional<BoundCycle> cycleOf(const Shape& shape, Heap largest)
{
    if (shape.periodic) return BoundCycle{1, shape.periodic->period};
    if (shape.linear && shape.linear->slope > 0) return BoundCycle{firstReaching(*shape.linear, largest + 1)};
    return shape.atLeastHeap ? std::optional(BoundCycle{largest + 1}) : std::nullopt;
}

/// For a set whose largest take is `largest`.
std::optional<RepeatingBounds> repeatingUpTo(Heap largest, const Rule& rule, Heap longest)
{
    const std::optional<BoundCycle> min = cycleOf(rule.shape(Bound::Min), largest);
    const std::optional<BoundCycle> max = cycleOf(rule.shape(Bound::Max), largest);
    if (!min || !max) return std::nullopt;
    const auto first = std::max<WideHeap>({min->firstHeap, max->firstHeap, WideHeap{rule.edits().lastHeap()} + 1});
    if (std::max<WideHeap>({first, min->period, max->period}) > longest) return std::nullopt;
    return RepeatingBounds{static_cast<Heap>(first), std::lcm(min->period, max->period), largest};
}

/// For a game in which every take above some M is allowed, past the last edit. A heap then reaches every value of the
/// heaps more than M below it, and so has a larger one. Hence the largest of those values is among the last 2M + 1,
/// which decide the next value and raise it if they are all raised: the last 2M steps of g decide the next step.
std::optional<RepeatingBounds> repeatingStepsOf(const AllowedTakes& takes, const Rule& rule, Heap longest)
{
    const TakeRuns* all = takes.allRuns();
    const std::optional<Heap> min = constantOf(rule.shape(Bound::Min));
    if (all == nullptr || all->empty() || all->back().last != largestTake || !min ||
        !rule.shape(Bound::Max).atLeastHeap)
        return std::nullopt;
    const Heap lastBarred = std::max<Heap>({all->back().first, *min, 2}) - 1;
    const Heap lastEdit = std::max<Heap>(rule.edits().lastHeap(), 0);
    if (lastBarred > longest / 2 || lastEdit > longest) return std::nullopt;
    return RepeatingBounds{.firstHeap = lastEdit + 2 * lastBarred, .memory = 2 * lastBarred};
}

Sentence reasonOfPeriod(const RepeatingBounds& moves, bool isOfSteps)
{
    const std::string from = "From heap " + withCommas(moves.firstHeap + (isOfSteps ? 1 : 0)) + " on, ";
    const bool isLate = moves.firstHeap > moves.memory + (isOfSteps ? 0 : 1);
    if (!isOfSteps)
        return fmt::format("{1} take is larger than {0}, so {0} values in a row decide all later ones. Such a row "
                           "has come round again, with the same moves.",
                           withCommas(moves.memory), isLate ? from + "no" : "No");
    return fmt::format("{2} take above {0} is allowed, so a heap has a larger value than all heaps more than {0} below "
                       "it. Hence {1} values in a row decide the next, and raising them all raises it by as much. Such "
                       "a row has come round again, raised by the saltus.",
                       withCommas(moves.memory / 2), withCommas(moves.memory + 1), isLate ? from + "every" : "Every");
}

class TakesGame final : public HeapGame, Theory, PlayMethod, MexSource {
public:
    TakesGame(Rule bounds, AllowedTakes takes) : bounds_(std::move(bounds)), takes_(std::move(takes)) {}

    Capabilities offers() const override { return {.bounds = &bounds_, .theory = this, .play = this, .mex = this}; }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        // A search that fails then costs a fraction of the terms themselves.
        if (const std::optional<ProvedPeriod> period = provedPeriod(lastHeap / 4, progress.quiet()))
            return {period->continued(lastHeap + 1), "a proved period"};
        MexTerms terms(lastHeap);
        std::string method = fill(terms, progress);
        return {terms.finish(), std::move(method)};
    }

    std::string fill(MexTerms& terms, const Progress& progress) const override
    {
        const Heap lastHeap = terms.lastHeap();
        const Progress quiet = progress.quiet();
        const std::optional<HeapRange> constant = constantWindowOf(bounds_, lastHeap);
        const TakeRuns fixed = takes_.fixedWithin(constant.value_or(HeapRange{1, lastHeap}), quiet);
        if (constant && takes_.isFixed()) return fillFromFixedTakes(fixed, terms, progress);

        BoundBlocks blocks(bounds_, lastHeap, quiet);
        VaryingTakes varying(takes_, quiet, lastHeap);
        TakeRuns ofFixed;
        const auto takesOf = [&](Heap heap, TakeRuns& runs) {
            if (heap == blocks.first() + std::ssize(blocks.min())) blocks.next();
            const HeapRange window{blocks.min()[heap - blocks.first()], blocks.max()[heap - blocks.first()]};
            varying.read(heap, window, runs);
            ofFixed.clear();
            appendWithin(ofFixed, fixed, window);
            if (runs.empty())
                runs.swap(ofFixed);
            else if (!ofFixed.empty())
                runs = unionOf(runs, ofFixed);
        };
        const bool isEndless = !fixed.empty() && fixed.back().first > lastHeap / 2;
        fillFromAnyTakes(takesOf, varying.triesEveryTake() || isEndless ? 2 : 1, terms, progress);
        return "the definition";
    }

    std::optional<RepeatingBounds> repeatingMoves(Heap longest, const Progress& progress) const override
    {
        if (!takes_.isFixed()) return std::nullopt;
        std::optional<RepeatingBounds> moves;
        if (const TakeRuns* all = takes_.allRuns(); all != nullptr && (all->empty() || all->back().last <= longest))
            moves = repeatingUpTo(all->empty() ? 1 : all->back().last, bounds_, longest);
        return moves ? moves : repeatingBoundsOf(bounds_, longest, progress);
    }

    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override
    {
        mostHeaps = std::min(mostHeaps, limits::lastHeap + 1);
        const std::optional<RepeatingBounds> steps = repeatingStepsOf(takes_, bounds_, mostHeaps);
        const std::optional<RepeatingBounds> moves = steps ? steps : repeatingMoves(mostHeaps, progress);
        if (!moves) return std::nullopt;
        SeriesPointer known;
        const auto termsUpTo = [&](Heap lastHeap) {
            MexTerms terms(lastHeap);
            if (known) terms.startWith(*std::exchange(known, nullptr));
            fill(terms, progress.quiet());
            known = terms.finish();
            progress.showTerms(known);
            return steps ? stepsOf(*known) : known;
        };
        std::optional<ProvedPeriod> period = provePeriodOfTerms(termsUpTo, *moves, mostHeaps, progress);
        if (period && steps) {
            period->terms = known;
            period->saltus = Nimber{known->at(period->start + period->length)} - known->at(period->start);
        }
        return period;
    }

    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override
    {
        const Progress quiet = progress.quiet();
        Theorems theorems = quickTheorems();
        const std::optional<RepeatingBounds> steps = repeatingStepsOf(takes_, bounds_, limits::lastHeap / 8);
        const std::optional<RepeatingBounds> moves = steps ? steps : repeatingMoves(limits::lastHeap / 8, quiet);
        if (!moves) return theorems;

        // Beyond N the search may take a few tenths of a second.
        constexpr Heap mostSteps = 100'000'000;
        const Heap stepsPerHeap =
            4 + 2 * std::ssize(takes_.fixedWithin({1, std::min(moves->memory, mostSteps / 16)}, quiet));
        const Heap searched = std::max(g->size(), mostSteps / stepsPerHeap);
        if (const std::optional<ProvedPeriod> period = provedPeriod(searched, quiet))
            theorems.addPeriod(*period, period->asFunction(), reasonOfPeriod(*moves, steps.has_value()), quiet);
        else
            theorems.periodSoughtTo = searched - 1;
        return theorems;
    }

    Theorems quickTheorems() const override
    {
        Theorems theorems{.suitsPeel = false};
        const TakeRuns* all = takes_.allRuns();
        if ((all != nullptr && (all->empty() || all->back().last < largestTake)) || maxIsBounded(bounds_))
            theorems.boundValues();
        return theorems;
    }

    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override
    {
        PlayValues values = periodOrTableForPlay(*this, request, progress);
        if (!request.misere || request.largestHeap <= heapsInInstantTable) return values;
        const Heap searched = std::min(request.largestHeap, request.largestTable);
        if (const std::optional<ProvedPeriod> period = proveVariantPeriod(*this, Variant::Misere, searched, progress))
            values.misere = {.cappedUpTo = request.largestHeap, .capped = periodicValues(*period)};
        return values;
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        const Bounds within = bounds_.at(heap, progress);
        const auto visitTakes = [&](HeapRange takes) { return visit({{heap - takes.last, heap - takes.first}}); };

        // A condition is tried on ever longer stretches, since a visitor often wants only the first few takes.
        HeapRange open;
        for (Heap done = within.min - 1, length = takes_.isListed() ? heap : 4096; done < within.max;) {
            const HeapRange stretch{done + 1, done + std::min(length, within.max - done)};
            for (const HeapRange run : takes_.at(heap, stretch, progress)) {
                if (!open.empty() && run.first - 1 == open.last) {
                    open.last = run.last;
                    continue;
                }
                if (!open.empty() && !visitTakes(open)) return;
                open = run;
            }
            length = done = stretch.last;
        }
        if (!open.empty()) visitTakes(open);
    }

    std::string whyNoMove(Heap heap) const override
    {
        const Bounds within = bounds_.at(heap);
        if (!within.hasMove()) return boundedGame(bounds_)->whyNoMove(heap);
        if (within.min == within.max) return fmt::format("the set does not allow the take {}", withCommas(within.min));
        return fmt::format("the set allows no take from {} to {}", withCommas(within.min), withCommas(within.max));
    }

private:
    Rule bounds_;
    AllowedTakes takes_;
};

} // namespace

HeapGamePointer gameWithin(Rule bounds, AllowedTakes takes)
{
    const TakeRuns* all = takes.allRuns();
    if (all != nullptr && *all == TakeRuns{{1, largestTake}}) return boundedGame(std::move(bounds));
    return std::make_shared<const TakesGame>(std::move(bounds), std::move(takes));
}

} // namespace grundyscope
