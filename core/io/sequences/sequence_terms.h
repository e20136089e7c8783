#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <string_view>

// The steps that all forms of a sequence file share. They throw InputError with no place.

namespace grundyscope {

/// Takes off the lines before the first number, and returns how many they are.
std::size_t skipSequenceTitles(std::string_view& text);

std::int64_t requireSequenceIndex(std::string_view word);

/// The first index becomes the offset, and each later one must be 1 more. A message quotes `line`, if there is one.
void appendIndexedTerm(std::string_view index, std::string_view value, Sequence& sequence, std::string_view line = {});

/// Reads one line of a list. `hasEnded` tells whether the dots that close the list have been seen.
void appendListedTerms(std::string_view text, Sequence& sequence, bool& hasEnded, const Progress& progress);

} // namespace grundyscope
