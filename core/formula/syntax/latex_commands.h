#pragma once

#include <string_view>

namespace grundyscope::formulas {

struct LatexCommand {
    enum class Role {
        Name,    ///< Stands for the name `meant`.
        Symbol,  ///< Stands for the symbol `meant`.
        Layout,  ///< Only sets sizes or spaces.
        Font,    ///< Is followed by a name in braces.
        Refused, ///< `meant` says what to write.
    };

    std::string_view name; ///< Without its backslash.
    Role role;
    std::string_view meant{};
    int arguments = 0; ///< How many follow it that need no braces if they are one character, as in \frac12.
};

/// Null for an unknown one.
const LatexCommand* findLatexCommand(std::string_view name);

} // namespace grundyscope::formulas
