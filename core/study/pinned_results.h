#pragma once

#include "core/study/results.h"

namespace grundyscope {

/// A pinned rule beside the current one.
struct PinnedResults {
    ResultsPointer results;
    std::optional<Heap> firstDifference; ///< None if their values agree up to N.
};

/// Computes each pinned rule to the N of `current`, unless `earlier` already holds its terms.
std::vector<PinnedResults> compareWithPinned(const Results& current, const std::vector<RuleInput>& pinned,
                                             const std::vector<PinnedResults>& earlier, const ScriptRunner& runScript,
                                             const Progress& progress);

} // namespace grundyscope
