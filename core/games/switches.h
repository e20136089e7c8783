#pragma once

#include "core/base/progress.h"
#include "core/formula/formula.h"

#include <string>
#include <vector>

namespace grundyscope {

/// A box to click, as another way to change a field's text.
struct Switch {
    std::string name; ///< "take 3", for those who cannot see where it stands.
    bool isOn = false;
    bool exists = true; ///< False leaves a gap in the table.

    bool operator==(const Switch&) const = default;
};

/// The boxes of one field, row by row. With no headings they form a strip, numbered from 1.
struct Switches {
    std::vector<std::string> headings{}; ///< The first stands above the names of the rows.
    std::vector<std::string> rowNames{};
    std::vector<Switch> boxes{};

    bool operator==(const Switches&) const = default;
};

/// How a field's text and its boxes follow each other. Both throw InputError if the text is wrong.
struct SwitchRules {
    Switches (*of)(const std::string& text, const ParameterValues&, const Progress&) = nullptr;

    /// The text after one of its boxes is switched on or off.
    std::string (*set)(const std::string& text, const ParameterValues&, std::size_t box, bool isOn,
                       const Progress&) = nullptr;
};

} // namespace grundyscope
