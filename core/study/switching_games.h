#pragma once

#include "core/games/family.h"
#include "core/study/study.h"

// Families share fields such as max, yet `2*last` belongs to one game and `n/2` to another. So a study keeps what was
// typed for each, and switching there and back loses nothing.

namespace grundyscope {

/// Completes any change of the inputs. If it chose another kind of game, the rule from before joins the other games.
void keepOtherGames(const Inputs& before, Inputs& after);

/// The inputs for another family: as they were left, or else with its example.
Inputs switchedTo(const Family& family, Inputs inputs);

/// The inputs for two heaps of their rule, with an N that a board can have.
Inputs doubled(Inputs inputs);

/// Whether the word that called for the rule's family, such as `last`, is gone, and `kind` has a field for each text.
bool canReturnTo(const std::string& kind, const RuleInput& rule);

} // namespace grundyscope
