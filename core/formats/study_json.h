#pragma once

#include "core/study/study.h"

#include <string>
#include <string_view>

namespace grundyscope {

/// The newest format that this version reads, and the one that it writes. docs/files.md lists its keys.
constexpr int studyFormat = 1;

/// The text of a study file: JSON in UTF-8, with every key.
std::string writeStudy(const Study& study);

/// Missing keys take their defaults and unknown ones are passed over. Formulas are kept as typed, right or wrong.
/// Throws InputError, naming the line or the key, for broken JSON, a wrong type or range, or a newer format.
Study parseStudy(std::string_view json);

} // namespace grundyscope
