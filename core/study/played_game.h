#pragma once

#include "core/games/play/game_sum.h"
#include "core/study/results.h"
#include "core/study/study.h"

namespace grundyscope {

/// The rule of a heap that has its own, with the parameters of the study's.
RuleInput ruleOfHeap(const OwnRule& own, const RuleInput& common);

/// The study's rule as its heaps are played. A variant changes the values that are plotted, and no move.
RuleInput ruleOfPlay(RuleInput rule);

/// Whether the last move loses, as the position says, or the rule with its misère values.
bool playsMisere(const Inputs& inputs);

/// The game that the study's position sets up, ready to give advice.
/// A script is run as far as N or the largest heap that follows it, unless `results` already hold that run.
/// Requires `results`, if any, to be those of `inputs`. Throws InputError for a bad rule, a heap too large,
/// or a position that does not suit the rule.
GameSum makeGameSum(const Inputs& inputs, const ScriptRunner& runScript, const Progress& progress = {},
                    const ResultsPointer& results = nullptr);

} // namespace grundyscope
