#include "core/games/octal/octal_theorems.h"

#include "core/base/whole_number.h"
#include "core/games/octal/guy_smith.h"
#include "core/games/octal/laskers_nim.h"
#include "core/games/octal/sparse_space.h"
#include "core/sequence/patterns/found_heaps.h"
#include "core/sequence/patterns/number_list.h"

#include <fmt/format.h>

#include <numeric>

namespace grundyscope {
namespace {

using Topic = Statement::Topic;

SparseMask sparsestMask(const OctalCode& code, const Series& g, const Progress& progress)
{
    octal::ValueCounts counts;
    forEachBlock(g, {1, g.size() - 1}, progress,
                 [&](Heap first, std::span<const Term> values) { counts.add(first, values); });
    return counts.bestMask(octal::Takes(code));
}

auto rarenessUnder(SparseMask mask)
{
    return [mask](Heap heap, Term value) { return heap > 0 && !mask.isCommon(value, heap); };
}

Sentence reasonOfOctalPeriod(const OctalCode& code, const Period& period)
{
    if (isLaskersNim(code))
        return say(
            "By induction: the takes reach all values of smaller heaps, and a split reaches one more only from a "
            "heap $4k - 1$.");
    const Heap end = 2 * std::max<Heap>(period.start, 1) + std::ssize(code.digits);
    if (code.repeating.empty())
        return fmt::format("Guy and Smith's theorem: it was checked for every n below {}. Of the two heaps that a "
                           "later move leaves, the larger always lies in the periodic part.",
                           withCommas(end + period.length));
    const Heap shift = std::lcm(period.length, std::ssize(code.repeating));
    return say("Both the digits and the values repeat after {0}, which was checked for every $n$ below {1}. From there "
               "on the heaps $n$ and $n + {2}$ reach the same values: either the take or the larger heap that it "
               "leaves is large enough to be changed by {0}.",
               withCommas(shift), withCommas(end + 2 * shift), shift);
}

Statement exceptionsStatement(const ProvedPeriod& period, const Progress& progress)
{
    const auto isException = [period](Heap heap, Term value) {
        return heap < period.start &&
               value != period.valueOf(heap + (period.start / period.length + 1) * period.length);
    };
    constexpr std::size_t mostListed = 14;
    const FoundHeaps found = findHeaps(*period.terms, {0, period.start - 1}, mostListed, progress, isException);
    return provedClaim(
        Topic::Exceptions, counted(found.count, "exceptional heap"),
        found.count == std::ssize(found.first)
            ? say("Only at {} does $g$ differ from the period, continued backwards.", numberList(found.first))
            : say("At these $g$ differs from the period, continued backwards. The last is {}.", withCommas(found.last)),
        "Every heap before the start of the period was compared with it.",
        markingWhere("exceptional heaps", isException));
}

std::optional<Statement> sparseSpaceStatement(const OctalCode& code, const Series& g, const Progress& progress)
{
    const Heap lastHeap = g.size() - 1;
    if (g.size() < fewestTermsForPattern || !code.repeating.empty()) return std::nullopt;
    const SparseMask mask = sparsestMask(code, g, progress);
    const FoundHeaps rare = findHeaps(g, {1, lastHeap}, 0, progress, rarenessUnder(mask));

    Statement statement = claim(Topic::SparseSpace, counted(rare.count, "rare heap"), Certainty::Observed, lastHeap);
    statement.text =
        say("A heap is rare if {}the number of ones in $g(n)$ under the mask {} (binary) is {}. ",
            say(mask.countsHeap ? "$n$ plus " : ""), fmt::format("{:b}", mask.bits), mask.takesAreOdd ? "odd" : "even");
    if (rare.count > 0) statement.text += say("The last so far is {}. ", withCommas(rare.last));
    statement.text +=
        "Only a split with a rare part reaches a common value, so few rare heaps make the game quick to compute.";
    statement.demonstration = markingWhere("rare heaps", rarenessUnder(mask));
    statement.isMinor = 5 * rare.count > lastHeap || lastHeap < 1000;
    return statement;
}

} // namespace

Theorems octalTheorems(const HeapGame& game, const OctalCode& code, const SeriesPointer& g, const Progress& progress)
{
    constexpr Heap fewestHeaps = 8192;
    const Progress quiet = progress.quiet();
    const Heap searched = std::max(g->size() - 1, fewestHeaps);
    Theorems theorems{.suitsPeel = false};
    if (const std::optional<ProvedPeriod> period = game.theory().provedPeriod(searched, quiet)) {
        theorems.addPeriod(*period, period->asFunction(), reasonOfOctalPeriod(code, *period), quiet);
        if (period->start > 0 && period->saltus == 0)
            theorems.statements.push_back(exceptionsStatement(*period, quiet));
    } else if (octal::guySmithApplies(code)) {
        theorems.periodSoughtTo = searched;
    }
    if (game.offers().splitting)
        if (std::optional<Statement> sparse = sparseSpaceStatement(code, *g, progress))
            theorems.statements.push_back(std::move(*sparse));
    return theorems;
}

SeriesPointer rareHeapsOf(const OctalCode& code, const SeriesPointer& g, const Progress& progress)
{
    return marksWhere(g, rarenessUnder(sparsestMask(code, *g, progress)));
}

} // namespace grundyscope
