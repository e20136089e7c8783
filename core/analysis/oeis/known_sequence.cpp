#include "core/analysis/oeis/known_sequence.h"

#include "core/base/memory.h"
#include "core/games/families.h"
#include "core/grundy/bound_scans.h"
#include "core/sequence/patterns/number_list.h"
#include "core/sequence/patterns/term_cursor.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/generations.h"

#include <tuple>

namespace grundyscope {
namespace {

/// A heap up to which two games are known to have the same moves, and so the same values. At most `lastHeap`.
Heap lastHeapWithSameMoves(const HeapGame& ours, const HeapGame& listed, Heap lastHeap, const Progress& progress)
{
    for (const Capabilities& game : {ours.offers(), listed.offers()})
        if (!game.allowsAllWithinBounds || game.variant != Variant::Normal) return 0;
    return lastHeapWithSameBounds(*ours.offers().bounds, *listed.offers().bounds, lastHeap, progress);
}

constexpr Heap lastOpeningHeap = 255;
constexpr Heap farthestExtraShift = 3;

/// The terms of each series that belong to the heaps 0..lastHeap.
auto openingTermsOf(const Series& g, Heap lastHeap)
{
    std::array<std::vector<Term>, matchedSeries> all;
    auto& [values, differences, zeros, generations] = all;
    values = termsOf(g, {0, lastHeap});
    std::vector<Term> seen(std::ranges::max(values) + 1);
    for (Term heap = 0; const Term value : values) {
        differences.push_back(heap - value); // One below 0 wraps round, alike in every rule.
        generations.push_back(seen[value]++);
        if (value == 0) zeros.push_back(heap);
        ++heap;
    }
    return all;
}

/// The match under the least extra shift at which the opening terms that were checked agree.
std::optional<OeisMatch> align(const KnownSequence& sequence, const KnownRule& listed, std::span<const Term> ours)
{
    const std::span<const Term> theirs = listed.openingTerms[static_cast<std::size_t>(sequence.series)];
    for (Heap shift = 0; shift <= farthestExtraShift; shift = shift > 0 ? -shift : 1 - shift) {
        // Losing heap 0 is always 0, so it cannot be a later one of the listed rule.
        const Heap least = sequence.series == TermSeries::Zeros && shift > 0 ? 1 : 0;
        const Heap from = std::max(least, sequence.from - shift);
        const Heap checkedEnd = sequence.from + sequence.termsChecked - shift;
        const Heap count = std::min<Heap>({checkedEnd, std::ssize(ours), std::ssize(theirs) - shift}) - from;
        if (count <= 0 || !std::ranges::equal(ours.subspan(from, count), theirs.subspan(from + shift, count))) continue;

        OeisMatch match{.sequence = sequence, .listedRule = describe(listed.input), .extraShift = shift};
        match.sequence.shift += shift;
        match.sequence.from = from;
        match.sequence.termsChecked = checkedEnd - from;
        return match;
    }
    return std::nullopt;
}

/// The first heap of the match's first term.
Heap firstHeapOf(const OeisMatch& match, const Series& g)
{
    if (match.sequence.series != TermSeries::Zeros) return match.sequence.from;
    Heap heap = 0;
    for (Heap zeros = 0; g.at(heap) != 0 || zeros++ < match.sequence.from;) ++heap;
    return heap;
}

/// The first heap up to `lastHeap` at which the series of a match differs between two rules, given their values.
/// Those of the listed rule must go as much further as the match is shifted.
std::optional<Heap> firstDeparture(const OeisMatch& match, const SeriesPointer& ours, const SeriesPointer& listed,
                                   Heap lastHeap, const Progress& progress)
{
    // A shift among the losing heaps only renumbers them.
    const TermSeries series = match.sequence.series;
    const Heap shift = series == TermSeries::Zeros ? 0 : match.extraShift;
    const Heap first = firstHeapOf(match, *ours);

    const auto comparedPart = [&](const SeriesPointer& g, Heap last) {
        return series == TermSeries::Generation ? generationsOf(*repeatingSeries(g, {0, last}, last + 1), progress) : g;
    };
    const SeriesPointer left = comparedPart(ours, lastHeap), right = comparedPart(listed, lastHeap + shift);

    TermCursor leftTerms(*left, first);
    TermCursor rightTerms(*right, first + shift);
    const Nimber gap = series == TermSeries::Difference ? shift : 0;
    for (Heap heap = first; heap <= lastHeap; ++heap) {
        reportSeldom(progress, heap, lastHeap);
        const Nimber a = leftTerms.next();
        const Nimber b = rightTerms.next();
        if (series == TermSeries::Zeros ? (a == 0) != (b == 0) : a + gap != b) return heap;
    }
    return std::nullopt;
}

/// Follows the matches of one listed rule beyond its opening, until each has left it or N is reached.
void followMatches(std::span<OeisMatch> matches, const RuleInput& input, const HeapGame& game, const SeriesPointer& g,
                   const KnownRule& listed, const Progress& progress)
{
    const Heap lastHeap = g->size() - 1;
    const auto isOpen = [](const OeisMatch& match) { return !match.leavesAt; };
    if (lastHeap <= lastOpeningHeap || std::ranges::none_of(matches, isOpen)) return;

    // Past the same moves it takes a second set of values, which must not crowd out the user's own.
    // Only a game with bounds is sure to take about linear time.
    const Family& family = familyOf(listed.input);
    const Heap farthestRecomputed =
        std::min<Heap>(family.hasTable ? 100'000'000 : 16'384, family.largestN - farthestExtraShift);
    constexpr Heap bytesPerHeap = 48;
    Heap compared = lastOpeningHeap;
    if (std::ranges::none_of(matches, &OeisMatch::extraShift))
        compared = sameGame(input, listed.input)
                       ? lastHeap
                       : std::max(compared, lastHeapWithSameMoves(game, *listed.game, lastHeap, progress));
    const Heap reach =
        compared == lastHeap
            ? lastHeap
            : std::min({lastHeap, farthestRecomputed, static_cast<Heap>(availableMemory() / bytesPerHeap)});
    while (compared < reach && std::ranges::any_of(matches, isOpen)) {
        compared = std::min(reach, compared * 16);
        const SeriesPointer listedValues = listed.game->values(compared + farthestExtraShift, progress.quiet()).terms;
        for (OeisMatch& match : matches)
            if (isOpen(match)) match.leavesAt = firstDeparture(match, g, listedValues, compared, progress.quiet());
    }
    for (OeisMatch& match : matches) match.comparedTo = compared;
}

/// The terms of a series that belong to the heaps 0..lastHeap, counted as far as `enough`.
Heap termsUpTo(Heap lastHeap, TermSeries series, const Series& g, Heap enough, const Progress& progress)
{
    if (series != TermSeries::Zeros) return std::min(lastHeap + 1, enough);
    TermCursor values(g, 0);
    Heap zeros = 0;
    for (Heap heap = 0; heap <= lastHeap && zeros < enough; ++heap) {
        reportSeldom(progress, heap, 0);
        zeros += values.next() == 0 ? 1 : 0;
    }
    return zeros;
}

/// Counts the checked terms that agree, or gives 0 if one of them does not.
Heap checkedTermsMatched(const OeisMatch& match, const Series& g, const Progress& progress)
{
    const KnownSequence& known = match.sequence;
    const Heap checkedEnd = known.from + known.termsChecked;
    const Heap lastAgreeing = match.leavesAt ? *match.leavesAt - 1 : match.comparedTo;
    const Heap agreeing = termsUpTo(lastAgreeing, known.series, g, checkedEnd, progress);
    return match.leavesAt && agreeing < checkedEnd ? 0 : agreeing - known.from;
}

} // namespace

KnownRule::KnownRule(RuleInput rule)
    : input(std::move(rule)),
      game(makeGame({input, lastOpeningHeap + farthestExtraShift})),
      opening(game->values(lastOpeningHeap + farthestExtraShift, {}).terms),
      openingTerms(openingTermsOf(*opening, opening->size() - 1))
{}

std::vector<OeisMatch> matchKnownSequences(const RuleInput& input, const HeapGame& game, const SeriesPointer& g,
                                           std::span<const KnownRule> known, const Progress& progress)
{
    const Heap opening = std::min(g->size() - 1, lastOpeningHeap);
    const auto openingTerms = openingTermsOf(*g, opening);
    std::vector<OeisMatch> found;
    for (const KnownRule& listed : known) {
        std::vector<OeisMatch> matches;
        for (const KnownSequence& sequence : listed.sequences) {
            auto match = align(sequence, listed, openingTerms[static_cast<std::size_t>(sequence.series)]);
            if (!match) continue;
            match->leavesAt = firstDeparture(*match, g, listed.opening, opening, {});
            match->comparedTo = opening;
            matches.push_back(std::move(*match));
        }
        followMatches(matches, input, game, g, listed, progress);

        for (OeisMatch& match : matches) {
            const Heap fewestTerms = match.sequence.series == TermSeries::Zeros ? 8 : 20;
            match.termsMatched = checkedTermsMatched(match, *g, progress.quiet());
            if (match.termsMatched >= fewestTerms) found.push_back(std::move(match));
        }
    }

    // The closest first: those that last, those of g itself, those that need no shift.
    std::ranges::sort(found, {}, [](const OeisMatch& match) {
        const KnownSequence& sequence = match.sequence;
        return std::tuple(match.leavesAt.has_value(), sequence.series, match.extraShift != 0,
                          std::abs(sequence.shift) + std::abs(sequence.add), sequence.id);
    });
    return found;
}

std::string oeisSearchUrl(const Series& series)
{
    // The first term is left out, since sequences differ most in how they start.
    constexpr Heap lastSearched = 30;
    const Heap last = std::min(lastSearched, series.size() - 1);
    return "https://oeis.org/search?q=" + numberList(termsOf(series, {last > 8 ? 1 : 0, last}), ",");
}

} // namespace grundyscope
