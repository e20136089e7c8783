#pragma once

#include "core/analysis/conjecture/conjecture.h"
#include "core/analysis/sweep/sweep.h"

// One conjecture, put to each rule of a sweep.
namespace grundyscope {

/// Everything that the verdicts depend on, besides the rules.
struct SweptConjecture {
    std::string text{};
    ParameterValues parameters{}; ///< For the letters that the rules lack.
    std::vector<RuleInput> pinned{};
    std::shared_ptr<const Sequence> file{};
    Heap from = 0;
    bool seeksProofs = false; ///< By a quick search. A map does not: its rules are too many.

    ConjectureTest testOn(const Results& results) const;
    Scope scopeOf(const ResultsPointer& results, const ScriptRunner& runScript) const
    {
        return {results, {pinned, runScript, file}};
    }

    bool operator==(const SweptConjecture&) const = default;
};

/// `text` among the pins and the letters of a study. Throws InputError if it is no condition.
SweptConjecture sweptConjectureOf(const std::string& text, const Inputs& inputs);

/// The indices of the study's lines that are conditions.
std::vector<std::size_t> conditionsAmongLines(const Inputs& inputs);

enum class RuleOutcome { Holds, Fails, NotTested, Error };

struct RuleVerdict {
    RuleOutcome outcome = RuleOutcome::NotTested;
    ConjectureVerdict verdict{}; ///< If it holds or fails. It has no marks, which would fill the memory.
    std::string reason{};        ///< If it does neither.

    static RuleVerdict ofError(const InputError& error) { return {RuleOutcome::Error, {}, error.what()}; }
    bool isTested() const { return outcome == RuleOutcome::Holds || outcome == RuleOutcome::Fails; }
};

/// Throws InputError if the rule or the statement has an error there. `onTested` is that of ConjectureTest.
RuleVerdict testOnRule(const SweptConjecture& conjecture, SweptRule& rule, const ScriptRunner& runScript = {},
                       std::function<void(Heap n, bool holds)> onTested = {});

/// A verdict for each; an error spoils only its own. They must have the same pins and file, since what they name is
/// worked out once for all.
std::vector<RuleVerdict> testAllOnRule(std::span<const SweptConjecture> conjectures, SweptRule& rule,
                                       const ScriptRunner& runScript);

/// "It holds for k = 3 to 20, and fails for 1 and 2.", then the rules not tested, and what is only observed.
std::string describeVerdicts(const SweptRules& rules, std::span<const RuleVerdict> verdicts);

} // namespace grundyscope
