#pragma once

#include "core/families/known_sequence.h"
#include "core/structure/first_occurrences.h"
#include "core/structure/losing_heaps.h"
#include "core/structure/self_similarity.h"
#include "core/structure/theorems.h"
#include "core/study/results.h"

namespace grundyscope {

/// The structure of one rule's values, as plain data that keeps no terms alive. Each part is what a theorem gives,
/// or else what the terms show and no theorem refutes.
struct Findings {
    Heap lastHeap = 0;

    SelfSimilarity selfSimilarity{};
    FractalVerdict fractal = FractalVerdict::TooFewTerms;
    Certainty fractalCertainty = Certainty::Observed;
    std::optional<Period> period{};
    std::optional<FractalScale> scale{};
    Recurrences recurrences{};
    LosingHeaps losingHeaps{};
    std::vector<FirstOccurrence> firstOccurrences{}; ///< The first few.
    std::vector<OeisMatch> matches{};

    Theorems theorems{}; ///< The reasons for the above, and what no terms can show.
};

/// Comparing pictures costs more than all the rest where N is small, so a table that shows no scale skips it.
enum class ScaleSearch { Do, Skip };

/// Stage three. O(N), with next to no memory beyond the terms.
Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress = {},
                       ScaleSearch scaleSearch = ScaleSearch::Do);

} // namespace grundyscope
