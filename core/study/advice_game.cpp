#include "core/study/advice_game.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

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

/// A position may have 10⁵ such rules, and they need not be parsed again.
bool isPlainNumbers(const OwnRule& own)
{
    return (own.min + own.max).find_first_not_of("0123456789") == std::string::npos;
}

Notices noticesOfRulesInPlay(const Inputs& inputs, const GameSum& game)
{
    Notices notices;
    std::set<std::size_t> gamesSeen;
    for (std::size_t place = 0; place < game.start().size(); ++place) {
        if (!gamesSeen.insert(game.start()[place].game).second) continue;
        const std::optional<OwnRule>& own = inputs.position.heaps[place].rule;
        if (own && isPlainNumbers(*own)) continue;
        for (const Notice& notice : noticesOfTexts(own ? ruleOfHeap(*own, inputs.rule) : inputs.rule))
            notices.push_back(own ? notice.in(fmt::format("heap {}", place + 1)) : notice);
    }
    return notices;
}

/// For the first heap whose last take decides nothing.
std::optional<Notice> idleLastTakeNotice(const GameSum& game)
{
    const auto isIdle = [&](const GameHeap& heap) { return heap.lastTake > 0 && !game.remembersLastTake(heap); };
    const auto heap = std::ranges::find_if(game.start(), isIdle);
    if (heap == game.start().end()) return std::nullopt;
    return Notice{
        fmt::format("@{} has no effect, since the rule does not use last, as max = 2*last does", heap->lastTake),
        {.source = fmt::format("heap {}", heap - game.start().begin() + 1)}};
}

/// One who sees the plots of a variant may take the advice to be about the same game.
std::optional<Notice> variantNotice(const Inputs& inputs)
{
    if (inputs.rule.variant == Variant::Pass)
        return Notice{"the study plots the values with one pass, but these heaps are played without a pass"};
    if (inputs.rule.variant == Variant::Misere && !inputs.position.misere)
        return Notice{"the study plots misère values, but these heaps are in normal play until misère is chosen for "
                      "them too"};
    return std::nullopt;
}

} // namespace

RuleInput ruleOfHeap(const OwnRule& own, const RuleInput& common)
{
    RuleInput rule{.min = own.min, .max = own.max, .parameters = common.parameters};
    rule.kind = kindCalledFor(rule);
    return rule;
}

RuleInput ruleOfPlay(RuleInput rule)
{
    rule.variant = Variant::Normal;
    return rule;
}

GameSum makeGameSum(const Inputs& inputs, const ScriptRunner& runScript, const Progress& progress,
                    const ResultsPointer& results)
{
    const HeapGamePointer common = commonGame(inputs, runScript, progress, results);

    std::map<std::pair<std::string_view, std::string_view>, std::size_t> placeOfRule;
    std::vector<std::size_t> firstOwners;
    std::vector<GameHeap> heaps;
    for (const HeapSetup& heap : inputs.position.heaps) {
        heaps.push_back({.size = heap.size, .lastTake = heap.lastTake});
        if (!heap.rule) continue;
        const auto [place, isNew] = placeOfRule.try_emplace({heap.rule->max, heap.rule->min}, firstOwners.size() + 1);
        heaps.back().game = place->second;
        if (isNew) firstOwners.push_back(heaps.size() - 1);
    }

    std::vector<HeapGamePointer> games(firstOwners.size() + 1, common);
    runInParallel(firstOwners.size(), [&](std::size_t index) {
        progress.check();
        games[index + 1] = ownGameOf(inputs, firstOwners[index], progress);
    });
    return {games, heaps, inputs.position.misere, progress, familyOf(inputs.rule).largestN};
}

Notices noticesOfPlay(const Inputs& inputs, const GameSum& game)
{
    Notices notices = noticesOfRulesInPlay(inputs, game);
    for (const std::optional<Notice>& notice : {idleLastTakeNotice(game), variantNotice(inputs)})
        if (notice) notices.push_back(*notice);
    return notices;
}

} // namespace grundyscope
