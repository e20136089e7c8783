#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <optional>
#include <string_view>

// The words and terms of a sequence file, as all its forms share them. Errors are InputErrors with no place.

namespace grundyscope {

/// One line of a sequence file, taken apart from the left. Commas, semicolons and blanks separate its words.
class SequenceLine {
public:
    /// A `#` comment, brackets and quotes are passed over.
    explicit SequenceLine(std::string_view line);

    /// The next word, or an empty one at the end.
    std::string_view nextWord();

    /// How many commas and semicolons stood before that word or that end.
    int commasBefore() const { return commas_; }

private:
    std::string_view rest_;
    int commas_ = 0;
};

/// The whole number that a word spells, such as 7, -7, +7 or 7.0; at most Sequence::huge in size.
std::optional<std::int64_t> sequenceTermOf(std::string_view word);

/// Whether the first word of the line is one.
inline bool startsWithTerm(std::string_view line)
{
    return sequenceTermOf(SequenceLine(line).nextWord()).has_value();
}

/// Takes off the lines before the first number, and returns how many they are.
std::size_t skipSequenceTitles(std::string_view& text);

std::int64_t requireSequenceIndex(std::string_view word);

/// The first index becomes the offset, and each later one must be 1 more. A message quotes `line`, if there is one.
void appendIndexedTerm(std::string_view index, std::string_view value, Sequence& sequence, std::string_view line = {});

/// Reads one line of a list. `hasEnded` tells whether the dots that close the list have been seen.
void appendListedTerms(std::string_view text, Sequence& sequence, bool& hasEnded, const Progress& progress);

} // namespace grundyscope
