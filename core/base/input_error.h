#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

namespace grundyscope {

/// Where bad input stands. Every part is optional.
struct Place {
    std::string source{};   ///< A file's name, or a field: "min", "max", "script", "N".
    std::size_t line = 0;   ///< From 1; 0 if unknown.
    std::size_t column = 0; ///< From 1, in characters; 0 if unknown.
    std::size_t length = 0; ///< Of the text at fault, in characters.
    std::string text{};     ///< The line that `column` counts in, where showing it helps.

    /// What could stand in place of the text at fault: one for each way to read it.
    std::vector<std::string> spellings{};
};

/// Input that the user can mend. what() is the place followed by the reason: "t.csv, line 3: ...".
class InputError : public std::runtime_error {
public:
    explicit InputError(std::string reason, Place place = {});

    const std::string& reason() const { return reason_; }
    const Place& place() const { return place_; }

    /// The same error as found in `source`, for readers that work on text and do not know its name.
    InputError in(const std::string& source) const;

private:
    std::string reason_;
    Place place_;
};

/// A user's text for a message: in quotes, on one line, and cut short if long.
std::string quote(std::string_view text);

} // namespace grundyscope
