// No false statement may be proved. These tests go round the search for counterexamples, which would hide a false
// proof.
#include "core/analysis/findings/findings.h"
#include "core/analysis/proof/induction.h"
#include "core/analysis/proof/math_words.h"
#include "core/analysis/proof/refutation.h"
#include "core/analysis/proof/translation.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/syntax/parser.h"
#include "tests/core/analysis/proof/sample_rules.h"

#include <gmock/gmock.h>

#include <ranges>

namespace grundyscope::proofs {
namespace {

formulas::Expression statementOf(const std::string& text)
{
    return formulas::expressionOf(formulas::parseSyntax(text, formulas::Grammar::Statement));
}

Condition translated(const std::string& text, const KnownGame& game)
{
    const formulas::Expression expression = statementOf(text);
    return translateCondition(expression, variable('n', 0), std::bind_front(&KnownGame::kindOf, &game)).holds;
}

bool isProvedByInduction(const std::string& text, KnownGame& game, int stages)
{
    Induction induction(translated(text, game), 0, game);
    for (int stage = 0; stage < stages; ++stage)
        if (induction.tryStage(stage)) return true;
    return false;
}

class Dice {
public:
    explicit Dice(unsigned seed) : random(seed) {}
    Heap between(Heap low, Heap high) { return low + static_cast<Heap>(random() % (high - low + 1)); }
    std::string oneOf(const std::vector<std::string>& texts) { return texts[random() % texts.size()]; }

    std::string number(int depth)
    {
        if (depth == 0) return oneOf({"n", "n", "n", std::to_string(between(0, 9)), "(n-3)", "(2n+1)"});
        const std::string form = oneOf({"({0} + {1})",
                                        "({0} - {1})",
                                        "({0} * {1})",
                                        "({0} / {2})",
                                        "floor({0} / {2})",
                                        "ceil({0} / {2})",
                                        "({0} % {2})",
                                        "({0} % {1})",
                                        "floor({0} / {1})",
                                        "floor({0} * phi)",
                                        "ceil({0} / phi)",
                                        "floor(sqrt({0}))",
                                        "ceil(sqrt({0}))",
                                        "sqrt({0})",
                                        "log2({0})",
                                        "ceil(log({0}, 3))",
                                        "bitlength({0})",
                                        "lowbit({0})",
                                        "popcount({0})",
                                        "abs({0})",
                                        "min({0}, {1})",
                                        "max({0}, {1})",
                                        "2^({0} % 5)",
                                        "{2}^(n - 2)",
                                        "(2/3)^n",
                                        "(-1)^{0}",
                                        "{0}^2",
                                        "fibonacci({0} % 9)",
                                        "cycle({0}, {1}, 1)",
                                        "({0} < {1})",
                                        "({0} > 4 ? {1} : {2})",
                                        "g({0})",
                                        "g({0})",
                                        "generation({0})",
                                        "max({0})",
                                        "logint({0}, 2)",
                                        "round({0} / {2})"});
        const std::string first = number(depth - 1), second = number(depth - 1);
        return fmt::format(fmt::runtime(form), first, second, between(2, 5));
    }

    std::string condition(int depth)
    {
        const std::string left = number(static_cast<int>(between(1, 2))),
                          relation = oneOf({"<", "<=", "=", "!=", ">=", ">"});
        std::string comparison = fmt::format("({} {} {})", left, relation, number(static_cast<int>(between(0, 2))));
        if (depth == 0) return comparison;
        const std::string joint = oneOf({"and", "or", "implies", "iff", "and not"});
        return fmt::format("({} {} {})", comparison, joint, condition(depth - 1));
    }

    std::mt19937 random;
};

/// None where the evaluator of formulas gives no value.
std::optional<bool> truthAt(const formulas::Expression& statement, const mpz_class& n, KnownGame& game)
{
    std::optional<bool> truth;
    try {
        game.effort.within(1'000'000, [&] { truth = formulas::nearestDouble(farValueOf(statement, n, game)) != 0; });
    } catch (const InputError&) {
        return std::nullopt;
    }
    return truth;
}

TEST(Soundness, RandomStatementsKeepTheirMeaningAndAreProvedOnlyIfTrue)
{
    const ResultsPointer results = namedRules()[1].results();
    KnownGame game(*results, periodTheoremsOf(*results), {});
    Dice dice(1);
    int compared = 0, agreeing = 0, proved = 0;
    for (int round = 0; round < scaled(2000); ++round) {
        const std::string text = dice.condition(static_cast<int>(dice.between(0, 2)) / 2);
        const formulas::Expression statement = statementOf(text);
        const Heap modulus = dice.between(1, 4), rest = dice.between(0, 3), least = dice.between(0, 5);
        try {
            // The class of n that a case would take, with all that is then plain.
            const Condition claim = translated(text, game);
            game.effort.within(1'000'000, [] {});
            Case each = game.prover.opened(claim, bigOf(modulus) * variable('m', bigOf(least)) + bigOf(rest));
            const bool isClosed = round % 3 == 0 && !each.goal.truth && game.prover.close(each, round % 2);
            proved += isClosed ? 1 : 0;
            for (const Heap m : {least, least + 1, least + 2, least + 3, least + 8, least + 61}) {
                const std::optional<bool> truth = truthAt(statement, bigOf(modulus * m + rest), game);
                if (!truth) continue;
                const Evaluation at{bigOf(m), std::bind_front(&CaseProver::valueOf, &game.prover)};
                const bool holds = isClosed || at.holds(each.goal);
                ASSERT_TRUE(*truth || !holds)
                    << text << " at n = " << modulus * m + rest << " became " << wordsOf(each.goal);
                ++compared;
                agreeing += *truth == holds ? 1 : 0;
            }
        } catch (const OutOfReach&) {
            continue;
        }
    }
    EXPECT_GT(compared, scaled(3000));
    EXPECT_GT(agreeing, compared * 95 / 100);
    EXPECT_GE(proved, scaled(10));
}

/// A statement that the first heaps bear out: its left side, a relation, and its right side.
struct Guess {
    std::string left, relation, right, domain;

    std::string with(const std::string& added = "0") const
    {
        return fmt::format("{} + {} {} {}{}", left, added, relation, right, domain);
    }
};

/// g(an + b) against a line or against another term, by the values themselves.
std::optional<Guess> guessFrom(const std::vector<std::uint32_t>& g, Dice& dice)
{
    const Heap a = dice.between(1, 8), b = dice.between(0, 8), c = dice.between(0, 1) * dice.between(1, a),
               d = c == 0 ? 0 : dice.between(0, 4);
    const Heap from = dice.between(0, 1) * 30;
    const auto gap = [&](Heap n) { return Heap{g[a * n + b]} - g[c * n + d]; };
    const Heap slope = gap(41) - gap(40), offset = gap(40) - 40 * slope;
    for (Heap n = from; n < 60; ++n) // So few that many guesses are false.
        if (gap(n) != slope * n + offset) return std::nullopt;
    return Guess{fmt::format("g({}n + {})", a, b), "=", fmt::format("g({}n + {}) + {}n + {}", c, d, slope, offset),
                 fmt::format(" for n >= {}", from)};
}

TEST(Soundness, NothingThatFailsOnlyFarOutIsProved)
{
    Dice dice(2);
    std::vector<SampleRule> rules = namedRules();
    while (std::ssize(rules) < scaled(31)) rules.push_back(randomLine(dice.random));
    rules.resize(scaled(31));
    int proved = 0;
    for (const SampleRule& rule : rules) {
        const std::vector<std::uint32_t> g = rule.values(2500);
        const ResultsPointer results = rule.results();
        KnownGame game(*results, periodTheoremsOf(*results), {});
        for (int round = 0, kept = 0; round < 2000 && kept < 6; ++round) {
            const std::optional<Guess> guess = guessFrom(g, dice);
            if (!guess || !isProvedByInduction(guess->with(), game, 3)) continue;
            ++kept;
            ++proved;
            const Condition claim = translated(guess->with(), game);
            for (Evaluation at{0, [&](Kind, const mpz_class& x) { return mpz_class(g.at(heapOf(x))); }}; at.x < 300;
                 ++at.x)
                ASSERT_TRUE(at.holds(claim)) << guess->with() << " under " << rule.name() << " at " << at.x;

            const Heap base = dice.between(2, 10);
            const std::string far = fmt::format("({}^{})", base, dice.between(30, 50));
            const std::string slip = dice.oneOf(
                {"(n = {})", "(n > {})", "floor(n/{})", "(n % {0} = {0} - 1)", "(n*n > {})", "(popcount(n) > {})",
                 "(lowbit(n+1) > {})", "(2^n > {0}^2 and n > 5000)", "(floor(n*phi) - n > {})", "(sqrt(n) > {})"});
            const std::string mutant = guess->with(fmt::format(fmt::runtime(slip), far));
            ASSERT_FALSE(isProvedByInduction(mutant, game, kept == 1 ? Induction::quickStages : 3))
                << mutant << " under " << rule.name();
        }
    }
    EXPECT_GT(proved, scaled(80));
}

TEST(Soundness, NoStageProvesWhatTheGameBreaksFarOut)
{
    // The values and the gaps between losing heaps grow without bound, or a slope is a little too small.
    const std::vector<SampleRule> rules = namedRules();
    const std::vector<std::pair<std::size_t, std::string>> claims{{0, "generation(n) < 400"},
                                                                  {0, "g(n) <= n/2 - n/10^30 + 5"},
                                                                  {0, "g(n) > 0 for n > 10^50 and n < 10^51"},
                                                                  {1, "zeros(n) < 2.999^n + 10^40"},
                                                                  {2, "g(n) < 10^20"},
                                                                  {3, "zeros(n) < n^2/2 + n + 10^20"},
                                                                  {5, "g(n) <= 0.381966n + 1"},
                                                                  {10, "g(n) <= 300"},
                                                                  {10, "g(n) = g(n+1) for n > 10^60"},
                                                                  {11, "g(n) < 1.999sqrt(n) + 10^9"},
                                                                  {8, "g(n) > 0 for n > 10^30"},
                                                                  {12, "g(n) < n/3.0001 + 10^9"}};
    for (const auto& [index, claim] : claims | std::views::take(scaled(12))) {
        const ResultsPointer results = rules[index].results();
        KnownGame game(*results, periodTheoremsOf(*results), {});
        EXPECT_FALSE(isProvedByInduction(claim, game, Induction::stages)) << claim;
    }
}

} // namespace
} // namespace grundyscope::proofs
