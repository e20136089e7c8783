#include "core/study/played_game.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/whole_number.h"
#include "core/games/last_take/opening.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace grundyscope {
namespace {

HeapGamePointer commonGame(const Inputs& inputs, const ScriptRunner& runScript, const Progress& progress,
                           const ResultsPointer& results)
{
    const Family& family = familyOf(inputs.rule);
    const RuleInput rule = ruleOfPlay(inputs.rule);
    if (!family.dependsOnN) return results ? results->game() : makeGame({rule, 0, runScript}, progress);

    Heap lastHeap = inputs.lastHeap;
    const std::vector<HeapSetup>& heaps = inputs.position.heaps;
    for (std::size_t index = 0; index < heaps.size(); ++index) {
        if (heaps[index].rule) continue;
        lastHeap = std::max(lastHeap, heaps[index].size);
        if (heaps[index].size > family.largestN)
            throw InputError(fmt::format("{} a heap can be at most {}, not {}", family.limitOpening,
                                         withCommas(family.largestN), withCommas(heaps[index].size)),
                             {.source = fmt::format("heap {}", index + 1)});
    }
    if (results && results->lastHeap() == lastHeap) return results->game();
    return makeGame({rule, lastHeap, runScript}, progress);
}

/// The game of a heap that has a rule of its own.
HeapGamePointer ownGameOf(const Inputs& inputs, std::size_t heap, const Progress& progress)
{
    const RuleInput rule = ruleOfHeap(*inputs.position.heaps[heap].rule, inputs.rule);
    try {
        return makeGame({rule}, progress);
    } catch (const InputError& error) {
        throw error.in(fmt::format("heap {}", heap + 1));
    }
}

/// The position is then one of another game than the rule gives.
void refuseIdleLastTake(const GameSum& game)
{
    const auto isIdle = [&](const GameHeap& heap) { return heap.state > 0 && !game.hasStates(heap); };
    const auto heap = std::ranges::find_if(game.start(), isIdle);
    if (heap == game.start().end()) return;
    throw InputError(fmt::format("@{} gives a last take, but the rule does not use last: leave it out, or give a rule "
                                 "such as max = 2*last",
                                 heap->state),
                     {.source = fmt::format("heap {}", heap - game.start().begin() + 1)});
}

} // namespace

RuleInput ruleOfHeap(const OwnRule& own, const RuleInput& common)
{
    RuleInput rule{.texts = {{"min", own.min}, {"max", own.max}}, .parameters = common.parameters};
    rule.kind = kindCalledFor(rule);
    if (rule.kind != formulaKind)
        rule.texts.set(openingKey, own.opening.empty() ? common.texts.get(openingKey, {}) : own.opening, {});
    return rule;
}

RuleInput ruleOfPlay(RuleInput rule)
{
    rule.variant = Variant::Normal;
    rule.isDoubled = false;
    return rule;
}

bool playsMisere(const Inputs& inputs)
{
    return inputs.position.misere || inputs.rule.variant == Variant::Misere;
}

GameSum makeGameSum(const Inputs& inputs, const ScriptRunner& runScript, const Progress& progress,
                    const ResultsPointer& results)
{
    if (inputs.rule.kind == movesKind) throw InputError("a game of moves is played on its board, in the Map tab");
    const bool hasPass = inputs.rule.variant == Variant::Pass;
    if (hasPass && inputs.position.serial) throw InputError("Serial Nim cannot be played with a pass: choose one");
    const HeapGamePointer common = commonGame(inputs, runScript, progress, results);

    std::map<std::array<std::string_view, 3>, std::size_t> placeOfRule;
    std::vector<std::size_t> firstOwners;
    std::vector<GameHeap> heaps;
    for (const HeapSetup& heap : inputs.position.heaps) {
        heaps.push_back({.size = heap.size, .state = heap.state});
        if (!heap.rule) continue;
        const auto [place, isNew] =
            placeOfRule.try_emplace({heap.rule->max, heap.rule->min, heap.rule->opening}, firstOwners.size() + 1);
        heaps.back().game = place->second;
        if (isNew) firstOwners.push_back(heaps.size() - 1);
    }

    std::vector<HeapGamePointer> games(firstOwners.size() + 1, common);
    runInParallel(firstOwners.size(), [&](std::size_t index) {
        progress.check();
        games[index + 1] = ownGameOf(inputs, firstOwners[index], progress);
    });
    GameSum game(games, heaps, playsMisere(inputs), progress, familyOf(inputs.rule).largestN,
                 hasPass                  ? Joining::OnePass
                 : inputs.position.serial ? Joining::Serial
                                          : Joining::Sum);
    refuseIdleLastTake(game);
    return game;
}

} // namespace grundyscope
