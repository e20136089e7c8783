#pragma once

#include "core/games/family.h"

namespace grundyscope {

/// Games given by an octal code, such as Kayles. Its one field has the key "octal".
Family octalFamily();

} // namespace grundyscope
