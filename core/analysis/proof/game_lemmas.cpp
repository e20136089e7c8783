#include "core/analysis/proof/game_lemmas.h"

#include "core/analysis/proof/bound_lemmas.h"
#include "core/analysis/proof/math_words.h"
#include "core/analysis/proof/translation.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using enum Lemma::Use;

void learnCycle(KnownGame& game, Kind kind, const FarValues::Cycle& cycle)
{
    game.values.cycles[kind] = cycle;
    const Polynomial value = callOf(kind, lemmaX() - cycle.length) + cycle.gain;
    game.prover.learn(unfolding({kind}, cycle.start + cycle.length, {}, value, cycle.citation));
}

/// For a period with no saltus. It takes the values of one whole period.
void learnFromOnePeriod(KnownGame& game, const Period& period, const CitationPointer& ofPeriod)
{
    const Heap end = period.start + period.length;
    const std::span values = game.values.opening(end - 1);
    const Heap largest = std::ranges::max(values);
    const Sentence seen = say("By the period, the heaps below {} show", withCommas(end));
    game.prover.learn(bounding({Kind::G}, 0, atMost(callOf(Kind::G, lemmaX()), bigOf(largest)),
                               cite(say("$g(x) ≤ {}$ for all $x$.", largest), seen + " every value.", ofPeriod)));

    const Heap before = std::ranges::count(values.first(period.start), 0);
    const Heap within = std::ranges::count(values.subspan(period.start), 0);
    if (within == 0) return;
    const CitationPointer citation =
        cite(say("$zeros(j+{}) = zeros(j) + {}$ for $j ≥ {}$.", within, period.length, before),
             say("{} that each period has {}.", seen, counted(within, "losing heap")), ofPeriod);
    learnCycle(game, Kind::Zeros, {bigOf(before), bigOf(within), bigOf(period.length), citation});
}

void learnFromPeriod(KnownGame& game, const Theorems& theorems)
{
    const Period& period = *theorems.period->fact;
    CitationPointer citation = cite(
        say("$g(x+{}) = {}$ for $x ≥ {}$.", period.length, plusConstant(mathOf("g(x)"), period.saltus), period.start),
        theorems.period->reason);
    if (!theorems.periodClosedForm.empty()) {
        const Polynomial form = translateNumber(Formula(theorems.periodClosedForm).expression(), variable('x')).value;
        citation = cite(say("$g(x) = {}$, and so {}", wordsOf(form), citation->statement), citation->proof);
        game.prover.learn(bounding({Kind::G}, 0, equal(callOf(Kind::G, lemmaX()), form), citation));
    }
    game.values.periodicValueOf = theorems.valueOf;
    learnCycle(game, Kind::G, {bigOf(period.start), bigOf(period.length), bigOf(period.saltus), citation});
    if (period.saltus == 0) learnFromOnePeriod(game, period, citation);
}

/// What the names mean. That of zeros needs the losing heaps never to end.
void learnDefinitions(KnownGame& game)
{
    const Polynomial x = lemmaX(), y = lemmaY(), losing = callOf(Kind::Zeros, x);
    const FarValues& values = game.values;
    const Capabilities offered = values.stated().game->offers();
    if (offered.variant == Variant::Normal && offered.splitting == nullptr)
        game.prover.learn(bounding({Kind::G}, 0, atMost(callOf(Kind::G, x), x), cite("no value exceeds its heap")));
    game.prover.learn(bounding({Kind::Generation}, 0, atMost(callOf(Kind::Generation, x), x),
                               cite("a generation counts smaller heaps")));
    const bool losesForEver =
        values.cycles.contains(Kind::Zeros) || (values.recurrence && values.recurrence->losesForEver);
    if (!losesForEver) return;
    const CitationPointer listed = cite("zeros lists the losing heaps in order");
    game.prover.learn(bounding({Kind::Zeros}, 0, equal(callOf(Kind::G, losing), 0), listed));
    game.prover.learn(bounding({Kind::Zeros}, 0, equal(callOf(Kind::Generation, losing), x), listed));
    game.prover.learn({{Kind::Zeros}, Relates, 0, below(y, x), below(callOf(Kind::Zeros, y), losing), listed});
}

} // namespace

KnownGame::KnownGame(const Results& of, const Theorems& theorems, const Progress& progress)
    : results(of),
      effort(progress),
      values(of, effort),
      // In the prover's language a function is 0 where it has no value.
      prover(effort, [this](Kind kind, const mpz_class& x) { return x < 0 ? mpz_class(0) : values.at(kind, x); })
{
    if (values.stated().lastHeap || of.input().hasTwoHeaps()) return;
    constexpr std::int64_t allowance = 1'000'000;
    if (const Rule* rule = values.stated().game->offers().bounds;
        rule != nullptr && rule->formula(Bound::Max) != nullptr)
        effort.within(allowance, [&] { learnFromBounds(*this, *rule); });
    if (theorems.period && theorems.period->fact && theorems.valueOf)
        effort.within(allowance, [&] { learnFromPeriod(*this, theorems); });
    learnDefinitions(*this);
}

std::optional<Kind> KnownGame::kindOf(std::string_view table) const
{
    static const std::map<std::string_view, Kind> kinds{{"g", Kind::G},         {"generation", Kind::Generation},
                                                        {"zeros", Kind::Zeros}, {"first", Kind::First},
                                                        {"min", Kind::Min},     {"max", Kind::Max}};
    const RuleInput& rule = results.input();
    if (table == variantKeys.at(static_cast<std::size_t>(rule.variant))) return Kind::G;
    return kinds.contains(table) ? std::optional(kinds.at(table)) : std::nullopt;
}

bool KnownGame::followsForEver(Kind kind)
{
    return std::ranges::any_of(prover.lemmasOf({kind}), [](const Lemma& lemma) { return lemma.use >= Unfolds; });
}

} // namespace grundyscope::proofs
