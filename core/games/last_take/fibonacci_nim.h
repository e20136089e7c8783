#pragma once

#include "core/games/last_take/last_take_rule.h"

namespace grundyscope {

// Fibonacci Nim: a move takes from 1 up to twice the last take. Write the heap as a sum of Fibonacci numbers of which
// no two are neighbours, its Zeckendorf sum. The mover loses exactly if the smallest of them is more than may be taken
// (Whinihan).

/// Whether the moves after the first are those of Fibonacci Nim, as the form of the rule shows.
bool isFibonacciNim(const LastTakeRule& rule);

/// How to play a heap from which 1 to `most` may be taken. Requires 1 ≤ most.
std::string zeckendorfStrategy(Heap heap, Heap most);

/// For the opening n − 1.
Statement fibonacciLosingHeaps();

} // namespace grundyscope
