#pragma once

#include "core/games/rule_input.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// One parameter and the values that it is taken through.
struct SweepAxis {
    char letter = 'k';
    std::string text{};                ///< "2..20", "0.1..0.9:0.1" or "2,3,5".
    std::vector<std::string> values{}; ///< Each is an exact formula. At least one.
    std::optional<std::string> step{}; ///< None for a list.

    std::size_t size() const { return values.size(); }

    /// Where `value` stands, however it is written: 1/2 is 0.50. None if it is not among the values.
    std::optional<std::size_t> indexOf(const std::string& value) const;

    /// The same, but a value between two steps of a range has a fraction. None outside the range.
    std::optional<double> placeOf(const std::string& value) const;

    bool operator==(const SweepAxis&) const = default;
};

/// Throws InputError, with both spellings, for a parameter's value such as 1-5.
void refuseDashedRange(std::string_view value);

/// Whether the text gives several values: it has a `..`, or a comma outside brackets.
bool givesSeveralValues(std::string_view text);

/// Reads a range or a list; a single value is a list of one. Throws InputError for an empty range, a step that is not
/// above 0, a bad item, or more than `mostValues` values.
SweepAxis parseSweepAxis(char letter, std::string_view text, std::size_t mostValues);

/// The text of a range over the values first..last of `axis` in finer steps: round ones, and as fine as give at most
/// `mostValues` values. None for a list, and where no finer step fits. Whole steps stay whole.
std::optional<std::string> finerRange(const SweepAxis& axis, std::size_t first, std::size_t last,
                                      std::size_t mostValues);

/// Gives a parameter one value of a sweep. A slider that has no stop there takes the range and step of the sweep,
/// or for a list is stretched to hold the value.
void setSliderTo(Parameter& slider, const SweepAxis& axis, const std::string& value);

} // namespace grundyscope
