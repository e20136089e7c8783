#pragma once

#include "core/base/input_error.h"
#include "core/games/heap_game.h"
#include "core/games/rule_input.h"

namespace grundyscope {

struct BoundTables;

/// Runs a script for the heaps 0..lastHeap. The core has no JavaScript engine, so it is handed one.
using ScriptRunner = std::function<BoundTables(const std::string& script, Heap lastHeap, const Progress&)>;

/// What a game is made from.
struct GameRequest {
    const RuleInput& input;
    Heap lastHeap = 0; ///< N. It matters only to a family that `dependsOnN`.
    ScriptRunner runScript{};
    HeapGamePointer earlier{}; ///< If there is one, the game of the same input and N but for the edits.
};

/// One way to state a game. Its fields make its flags, its form and its keys in a study.
struct Family {
    std::string kind;     ///< Its name in a study.
    std::string title;    ///< Its name in the window.
    std::string tip;      ///< A line on what it is for.
    std::string sentence; ///< Stands above its form, and says how the game is played.
    std::vector<Field> fields;

    /// The texts, by key, with which the window starts it if the fields' defaults would not show what it is about.
    std::map<std::string, std::string> example{};

    Heap largestN = limits::lastHeap;
    std::string limitOpening = "in this game"; ///< Opens the message that refuses a larger N.

    /// Whether its games have a min and a max at each heap, which the table shows and edits override.
    bool hasTable = false;

    /// Whether edits hold in its games although no table can show their min and max.
    bool keepsEdits = false;

    /// Whether its rule is worked out in advance, for the heaps up to N only.
    bool dependsOnN = false;

    /// Throws InputError, with a field's key as its source.
    HeapGamePointer (*make)(const GameRequest&, const Progress&) = nullptr;

    /// Whether a text has a word that only this family knows, as `2*last` does. May be null.
    bool (*claims)(std::string_view text) = nullptr;
    /// If its games offer a board, the name of the axis that goes up.
    std::string secondCoordinate{};
};

} // namespace grundyscope
