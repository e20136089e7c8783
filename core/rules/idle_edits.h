#pragma once

#include "core/rules/rule.h"

namespace grundyscope {

/// The same game without the edits that only restate the bound in force, so that they stand in no theorem's way.
/// It works out the rule at each edited cell.
Rule withoutIdleEdits(const Rule& rule, const Progress& progress = {});

/// Whether that leaves no edit. It stops at the first that counts.
bool hasOnlyIdleEdits(const Rule& rule);

} // namespace grundyscope
