#pragma once

#include "core/analysis/conjecture/conjecture.h"
#include "core/io/json/json_text.h"

namespace grundyscope {

/// The keys of a verdict, with their values as JSON.
JsonMembers membersOf(const ConjectureVerdict& verdict);

} // namespace grundyscope
