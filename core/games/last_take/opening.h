#pragma once

#include "core/games/heap_game.h"
#include "core/games/takes/allowed_takes.h"

namespace grundyscope {

/// The key of the field that states the first move.
constexpr const char* openingKey = "opening";

/// The takes that lie within some bounds and in a set.
struct Moves {
    Rule bounds;
    AllowedTakes takes;
};

/// The first move on a heap, in a game whose later moves depend on the take before.
struct Opening {
    Moves moves;
    bool isTyped = true;          ///< Else it is the rule itself, with last = inf.
    bool sparesWholeHeap = false; ///< Whatever the moves say, it cannot take all.

    /// Returns work(). An InputError of it is thrown again as one of the opening.
    template <class Work> auto blamed(Work work) const
    {
        try {
            return work();
        } catch (const InputError& error) {
            throw faultOf(error, isTyped);
        }
    }

    static InputError faultOf(const InputError& error, bool isTyped);
};

/// Whether a text states the first takes as a set. Else it is a formula for the largest of them.
bool isSetOfOpenings(const std::string& text);

/// As it would be typed, where that is short: "n-1", "1..3".
std::string describe(const Opening& implied);

} // namespace grundyscope
