#pragma once

#include "core/formula/expression.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/sequence.h"
#include "core/sequence/patterns/theorems.h"
#include "core/study/results.h"

#include <array>
#include <memory>

namespace grundyscope {

/// What a line can name besides the rule itself.
struct Surroundings {
    std::vector<RuleInput> pinned{};
    ScriptRunner runScript{};
    std::shared_ptr<const Sequence> file{}; ///< The one that is being compared.
};

/// What the names in a line stand for: g, its variants, the pinned rules, and so on. Each is worked out once, on first
/// demand, which may take as long as the terms did. Safe to share between threads.
class Scope {
public:
    /// The pinned rules that `earlier` has computed to the same N are not computed again.
    Scope(ResultsPointer results, Surroundings surroundings = {}, const Scope* earlier = nullptr);

    const ResultsPointer& results() const { return results_; }
    const Surroundings& surroundings() const { return surroundings_; }

    /// For one of formulas::tableNames. Throws InputError if there is no such thing here.
    std::shared_ptr<const formulas::LookupTable> table(std::string_view name, const Progress& progress) const;

    /// Each pinned rule beside this one. Throws InputError, naming a rule that fails.
    std::vector<PinnedResults> comparePinned(const Progress& progress) const;

    /// As far as they bear on a period.
    const Theorems& theorems(const Progress& progress) const;

    /// Of g: proved, or else observed.
    const std::optional<Period>& period(const Progress& progress) const;

private:
    formulas::LookupTable makeTable(std::string_view name, const Progress& progress) const;
    ResultsPointer pinnedResults(std::size_t index, const Progress& progress) const;

    ResultsPointer results_;
    Surroundings surroundings_;
    std::vector<std::shared_ptr<OnDemand<ResultsPointer>>> pinned_;
    std::array<OnDemand<std::shared_ptr<const formulas::LookupTable>>, formulas::tableNames.size()> tables_;
    OnDemand<Theorems> theorems_;
    OnDemand<std::optional<Period>> period_;
};

using ScopePointer = std::shared_ptr<const Scope>;

} // namespace grundyscope
