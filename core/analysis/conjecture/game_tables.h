#pragma once

#include "core/formula/expression.h"
#include "core/study/results.h"

namespace grundyscope {

/// What a conjecture can look up in a game's results: g, generation, zeros, min and max. Each is made when it is first
/// needed, which may take O(N).
class GameTables {
public:
    explicit GameTables(ResultsPointer results) : results_(std::move(results)) {}

    /// Gives each Lookup of the expression its table, which lives as long as this.
    /// Throws InputError for a min or max of a game that has none.
    void attachTo(formulas::Expression& expression, const Progress& progress);

private:
    std::unique_ptr<formulas::LookupTable> make(formulas::TableName name, const Progress& progress) const;

    ResultsPointer results_;
    std::array<std::unique_ptr<formulas::LookupTable>, formulas::tableNames.size()> tables_;
};

} // namespace grundyscope
