#pragma once

#include "core/games/switches.h"

#include <optional>
#include <set>
#include <string>

namespace grundyscope {

struct RuleInput;

/// One piece of text that a family's rule is typed in, such as max. It makes a flag, a row of the form, and a key in
/// studies and presets. Families that have a field with the same key share its text.
struct Field {
    std::string key;           ///< "max". An error or a notice about the field has this as its source.
    std::string label;         ///< In the form: "max(n)".
    std::string defaultText{}; ///< Its text until the user types another.
    std::string valueName{};   ///< What --help calls its value: "FORMULA".
    std::string help{};        ///< One line for --help.
    std::string tip{};         ///< In the form, as rich text.

    /// Whether it is the heart of the rule. It then gets the cursor, and titles name it even at its default.
    bool isMain = false;

    /// Whether it is a program: its flag names a file, and the window gives it an editor.
    bool isProgram = false;

    /// Whether its text is a list, which a comma would not set off from what follows.
    bool isList = false;

    /// The parameters that a text uses. Throws InputError if the text is wrong. Null if it cannot have any.
    std::set<char> (*lettersIn)(const std::string& text) = nullptr;

    /// One of those that may be meant as something else, and so gets no slider unasked. Throws likewise. May be null.
    std::optional<char> (*letterInDoubt)(const std::string& text) = nullptr;

    /// How a text is read, set as mathematics in HTML. Throws likewise. May be null.
    std::string (*typeset)(const std::string& text) = nullptr;

    /// What stands in for an empty text under that rule, or nothing if the rule is wrong. May be null.
    std::string (*impliedBy)(const RuleInput& rule) = nullptr;

    /// A faint line that the form puts under a text, or nothing. May be null.
    std::string (*remarkOn)(const std::string& text) = nullptr;

    std::optional<SwitchRules> switches{};
};

} // namespace grundyscope
