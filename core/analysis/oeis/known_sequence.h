#pragma once

#include "core/games/heap_game.h"
#include "core/games/rule_input.h"
#include "core/sequence/series/series.h"
#include "core/sequence/series/term_series.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// series(n) = a(n + shift) + add, where a is a sequence of the OEIS, as checked for `termsChecked` n from `from` on.
struct KnownSequence {
    std::string id;
    TermSeries series = TermSeries::G;
    Heap shift = 0;
    Nimber add = 0;
    Heap from = 0;
    Heap termsChecked = 0;

    bool operator==(const KnownSequence&) const = default;
};

/// A rule and the sequences that it is known to give.
struct KnownRule {
    /// Throws InputError for a wrong rule. Requires a family whose games do not depend on N.
    explicit KnownRule(RuleInput rule);

    RuleInput input;
    HeapGamePointer game;
    SeriesPointer opening; ///< Its first values, which rule out nearly every match at no cost.
    std::array<std::vector<Term>, matchedSeries> openingTerms; ///< Of each series, from those values.
    std::vector<KnownSequence> sequences;
};

struct OeisMatch {
    KnownSequence sequence;         ///< As it applies to the user's rule, whose shift may differ from the listed one.
    std::string listedRule;         ///< In words.
    Heap termsMatched = 0;          ///< Of those checked against the OEIS.
    std::optional<Heap> leavesAt{}; ///< The heap at which the series later leaves that of the listed rule.
    Heap comparedTo = 0;            ///< The last heap compared with the listed rule.
    Heap extraShift = 0;            ///< Term n of the user's series is term n + extraShift of the listed rule's.
};

/// The known sequences whose checked terms all agree with `g`, as far as it goes; they must be 20 at least,
/// or 8 for losing heaps. The series may be that of the listed rule, shifted by up to 3 terms.
/// `g` holds the values of `game`, which is made from `input`. O(N), and no memory where the moves are the listed ones.
std::vector<OeisMatch> matchKnownSequences(const RuleInput& input, const HeapGame& game, const SeriesPointer& g,
                                           std::span<const KnownRule> known, const Progress& progress = {});

/// The address of a search for the first terms of a series.
std::string oeisSearchUrl(const Series& series);

} // namespace grundyscope
