#include "core/analysis/sweep/sweep.h"

#include "core/base/input_error.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/whole_number.h"
#include "core/games/families.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>

namespace grundyscope {
namespace {

/// Calls visit(number) for the cells of a grid that are numbered row by row, in the order that runSweep() promises.
template <class Visit> void visitCoarseToFine(std::size_t rows, std::size_t columns, Visit visit)
{
    visit(0);
    for (std::size_t stride = std::bit_floor(std::max(rows, columns)); stride > 0; stride /= 2)
        for (std::size_t row = 0; row < rows; row += stride)
            for (std::size_t column = 0; column < columns; column += stride)
                if (((row | column) & stride) != 0) visit(row * columns + column);
}

std::size_t rulesAtOnce(Heap lastHeap)
{
    // The most that a method takes, with room for the generations.
    constexpr std::size_t bytesPerHeap = 20;
    const std::size_t fitting = availableMemory() / (static_cast<std::size_t>(lastHeap + 1) * bytesPerHeap);
    return std::clamp<std::size_t>(fitting, 1, coreCount());
}

} // namespace

std::size_t Sweep::size() const
{
    std::size_t rules = 1;
    for (const SweepAxis& axis : axes) rules *= axis.size();
    return rules;
}

std::vector<std::string> Sweep::valuesAt(std::size_t index) const
{
    std::vector<std::string> values(axes.size());
    for (std::size_t at = axes.size(); at-- > 0; index /= axes[at].size())
        values[at] = axes[at].values[index % axes[at].size()];
    return values;
}

RuleInput Sweep::ruleAt(RuleInput rule, std::size_t index) const
{
    std::vector<std::string> values = valuesAt(index);
    for (std::size_t at = 0; at < axes.size(); ++at) rule.parameters[axes[at].letter].value = std::move(values[at]);
    return rule;
}

std::string Sweep::labelAt(std::size_t index) const
{
    std::vector<std::string> parts = valuesAt(index);
    for (std::size_t at = 0; at < axes.size(); ++at) parts[at] = fmt::format("{} = {}", axes[at].letter, parts[at]);
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::optional<std::size_t> Sweep::indexOf(const RuleInput& rule) const
{
    std::size_t index = 0;
    for (const SweepAxis& axis : axes) {
        const auto parameter = rule.parameters.find(axis.letter);
        const auto along = parameter != rule.parameters.end() ? axis.indexOf(parameter->second.value) : std::nullopt;
        if (!along) return std::nullopt;
        index = index * axis.size() + *along;
    }
    return index;
}

std::string Sweep::describe(RuleInput rule) const
{
    for (const SweepAxis& axis : axes) rule.parameters[axis.letter].value = axis.text;
    return grundyscope::describe(rule);
}

std::vector<SweptLetter> Sweep::letters() const
{
    std::vector<SweptLetter> swept;
    swept.reserve(axes.size());
    for (const SweepAxis& axis : axes) swept.push_back({axis.letter, axis.text});
    return swept;
}

Sweep parseSweep(std::span<const SweptLetter> letters, std::size_t mostValues)
{
    Sweep sweep;
    for (const auto& [letter, values] : letters) {
        if (std::ranges::count(letters, letter, &SweptLetter::letter) > 1)
            throw InputError(fmt::format("{} is swept twice: give it one range or one list", letter));
        if (sweep.axes.size() == 2) throw InputError("at most two parameters can be swept at a time");
        sweep.axes.push_back(parseSweepAxis(letter, values, mostValues));
    }
    return sweep;
}

void requireFewRules(const Sweep& sweep, std::size_t mostRules)
{
    if (sweep.size() > mostRules)
        throw InputError(fmt::format("this sweep has {}, and the limit is {}; a map can have more",
                                     counted(static_cast<std::int64_t>(sweep.size()), "rule"),
                                     withCommas(static_cast<std::int64_t>(mostRules))));
}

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

    SweepLog log;
    std::mutex logging;
    std::size_t firstFailed = sweep.size(); // So that the log does not depend on the order in which the threads come.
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
            if (work.fail) work.fail(index, error);
            const std::lock_guard lock(logging);
            ++log.failures;
            firstFailed = std::min(firstFailed, index);
            if (firstFailed == index) log.firstFailure = sweep.axes.empty() ? error : error.in(sweep.labelAt(index));
        }
        reach(1);
    };

    // Each worker walks the whole order, and stops at the steps that it draws: so no core waits at the end of a pass.
    const std::size_t columns = sweep.axes.empty() ? 1 : sweep.axes.back().size();
    std::atomic<std::size_t> nextStep = 0;
    runInParallel(std::min(rulesAtOnce(rules.lastHeap), sweep.size()), [&](std::size_t) {
        std::size_t step = 0, drawn = nextStep++;
        visitCoarseToFine(sweep.size() / columns, columns, [&](std::size_t index) {
            if (step++ < drawn) return;
            visit(index);
            drawn = nextStep++;
        });
    });
    return log;
}

} // namespace grundyscope
