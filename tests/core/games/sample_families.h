#pragma once

#include "core/games/families.h"
#include "core/rules/rule.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace grundyscope {

/// What a field may hold besides its family's example, by key.
inline const std::map<std::string, std::vector<std::string>> sampleTexts{
    {"min", {"1", "1", "2", "n/4", "1 + n^2 % 5", "cycle(1, 3)"}},
    {"max", {"n", "n/2", "5", "cycle(4, 6)", "sqrt(n)", "n^2 % 17"}},
    {"takes", {"2, 5, 7", "isprime(t)", "issquare(t)", "t != 2", "n % t == 0", "1, n/2"}},
    {"moves", {"(x-t, y); (x, y-t)", "(x-t, y) for t = 2..x/2", "(x - t^2, y); (x-1, y-1)"}},
    {"octal", {"0.137", "0.123", "0.3(12)", "0.007", "4.(3)", "grundy", "0.3122", "0.1(64)"}}};

/// The family's example in round 0, and from then on random texts and edits.
inline RuleInput sampleRuleOf(const Family& family, int round, std::mt19937& random)
{
    RuleInput rule{.kind = family.kind};
    for (const Field& field : family.fields) {
        if (family.example.contains(field.key)) rule.setText(field, family.example.at(field.key));
        if (round == 0 || !sampleTexts.contains(field.key)) continue;
        const std::vector<std::string>& texts = sampleTexts.at(field.key);
        const std::string& text = texts[random() % texts.size()];
        const bool isClaimed = family.claims != nullptr && family.claims(rule.text(field));
        rule.setText(field, isClaimed ? "min(" + rule.text(field) + ", " + text + ")" : text);
    }
    if (round % 2 == 1) {
        const Heap heap = 1 + Heap(random() % 30);
        rule.edits = Edits().with({{Bound::Max, heap, Heap(random() % 9)}});
    }
    return rule;
}

inline BoundTables randomTables(Heap lastHeap, std::mt19937& random)
{
    BoundTables tables;
    for (Heap heap = 0; heap <= lastHeap; ++heap) {
        tables.min.push_back(static_cast<double>(1 + random() % 3));
        tables.max.push_back(static_cast<double>(random() % 12));
    }
    return tables;
}

/// Calls check(rule, game, round) for twelve rules of every family, in each variant that they have.
template <class Check> void forEachSampleGame(unsigned seed, Heap lastHeap, Check check)
{
    std::mt19937 random(seed);
    const ScriptRunner script = [&](const std::string&, Heap last, const Progress&) {
        return randomTables(last, random);
    };
    for (const Family& family : families()) {
        for (int round = 0; round < 12; ++round) {
            RuleInput rule = sampleRuleOf(family, round, random);
            for (const Variant variant : {Variant::Normal, Variant::Misere, Variant::Pass}) {
                rule.variant = variant;
                SCOPED_TRACE(family.kind + ": " + describe(rule));
                const HeapGamePointer game = makeGame({rule, lastHeap, script});
                check(rule, game, round);
                if (game->offers().splitting != nullptr || game->offers().states != nullptr) break;
            }
        }
    }
}

inline std::set<std::uint32_t> valuesOfOptions(const HeapGame& game, const GameValues& values, Heap heap)
{
    std::set<std::uint32_t> reached;
    for (const Move& move : firstMovesOf(game.optionsOf(heap, 1000), heap, 10'000)) {
        const auto valueOf = [&](Heap left) {
            return values.afterTake ? values.afterTake(left, move.take) : values.terms->at(left);
        };
        reached.insert(valueAfter(move, heap, valueOf));
    }
    if (reached.empty() && game.offers().variant == Variant::Misere) return {0};
    if (!reached.empty() && game.offers().variant == Variant::Pass) reached.insert(values.withoutPass->at(heap));
    return reached;
}

} // namespace grundyscope
