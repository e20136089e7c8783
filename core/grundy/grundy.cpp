#include "core/grundy/grundy.h"

#include "core/base/parallel.h"
#include "core/grundy/maximum_nim.h"
#include "core/grundy/minimum_nim.h"
#include "core/grundy/moving_window.h"
#include "core/grundy/period_copier.h"
#include "core/grundy/range_mex.h"
#include "core/grundy/twist.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/stored_series.h"

#include <bit>

namespace grundyscope {
namespace engine {
namespace {

constexpr std::array methodNames{"Levine's recurrence",    "running maximum", "direct mex",
                                 "moving window",          "range-mex tree",  "range-mex tree with all heaps filed",
                                 "copy of a proved period"};

/// Beyond this, helpers only wait for the thread that computes the values.
constexpr std::size_t mostHelpers = 7;

/// In order of use. Of a long history, each method is named once.
std::string inWords(const std::vector<Method>& used)
{
    constexpr std::size_t mostChangesTold = 4;
    std::set<Method> named;
    std::string words;
    for (const Method method : used.empty() ? std::vector{Method::DirectScan} : used) {
        if (!named.insert(method).second && used.size() > mostChangesTold) continue;
        if (!words.empty()) words += used.size() > mostChangesTold ? ", " : ", then ";
        words += methodNames[static_cast<std::size_t>(method)];
    }
    return words;
}

/// What a method would take for one block, roughly in nanoseconds.
struct MethodCost {
    Method method;
    double running = 0;
    double entering = 0; ///< To catch up with the terms that others have computed.
};

/// Has each block of heaps computed by the method that is fastest for it.
class Engine {
public:
    Engine(const Rule& rule, LargeArray<Term> g, const Twist& twist, const Progress& progress, const Tuning& tuning)
        : rule_(rule),
          tuning_(tuning),
          terms_{g.data(), std::ssize(g) - 1, 1, twist.ofNoMove, progress, twist},
          series_(makeSeries(std::move(g)))
    {
        terms_.g[0] = twist.ofNoMove;
    }

    GrundyValues run()
    {
        if (allows(Method::MinimumNim) && isMinimumNimWithGrowingMin()) computeMinimumNim();

        PeriodCopier copier(rule_, terms_, tuning_.blockSize);
        while (terms_.known <= terms_.lastHeap) {
            const std::optional<Heap> cycle = computeUntilPeriod(copier);
            if (!cycle) break;
            note(Method::CopiedPeriod);
            series_ = copier.copy(series_, *cycle);
        }
        return {series_, inWords(used_)};
    }

private:
    bool isMinimumNimWithGrowingMin() const
    {
        return rule_.shape(Bound::Max).atLeastHeap && rule_.edits().of(Bound::Max).empty() &&
               !rule_.shape(Bound::Min).periodic;
    }

    /// No other method will need the terms, so long runs of one value are never written, and take no memory.
    void computeMinimumNim()
    {
        std::vector<std::optional<Term>> flats;
        BoundStream stream(rule_, terms_, tuning_.blockSize, helpers(), false);
        for (BoundBlock block = stream.next(); block.size > 0; block = stream.next()) {
            note(Method::MinimumNim);
            flats.push_back(minimumNim_.computeUnlessFlat(block, block.profile()));
            terms_.known = block.end();
            terms_.progress.report(terms_.known, terms_.lastHeap + 1);
        }
        series_ = withFlatBlocks(series_, 1, tuning_.blockSize, std::move(flats));
    }

    /// Returns the length of a cycle that the next terms are proved to repeat, or none at the end.
    std::optional<Heap> computeUntilPeriod(PeriodCopier& copier)
    {
        BoundStream stream(rule_, terms_, tuning_.blockSize, helpers());
        for (BoundBlock block = stream.next(); block.size > 0; block = stream.next()) {
            if (const std::int32_t done = allows(Method::MaximumNim) ? maximumNim_.advance(block) : 0; done > 0) {
                finish(Method::MaximumNim, block.first + done);
                block = block.without(done);
            }
            if (block.size > 0 && !compute(block)) {
                note(Method::RangeMexFiled);
                rangeMex_.computeAll(block, stream);
                break;
            }
            terms_.progress.report(terms_.known, terms_.lastHeap + 1);
            if (allows(Method::CopiedPeriod))
                if (const auto cycle = copier.findCycle(*series_)) return cycle;
        }
        return std::nullopt;
    }

    /// Returns false if the block cannot be done well on its own.
    bool compute(const BoundBlock& block)
    {
        const BlockProfile profile = block.profile();
        const std::vector<MethodCost> costs = costsOf(block, profile);
        if (costs.empty()) return false;

        const Method method = choose(costs);
        if (method == Method::MinimumNim) minimumNim_.compute(block, profile);
        if (method == Method::DirectScan) scan_.compute(block);
        if (method == Method::MovingWindow) window_.compute(block, profile);
        if (method == Method::RangeMex && !rangeMex_.compute(block, profile)) return false;
        finish(method, block.end());
        return true;
    }

    /// The factors are nanoseconds as measured. Only their ratios matter, and those only roughly.
    std::vector<MethodCost> costsOf(const BoundBlock& block, const BlockProfile& profile) const
    {
        const double heaps = block.size;
        const double treeLevels = 2 + std::bit_width(terms_.largest) / 4.0;
        std::vector<MethodCost> costs{
            {Method::DirectScan, 3 * heaps + 1.5 * profile.width},
            {Method::MinimumNim, 2 * heaps + 2.0 * profile.innerWidth, 0.5 * minimumNim_.backlog()},
            {Method::MovingWindow, 2 * heaps + 2.5 * profile.travel, 2.5 * window_.distanceTo(block.window(0))},
            {Method::RangeMex, 8 * treeLevels * heaps, 4 * treeLevels * rangeMex_.backlog(profile.rights)}};
        std::erase_if(costs, [&](const MethodCost& cost) { return !allows(cost.method); });
        return costs;
    }

    /// Picks a method for each block without knowing the blocks to come. It changes to another once that one would have
    /// saved more than it costs to enter, so one odd heap changes nothing, and a lasting change is followed.
    Method choose(std::span<const MethodCost> costs)
    {
        missedSavings_.resize(costs.size());
        const auto balance = [&](std::size_t i) { return costs[i].running + costs[i].entering - missedSavings_[i]; };

        std::size_t best = 0;
        for (std::size_t i = 1; i < costs.size(); ++i)
            if (balance(i) < balance(best)) best = i;

        for (std::size_t i = 0; i < costs.size(); ++i) {
            const double saving = costs[best].running - costs[i].running;
            missedSavings_[i] = i == best ? 0 : std::clamp(missedSavings_[i] + saving, 0.0, costs[i].entering);
        }
        return costs[best].method;
    }

    void finish(Method method, Heap end)
    {
        note(method);
        terms_.largest = std::max(terms_.largest, largestOf(terms_.g, {terms_.known, end - 1}));
        terms_.known = end;
    }

    void note(Method method)
    {
        if (used_.empty() || used_.back() != method) used_.push_back(method);
    }

    std::size_t helpers() const { return tuning_.helpers.value_or(std::min(coreCount() - 1, mostHelpers)); }
    bool allows(Method method) const { return tuning_.methods.contains(method); }

    const Rule& rule_;
    const Tuning& tuning_;
    TermsInProgress terms_;
    SeriesPointer series_; ///< Reads the array that `terms_` writes.

    MaximumNim maximumNim_{terms_};
    DirectScan scan_{terms_};
    MinimumNim minimumNim_{terms_, scan_};
    MovingWindow window_{terms_};
    RangeMex rangeMex_{terms_, scan_, tuning_.undoDepth};
    std::vector<double> missedSavings_; ///< In the order of costsOf().

    std::vector<Method> used_;
};

} // namespace
} // namespace engine

GrundyValues computeGrundy(const Rule& rule, Heap lastHeap, const Progress& progress, const engine::Tuning& tuning)
{
    return engine::Engine(rule, LargeArray<Term>(lastHeap + 1, "the terms"), {}, progress, tuning).run();
}

SeriesPointer computeTwisted(const Rule& rule, Heap lastHeap, const Twist& twist, const Progress& progress)
{
    const engine::Tuning tuning{.methods = {engine::Method::RangeMex, engine::Method::RangeMexFiled}};
    return engine::Engine(rule, LargeArray<Term>(lastHeap + 1, "the terms"), twist, progress, tuning).run().terms;
}

} // namespace grundyscope
