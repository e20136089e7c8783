#pragma once

#include "core/analysis/sweep/sweep.h"
#include "core/study/results.h"

#include <functional>

namespace grundyscope {

/// Everything that the results of a sweep depend on.
struct SweptRules {
    RuleInput rule{}; ///< Its values of the swept letters do not count.
    Sweep sweep{};
    Heap lastHeap = 0;

    bool operator==(const SweptRules&) const = default;
};

/// One rule of a running sweep. Its terms are computed only if they are asked for.
class SweptRule {
public:
    /// Throws InputError if the rule is wrong at these values. `progress` hears how far results() has come.
    SweptRule(const SweptRules& rules, std::size_t index, const ScriptRunner& runScript, const Progress& progress);

    std::size_t index() const { return index_; }
    Heap lastHeap() const { return lastHeap_; }
    const HeapGame& game() const { return *game_; }

    /// Stops with the sweep, and reports nothing.
    const Progress& progress() const { return progress_; }

    const ResultsPointer& results();

private:
    std::size_t index_;
    Heap lastHeap_;
    Progress progressOfTerms_;
    Progress progress_;
    RuleInput input_;
    HeapGamePointer game_;
    ResultsPointer results_;
};

/// What a sweep has to say beside its results.
struct SweepLog {
    std::size_t failures = 0;
    std::optional<InputError> firstFailure{}; ///< With its rule: "k = 0, max: ...".

    /// "the rule fails for 3 of 20 values, first at k = 0, max: ...". Requires a failure.
    std::string failuresInWords(std::size_t rules) const;
};

/// Each is called from any thread, and at most once for a rule.
struct SweepWork {
    std::function<void(SweptRule&)> visit{};
    std::function<void(std::size_t index, const InputError&)> fail{}; ///< If the rule or `visit` throws one. Optional.
};

/// The one loop over many rules: coarse to fine, on all cores, or on fewer if that many sets of terms would not fit in
/// memory. A rule that fails does not stop the others. Throws InputError only for a text that no value can mend.
SweepLog runSweep(const SweptRules& rules, const SweepWork& work, const ScriptRunner& runScript = {},
                  const Progress& progress = {});

} // namespace grundyscope
