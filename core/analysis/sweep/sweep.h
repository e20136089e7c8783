#pragma once

#include "core/analysis/sweep/sweep_axis.h"
#include "core/study/results.h"
#include "core/study/study.h"

#include <functional>
#include <span>

namespace grundyscope {

/// Many rules at once: one for each value of a letter, or for each pair of values of two.
/// They are numbered from 0, and the first letter varies slowest. With no letter it is the one rule.
struct Sweep {
    std::vector<SweepAxis> axes{};

    std::size_t size() const;

    /// The value of each letter in rule `index`.
    std::vector<std::string> valuesAt(std::size_t index) const;

    /// `rule` with those values.
    RuleInput ruleAt(RuleInput rule, std::size_t index) const;

    /// "k = 3", or "a = 4, b = 6".
    std::string labelAt(std::size_t index) const;

    /// The rule that has the values of these parameters, if the sweep has one.
    std::optional<std::size_t> indexOf(const RuleInput& rule) const;

    /// The rules on one line, for titles: "max = floor(n/k), k = 2..7".
    std::string describe(RuleInput rule) const;

    /// As a study keeps it.
    std::vector<SweptLetter> letters() const;

    bool operator==(const Sweep&) const = default;
};

/// Throws InputError for a bad range or list, a letter with more than `mostValues` values, one that comes twice,
/// or more than two letters.
Sweep parseSweep(std::span<const SweptLetter> letters, std::size_t mostValues);

/// Throws InputError if the sweep has more than `mostRules` rules in all.
void requireFewRules(const Sweep& sweep, std::size_t mostRules);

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

/// The one loop over many rules, on all cores, or on fewer if that many sets of terms would not fit in memory.
/// A rule that fails does not stop the others. Throws InputError only for a text that no value can mend.
/// It goes coarse to fine: each pass halves a stride, and visits the rules whose two indices are multiples of it, but
/// for those visited before. So a rule that still waits can borrow from the one that its indices round down to.
SweepLog runSweep(const SweptRules& rules, const SweepWork& work, const ScriptRunner& runScript = {},
                  const Progress& progress = {});

} // namespace grundyscope
