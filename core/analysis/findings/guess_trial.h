#pragma once

#include "core/analysis/findings/findings.h"
#include "core/sequence/patterns/more_terms.h"
#include "core/study/stated_game.h"

#include <span>

namespace grundyscope {

/// The one place where what the heaps up to N suggest is put to the test: on many more terms, where those are cheap,
/// and against what is proved. Each test drops or corrects its guess in the findings. The further terms are computed
/// once, and only if there is a guess to test.
class GuessTrial {
public:
    /// Requires that the theorems are in `findings` before any test.
    GuessTrial(const Results& results, Findings& findings, const Progress& progress);

    /// The game of which theorems may speak.
    const HeapGame& game() const { return *stated_.game; }

    /// Gives no more terms than the game has, or than are quick in its family.
    MoreTerms moreTerms() const;

    void testPeriod();
    void testRecurrences();

    /// Also gives the verdict, which the further terms decide.
    void testPeel();

    void testMatches(std::span<const KnownRule> known);
    void testKindOfRule();

    /// If a guess that all terms bear out is refuted even so, those terms are a mere opening. Then all guesses go.
    void testAgainstProofs();

private:
    const SeriesPointer& furtherTerms();
    bool farBoundsRefute(const Period& period);
    bool farBoundsRefutePeel();

    const Results& results_;
    Findings& findings_;
    Progress progress_;
    StatedGame stated_;
    SeriesPointer furtherTerms_;
};

} // namespace grundyscope
