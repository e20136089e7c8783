#pragma once

#include "core/base/notice.h"
#include "core/play/game_sum.h"
#include "core/study/results.h"
#include "core/study/study.h"

namespace grundyscope {

/// The rule of a heap that has its own, with the parameters of the study's.
RuleInput ruleOfHeap(const OwnRule& own, const RuleInput& common);

/// The study's rule as its heaps are played. A variant changes the values that are plotted, and no move.
RuleInput ruleOfPlay(RuleInput rule);

/// The game that the study's position sets up, ready to give advice.
/// A script is run as far as N or the largest heap that follows it, unless `results` already hold that run.
/// Requires `results`, if any, to be those of `inputs`. Throws InputError for a bad rule or a heap too large.
GameSum makeGameSum(const Inputs& inputs, const ScriptRunner& runScript, const Progress& progress = {},
                    const ResultsPointer& results = nullptr);

/// The notices of each rule in play. Requires the game made from `inputs`.
Notices noticesOfPlay(const Inputs& inputs, const GameSum& game);

} // namespace grundyscope
