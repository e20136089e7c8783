#include "core/grundy/grundy.h"

#include "core/base/parallel.h"
#include "core/grundy/maximum_nim.h"
#include "core/grundy/method_chooser.h"
#include "core/grundy/minimum_nim.h"
#include "core/grundy/moving_window.h"
#include "core/grundy/period_copier.h"
#include "core/grundy/range_mex.h"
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

class Engine {
public:
    Engine(const Rule& rule, LargeArray<Term> terms, const Progress& progress, const Tuning& tuning)
        : rule_(rule),
          tuning_(tuning),
          shared_{terms.data(), std::ssize(terms) - 1, 1, 0, progress},
          terms_(makeSeries(std::move(terms)))
    {}

    GrundyValues run()
    {
        if (allows(Method::MinimumNim) && isMinimumNimWithGrowingMin()) computeMinimumNim();

        PeriodCopier copier(rule_, shared_, tuning_.blockSize);
        while (shared_.known <= shared_.lastHeap) {
            const std::optional<Heap> cycle = computeUntilPeriod(copier);
            if (!cycle) break;
            note(Method::CopiedPeriod);
            terms_ = copier.copy(terms_, *cycle);
        }
        return {terms_, inWords(used_)};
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
        BoundStream stream(rule_, shared_, tuning_.blockSize, helpers(), false);
        for (BoundBlock block = stream.next(); block.size > 0; block = stream.next()) {
            note(Method::MinimumNim);
            flats.push_back(minimumNim_.computeUnlessFlat(block, block.profile()));
            shared_.known = block.end();
            shared_.progress.report(shared_.known, shared_.lastHeap + 1);
        }
        terms_ = withFlatBlocks(terms_, 1, tuning_.blockSize, std::move(flats));
    }

    /// Returns the length of a cycle that the next terms are proved to repeat, or none at the end.
    std::optional<Heap> computeUntilPeriod(PeriodCopier& copier)
    {
        BoundStream stream(rule_, shared_, tuning_.blockSize, helpers());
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
            shared_.progress.report(shared_.known, shared_.lastHeap + 1);
            if (allows(Method::CopiedPeriod))
                if (const auto cycle = copier.findCycle(*terms_)) return cycle;
        }
        return std::nullopt;
    }

    /// Returns false if the block cannot be done well on its own.
    bool compute(const BoundBlock& block)
    {
        const BlockProfile profile = block.profile();
        const std::vector<MethodCost> costs = costsOf(block, profile);
        if (costs.empty()) return false;

        const Method method = chooser_.choose(costs);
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
        const double treeLevels = 2 + std::bit_width(shared_.largest) / 4.0;
        std::vector<MethodCost> costs{
            {Method::DirectScan, 3 * heaps + 1.5 * profile.width},
            {Method::MinimumNim, 2 * heaps + 2.0 * profile.innerWidth, 0.5 * minimumNim_.backlog()},
            {Method::MovingWindow, 2 * heaps + 2.5 * profile.travel, 2.5 * window_.distanceTo(block.window(0))},
            {Method::RangeMex, 8 * treeLevels * heaps, 4 * treeLevels * rangeMex_.backlog(profile.rights)}};
        std::erase_if(costs, [&](const MethodCost& cost) { return !allows(cost.method); });
        return costs;
    }

    void finish(Method method, Heap end)
    {
        note(method);
        shared_.largest = std::max(shared_.largest, largestOf(shared_.g, {shared_.known, end - 1}));
        shared_.known = end;
    }

    void note(Method method)
    {
        if (used_.empty() || used_.back() != method) used_.push_back(method);
    }

    std::size_t helpers() const { return tuning_.helpers.value_or(std::min(coreCount() - 1, mostHelpers)); }
    bool allows(Method method) const { return tuning_.methods.contains(method); }

    const Rule& rule_;
    const Tuning& tuning_;
    TermsInProgress shared_;
    SeriesPointer terms_;

    MaximumNim maximumNim_{shared_};
    DirectScan scan_{shared_};
    MinimumNim minimumNim_{shared_, scan_};
    MovingWindow window_{shared_};
    RangeMex rangeMex_{shared_, scan_, tuning_.undoDepth};
    MethodChooser chooser_;

    std::vector<Method> used_;
};

} // namespace
} // namespace engine

GrundyValues computeGrundy(const Rule& rule, Heap lastHeap, const Progress& progress, const engine::Tuning& tuning)
{
    return engine::Engine(rule, LargeArray<Term>(lastHeap + 1, "the terms"), progress, tuning).run();
}

} // namespace grundyscope
