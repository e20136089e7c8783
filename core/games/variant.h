#pragma once

#include <array>
#include <string_view>

namespace grundyscope {

/// Which values stand for g. The moves on a heap are the same under each.
enum class Variant {
    Normal,
    Misere, ///< The mex, but 1 for a heap with no move. 0 means that the mover loses the heap alone in misère play.
    Pass    ///< The values while one pass is still to be had: by either player, but not from a heap with no move.
};

/// In a study. The last two are flags as well.
constexpr std::array<std::string_view, 3> variantKeys{"normal", "misere", "pass"};

/// For titles and messages.
constexpr std::string_view nameOf(Variant variant)
{
    return variant == Variant::Misere ? "misère values" : variant == Variant::Pass ? "one pass" : "normal play";
}

} // namespace grundyscope
