#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/sequence/patterns/comparison.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/patterns/statement.h"

namespace grundyscope {

/// What the terms of a formula show. No theorem speaks of it, so all of this is only observed.
struct LineFindings {
    std::string text;
    HeapRange indices;
    std::string whyNotSought{}; ///< Empty if the search was made.
    std::optional<Period> period{};
    Recurrences recurrences{}; ///< Of f(n), the formula's value at n.

    static constexpr char name = 'f';
};

/// O(terms).
LineFindings findStructure(const CalculatedPointer& sequence, const Progress& progress = {});

/// As compareWithSequence does for g. Throws InputError if the terms span more than 2³⁰.
Comparison compareLine(const CalculatedPointer& sequence, Sequence file, const Progress& progress = {});

std::vector<Statement> statementsOf(const LineFindings& findings);

} // namespace grundyscope
