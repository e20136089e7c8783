#pragma once

#include <nlohmann/json_fwd.hpp>

namespace grundyscope {

/// Rewrites a study of format 1 or 2 as format 3, with the same games. Nothing else knows the older formats.
/// Throws InputError for a key of theirs that has the wrong type.
void upgradeStudy(nlohmann::json& study);

} // namespace grundyscope
