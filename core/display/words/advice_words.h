#pragma once

// Advice in plain words, the same for the window and the command line.

#include "core/games/play/advice.h"

#include <string>

namespace grundyscope {

/// "N-position: the next player, the one to move, wins".
std::string verdictOf(const Advice& advice);

/// "3 xor 4 xor 5 = 2". With many heaps, or one: "The nim-sum is 2".
std::string nimSumOf(const Advice& advice);

/// A few sentences: which method decided, what it says, and how this position meets it.
std::string reasonOf(const Advice& advice);

/// "10", or "10@3" after a take of 3 that its game remembers.
std::string describeSize(const AdvisedHeap& heap);

/// A to Z, then AA, AB and so on. Beside its counters, a heap's number would be read as its size.
std::string lettersOfHeap(std::size_t place);

/// "Take 2 from heap A, leaving 1".
std::string describeMove(const Move& move, const Advice& advice, const std::string& heapName);

/// "its value goes from 3 to 1, and 1 xor 4 xor 5 = 0".
std::string whyItWins(const WinningMove& move, const Advice& advice);

/// "No heap has a move, though 2 counters remain". Requires a game that is over.
std::string describeEnd(const Advice& advice);

} // namespace grundyscope
