#pragma once

#include "core/base/sentence.h"
#include "core/formula/syntax/parser.h"

#include <string>
#include <string_view>

namespace grundyscope::formulas {

/// How a text is read, set as mathematics. Brackets stand wherever a reader could doubt the order.
/// Empty for a formula that is too long to take in at a glance. Throws InputError if it does not parse.
Sentence readingOf(std::string_view text, Grammar grammar);

/// The same for one phrase. One that is too long stays as it was typed.
Sentence readingOf(Syntax syntax, PhraseIndex phrase);

/// A text in HTML: "⌊<i>n</i>/2⌋".
std::string typeset(std::string_view text, Grammar grammar);

} // namespace grundyscope::formulas
