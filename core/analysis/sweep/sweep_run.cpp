#include "core/analysis/sweep/sweep_run.h"

#include "core/analysis/sweep/coarse_to_fine.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace grundyscope {
namespace {

/// Makes a SweepLog that does not depend on the order in which the threads come.
class SweepLogger {
public:
    explicit SweepLogger(const Sweep& sweep) : sweep_(sweep) {}

    void fail(std::size_t index, const InputError& error)
    {
        const std::lock_guard lock(mutex_);
        if (log_.failures++ > 0 && index > firstFailed_) return;
        firstFailed_ = index;
        log_.firstFailure = sweep_.axes.empty() ? error : error.in(sweep_.labelAt(index));
    }

    const SweepLog& log() const { return log_; }

private:
    const Sweep& sweep_;
    std::mutex mutex_;
    std::size_t firstFailed_ = 0;
    SweepLog log_;
};

std::size_t rulesAtOnce(Heap lastHeap)
{
    // The most that a method takes, with room for the generations.
    constexpr std::size_t bytesPerHeap = 20;
    const std::size_t fitting = availableMemory() / (static_cast<std::size_t>(lastHeap + 1) * bytesPerHeap);
    return std::clamp<std::size_t>(fitting, 1, coreCount());
}

} // namespace

SweptRule::SweptRule(const SweptRules& rules, std::size_t index, const ScriptRunner& runScript,
                     const Progress& progress)
    : index_(index),
      lastHeap_(rules.lastHeap),
      progressOfTerms_(progress),
      progress_(progress.quiet()),
      input_(rules.sweep.ruleAt(rules.rule, index)),
      game_(makeGame({input_, lastHeap_, runScript}, progress_))
{}

const ResultsPointer& SweptRule::results()
{
    if (!results_) results_ = std::make_shared<const Results>(input_, game_, lastHeap_, progressOfTerms_);
    return results_;
}

std::string SweepLog::failuresInWords(std::size_t rules) const
{
    return fmt::format("the rule fails for {} of {}, {}at {}", withCommas(static_cast<std::int64_t>(failures)),
                       counted(static_cast<std::int64_t>(rules), "value"), failures > 1 ? "first " : "",
                       firstFailure.value().what());
}

SweepLog runSweep(const SweptRules& rules, const SweepWork& work, const ScriptRunner& runScript,
                  const Progress& progress)
{
    const Sweep& sweep = rules.sweep;
    // Making any one of the games names the fault in a wrong text.
    if (!lettersOf(rules.rule).isComplete) makeGame({sweep.ruleAt(rules.rule, 0), rules.lastHeap, runScript}, progress);

    SweepLogger logger(sweep);
    // A rule counts as far as its terms have come, since one alone may take hours.
    constexpr std::int64_t partsOfRule = 1 << 24;
    std::atomic<std::int64_t> done = 0;
    const auto visit = [&](std::size_t index) {
        progress.check();
        std::atomic<std::int64_t> counted = 0;
        const auto reach = [&](double fraction) {
            const auto parts = static_cast<std::int64_t>(fraction * partsOfRule);
            progress.report(done += parts - counted.exchange(parts),
                            static_cast<std::int64_t>(sweep.size()) * partsOfRule);
        };
        try {
            SweptRule rule(rules, index, runScript, Progress(progress.stopToken(), reach));
            work.visit(rule);
        } catch (const InputError& error) {
            logger.fail(index, error);
            if (work.fail) work.fail(index, error);
        }
        reach(1);
    };

    const std::size_t columns = sweep.axes.empty() ? 1 : sweep.axes.back().size();
    const std::size_t rows = sweep.size() / columns;
    const std::size_t workers = std::min(rulesAtOnce(rules.lastHeap), sweep.size());

    // One queue for all passes, so that no core waits at the end of one.
    std::atomic<std::size_t> nextStep = 0;
    runInParallel(workers, [&](std::size_t) {
        std::size_t step = nextStep++;
        std::size_t before = 0;
        for (std::size_t stride = CoarseToFine::widestStride(rows, columns); stride > 0; stride /= 2) {
            const CoarseToFine pass(rows, columns, stride);
            for (; step < before + pass.steps(); step = nextStep++)
                if (const auto index = pass.cellAt(step - before)) visit(*index);
            before += pass.steps();
        }
    });
    return logger.log();
}

} // namespace grundyscope
