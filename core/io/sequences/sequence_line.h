#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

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

} // namespace grundyscope
