#pragma once

#include "core/base/notice.h"
#include "core/study/study.h"

#include <string>
#include <string_view>

namespace grundyscope {

/// The format that is written, and the newest that is read. docs/files.md lists its keys.
constexpr int studyFormat = 3;

/// The text of a study file: JSON in UTF-8, with every key, and the unknown ones where they stood.
std::string writeStudy(const Study& study);

/// Missing keys take their defaults. Unknown ones are kept, and added to any `notices`.
/// Formulas are kept as typed, right or wrong.
/// Throws InputError, naming the line or the key, for broken JSON, a wrong type or range, a newer format, or an unknown
/// key that would have changed the game.
Study parseStudy(std::string_view json, Notices* notices = nullptr);

} // namespace grundyscope
