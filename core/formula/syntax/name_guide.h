#pragma once

#include <span>
#include <string_view>

namespace grundyscope::formulas {

/// What the window says of a name while a formula is typed.
struct NameEntry {
    std::string_view name;
    std::string_view arguments; ///< "x, k". Empty for a constant.
    std::string_view meaning;
};

/// Every function and constant of the vocabulary, the most useful first.
std::span<const NameEntry> nameGuide();

/// The same, after the names that only a line knows.
std::span<const NameEntry> nameGuideOfLines();

} // namespace grundyscope::formulas
