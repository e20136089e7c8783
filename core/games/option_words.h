#pragma once

#include "core/games/options.h"

#include <string>

namespace grundyscope {

/// What a move leaves of a heap of `size`: "7", or "2 + 5".
std::string describeLeft(const Move& move, Heap size);

/// The takes from a heap of `size`: "2", "1 to 3", "1, 4, 9, 16, 25, 36, …" or "none".
std::string describeTakes(const OptionList& options, Heap size);

/// What follows "you may": "take 1 to 3", "split it", "take 1 to 2 from within it".
std::string describeAllowed(const OptionList& options, Heap size);

} // namespace grundyscope
