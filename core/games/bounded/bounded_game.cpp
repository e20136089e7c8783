#include "core/games/bounded/bounded_game.h"

#include "core/base/whole_number.h"
#include "core/games/bounded/huge_heaps/misere_values.h"
#include "core/games/bounded/theorems/bounded_theorems.h"
#include "core/games/bounded/theorems/endless_heaps.h"
#include "core/games/bounded/theorems/rule_period.h"
#include "core/grundy/grundy.h"
#include "core/grundy/period_proof.h"
#include "core/rules/idle_edits.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope {
namespace {

class BoundedGame final : public HeapGame, Theory, PlayMethod {
public:
    explicit BoundedGame(Rule rule) : rule_(std::move(rule)) {}

    Capabilities offers() const override
    {
        return {.bounds = &rule_, .allowsAllWithinBounds = true, .theory = this, .play = this};
    }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        GrundyValues values = computeGrundy(rule_, lastHeap, progress);
        return {std::move(values.terms), std::move(values.algorithm)};
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        if (const Bounds bounds = rule_.at(heap, progress); bounds.hasMove()) visit({bounds.options(heap)});
    }

    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override
    {
        return provePeriodOfBounds(withoutIdleEdits(rule_, progress.quiet()), mostHeaps, progress);
    }

    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override
    {
        return theoremsOf(rule_, g, progress);
    }

    Theorems quickTheorems() const override { return quickTheoremsOf(rule_); }

    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override
    {
        const RuleValues normal =
            valuesFor(withoutIdleEdits(rule_, progress.quiet()), request.largestHeap, request.heapCount, progress);
        PlayValues values{normal.values};
        if (request.misere) values.misere = misereValuesFor(normal, progress);
        return values;
    }

    std::string whyNoMove(Heap heap) const override
    {
        const Bounds bounds = rule_.at(heap);
        if (bounds.max == 0) return "no move is allowed, since max is below 1";
        return fmt::format("no move is allowed, since a take must be at least {} and at most {}",
                           withCommas(bounds.min), withCommas(bounds.max));
    }

    std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                           const Progress& progress) const override
    {
        const Rule rule = withoutIdleEdits(rule_, progress.quiet());
        if (auto heaps = heapsOfLinearRule(rule, value, count, progress)) return heaps;
        return heapsOfPeriodicRule(rule, value, count, progress);
    }

private:
    Rule rule_;
};

} // namespace

HeapGamePointer boundedGame(Rule rule)
{
    return std::make_shared<const BoundedGame>(std::move(rule));
}

} // namespace grundyscope
