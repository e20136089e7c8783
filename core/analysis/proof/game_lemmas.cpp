#include "core/analysis/proof/game_lemmas.h"

#include "core/analysis/proof/math_words.h"
#include "core/analysis/proof/translation.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using enum Lemma::Use;

/// It takes the values of one whole period.
void learnFromCycle(KnownGame& game, const Period& period)
{
    const Polynomial x = lemmaX();
    const Heap end = period.start + period.length;
    const std::span values = std::span(game.values.opening(end)).first(end);
    const Heap largest = std::ranges::max(values);
    const Sentence seen = say("By the period, the heaps below {} show", withCommas(end));
    game.prover.learn({{Kind::G},
                       Bounds,
                       0,
                       {},
                       atMost(callOf(Kind::G, x), bigOf(largest)),
                       std::make_shared<const Citation>(Citation{say("$g(x) ≤ {}$ for all $x$.", largest),
                                                                 seen + " every value.", false, game.ofPeriod})});

    const Heap before = std::ranges::count(values.first(period.start), 0);
    const Heap within = std::ranges::count(values.subspan(period.start), 0);
    if (within == 0) return;
    game.values.losingCycle = {before, within};
    game.ofLosingCycle = std::make_shared<const Citation>(
        Citation{say("$zeros(j+{}) = zeros(j) + {}$ for $j ≥ {}$.", within, period.length, before),
                 say("{} that each period has {}.", seen, counted(within, "losing heap")), false, game.ofPeriod});
    game.prover.learn(unfolding({Kind::Zeros}, bigOf(before + within), {},
                                callOf(Kind::Zeros, x - bigOf(within)) + bigOf(period.length), game.ofLosingCycle));
}

void learnFromPeriod(KnownGame& game, const Theorems& theorems)
{
    const Period& period = *theorems.period->fact;
    const Polynomial x = lemmaX();
    game.values.period = period;
    game.values.periodicValueOf = theorems.valueOf;
    game.ofPeriod = cite(
        say("$g(x+{}) = {}$ for $x ≥ {}$.", period.length, plusConstant(mathOf("g(x)"), period.saltus), period.start),
        theorems.period->reason);
    if (!theorems.periodClosedForm.empty()) {
        const Polynomial form = translateNumber(Formula(theorems.periodClosedForm).expression(), variable('x')).value;
        game.ofPeriod =
            cite(say("$g(x) = {}$, and so {}", wordsOf(form), game.ofPeriod->statement), theorems.period->reason);
        game.prover.learn({{Kind::G}, Bounds, 0, {}, equal(callOf(Kind::G, x), form), game.ofPeriod});
    }
    game.prover.learn(unfolding({Kind::G}, bigOf(period.start) + bigOf(period.length), {},
                                callOf(Kind::G, x - bigOf(period.length)) + bigOf(period.saltus), game.ofPeriod));
    if (period.saltus == 0) learnFromCycle(game, period);
}

/// What the names mean. That of zeros needs the losing heaps never to end.
void learnDefinitions(KnownGame& game)
{
    const Polynomial x = lemmaX(), y = lemmaY(), losing = callOf(Kind::Zeros, x);
    const Capabilities offered = game.values.stated().game->offers();
    if (offered.variant == Variant::Normal && offered.splitting == nullptr)
        game.prover.learn({{Kind::G}, Bounds, 0, {}, atMost(callOf(Kind::G, x), x), cite("no value exceeds its heap")});
    game.prover.learn({{Kind::Generation},
                       Bounds,
                       0,
                       {},
                       atMost(callOf(Kind::Generation, x), x),
                       cite("a generation counts smaller heaps")});
    if (!game.values.losingCycle && !(game.values.recurrence && game.values.recurrence->losesForEver)) return;
    const CitationPointer listed = cite("zeros lists the losing heaps in order");
    game.prover.learn({{Kind::Zeros}, Bounds, 0, {}, equal(callOf(Kind::G, losing), 0), listed});
    game.prover.learn({{Kind::Zeros}, Bounds, 0, {}, equal(callOf(Kind::Generation, losing), x), listed});
    game.prover.learn({{Kind::Zeros}, Relates, 0, below(y, x), below(callOf(Kind::Zeros, y), losing), listed});
}

} // namespace

KnownGame::KnownGame(const Results& of, const Progress& progress, const Theorems* theorems)
    : results(of),
      effort(progress),
      values(of, effort),
      // In the prover's language a function is 0 where it has no value.
      prover(effort, [this](Kind kind, const mpz_class& x) { return x < 0 ? mpz_class(0) : values.at(kind, x); })
{
    if (values.stated().lastHeap || of.input().hasTwoHeaps()) return;
    constexpr std::int64_t allowance = 1'000'000;
    const HeapGame& game = *values.stated().game;
    if (const Rule* rule = game.offers().bounds; rule != nullptr && rule->formula(Bound::Max) != nullptr)
        effort.within(allowance, [&] { learnFromBounds(*this, *rule); });

    // The full theorems read all of g, so they are spared where a period is ruled out.
    Theorems known = theorems != nullptr ? *theorems : game.theory().quickTheorems();
    if (theorems == nullptr && (!known.period || known.period->fact))
        known = game.theory().theorems(results.g(), effort.progress());
    if (known.period && known.period->fact && known.valueOf)
        effort.within(allowance, [&] { learnFromPeriod(*this, known); });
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
