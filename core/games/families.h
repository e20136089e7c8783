#pragma once

#include "core/games/family.h"

#include <deque>
#include <set>

namespace grundyscope {

/// Every family, in the order in which the window offers them. A test may append one before anything else runs.
std::deque<Family>& families();

/// Throws InputError if no family has this kind.
const Family& familyOf(const RuleInput& rule);

/// The fields of all families, each key once.
std::vector<const Field*> allFields();

/// The first family that has a field for each of `keys`, or null.
const Family* familyWith(const std::set<std::string>& keys);

/// The kind that the rule's texts call for: that of a family that claims one of them, as `last` in max does, or else
/// the rule's own.
const std::string& kindCalledFor(const RuleInput& rule);

/// Throws InputError for a wrong rule, a variant that its game does not have, or an N past the family's limit.
HeapGamePointer makeGame(const GameRequest& request, const Progress& progress = {});

/// Whether two rules make the same game, edits aside. A slider's range or a text that is not in use changes nothing.
bool sameButForEdits(const RuleInput& one, const RuleInput& other);

/// Whether they make the same game.
bool sameGame(const RuleInput& one, const RuleInput& other);

/// The edits that count: none in a family with no min and max.
Edits editsInForce(const RuleInput& rule);

struct UsedLetters {
    std::set<char> letters{};
    std::set<char> inDoubt{}; ///< Those of them that get no slider unasked.
    bool isComplete = true;   ///< False if some text is wrong, and so may hide more.
};

/// The parameters that one text uses, or all the texts of a rule.
UsedLetters lettersOf(const Field& field, const std::string& text);
UsedLetters lettersOf(const RuleInput& rule);

/// What was typed in a field, or what stands in for a blank.
std::string textInForce(const RuleInput& rule, const Field& field);

/// The rule on one line, for titles and legends: "max = floor(n/k), k = 4, 2 edits".
std::string describe(const RuleInput& rule);

/// Whether there is a table to show: that of min and max, or edits that still count.
bool hasTableToShow(const RuleInput& rule);

/// Whether its positions have two coordinates, so that it has a map with no letter swept.
bool hasBoard(const RuleInput& rule);

} // namespace grundyscope
