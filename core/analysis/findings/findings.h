#pragma once

#include "core/analysis/findings/relabelled_values.h"
#include "core/analysis/oeis/known_sequence.h"
#include "core/sequence/patterns/found_heaps.h"
#include "core/sequence/patterns/losing_recurrence.h"
#include "core/sequence/patterns/losing_residues.h"
#include "core/sequence/patterns/self_similarity.h"
#include "core/sequence/patterns/theorems.h"
#include "core/study/results.h"

namespace grundyscope {

/// A recurrence for the losing heaps, and how well it is borne out.
struct GuessedLosingRecurrence {
    LosingRecurrence recurrence{};
    Heap confirmed = 0; ///< On so many losing heaps that were not used to find it.
    Heap testedTo = 0;
    Sentence reason{}; ///< Empty unless it is proved.
};

/// The structure of one rule's values, as plain data that keeps no terms alive. Each part is what a theorem gives,
/// or else what the terms show, and neither later terms nor a theorem refute.
struct Findings {
    Heap lastHeap = 0;
    Heap testedTo = 0; ///< The last heap on which the guesses were tested: N or more.

    SelfSimilarity selfSimilarity{}; ///< Of the heaps up to N.
    SelfSimilarity furtherPeel{};    ///< The same test, as far as it was taken.
    FractalVerdict fractal = FractalVerdict::TooFewTerms;
    Certainty fractalCertainty = Certainty::Observed;
    std::optional<Period> period{};
    bool hasFalsePeriod = false;          ///< The heaps up to N show a period that does not last.
    std::optional<Heap> periodBreaksAt{}; ///< Where that one ends, if it is known.
    std::optional<FractalScale> scale{};
    Recurrences recurrences{};
    FoundHeaps losingHeaps{};
    std::optional<LosingResidues> losingResidues{};            ///< Only under a proved period.
    std::optional<GuessedLosingRecurrence> losingRecurrence{}; ///< Only without one.
    std::optional<RelabelledValues> relabelled{};
    std::vector<FirstOccurrence> firstOccurrences{}; ///< The first few.
    std::vector<OeisMatch> matches{};

    Theorems theorems{}; ///< The reasons for the above, and what no terms can show.
};

/// Comparing pictures costs more than all the rest where N is small, so a table that shows no scale skips it.
/// It then also skips the relabelling, the formulas for the losing heaps and the prover, whose work it does not show
/// either.
enum class ScaleSearch { Do, Skip };

/// Stage three. O(N). To test its guesses it may compute up to 17 million terms of its own.
Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress = {},
                       ScaleSearch scaleSearch = ScaleSearch::Do);

/// The theorems of findStructure. They read all of g, so where the quick ones rule a period out, it gives only those.
Theorems periodTheoremsOf(const Results& results, const Progress& progress = {});

/// Only those theorems, and the period of findStructure.
Findings findPeriod(const Results& results, const Theorems& theorems, const Progress& progress);
Findings findPeriod(const Results& results, const Progress& progress = {});

// What a figure draws of the findings, without waiting for the others.

/// The scale of findStructure: none if g is periodic. It may compute a million terms, so not for the GUI thread.
std::optional<FractalScale> findScale(const Results& results, const Progress& progress = {});

/// The rays of generations 0 to 7, or none unless a theorem gives them. Its cost does not grow with N.
std::vector<Ray> findRays(const Results& results);

} // namespace grundyscope
