#pragma once

#include <string_view>

namespace grundyscope {

/// Whether it is in round brackets, with several parts or none: "(0, 1)", "(3,)", "()".
bool isTupleName(std::string_view name);

/// For a name without quotes. Throws InputError, with no place, if it holds an arrow, a bracket or a bar and is no
/// tuple: such marks belong to a notation that was not understood.
void requirePlainName(std::string_view name);

} // namespace grundyscope
