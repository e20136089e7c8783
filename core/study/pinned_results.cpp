#include "core/study/pinned_results.h"

#include "core/base/input_error.h"
#include "core/sequence/series/derived_series.h"

namespace grundyscope {

std::vector<PinnedResults> compareWithPinned(const Results& current, const std::vector<RuleInput>& pinned,
                                             const std::vector<PinnedResults>& earlier, const ScriptRunner& runScript,
                                             const Progress& progress)
{
    const auto resultsOf = [&](const RuleInput& rule) {
        for (const PinnedResults& known : earlier)
            if (known.results->input() == rule && known.results->lastHeap() == current.lastHeap()) return known.results;
        try {
            return computeResults(rule, current.lastHeap(), runScript, progress);
        } catch (const InputError& error) {
            throw InputError("in the pinned rule " + quote(describe(rule)) + ": " + error.what());
        }
    };

    std::vector<PinnedResults> comparisons;
    for (const RuleInput& rule : pinned) {
        const ResultsPointer results = resultsOf(rule);
        comparisons.push_back({results, firstDifference(current.g(), results->g(), progress)});
    }
    return comparisons;
}

} // namespace grundyscope
