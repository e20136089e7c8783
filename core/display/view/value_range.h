#pragma once

#include "core/study/study.h"

namespace grundyscope {

/// Reads "0:12", ":100", "-5:" or nothing. Throws InputError.
ValueRange parseValueRange(std::string_view text);

/// What parseValueRange() reads back.
std::string describe(const ValueRange& range);

} // namespace grundyscope
