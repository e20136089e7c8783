#pragma once

#include "core/analysis/conjecture/conjecture.h"

// Conjectures on the two heaps x and y.

namespace grundyscope {

/// The table that g(x, y) reads. Throws InputError unless the game has two heaps.
std::shared_ptr<const formulas::LookupTable> boardTableOf(const Results& results);

/// Whether the line is about every position: the game has two heaps, and the line has an x or a y.
bool isAboutBoard(const formulas::Syntax& line, const Results& results);

/// testConjecture() for such a line. The counterexample is the least by x and then y. O(N²).
ConjectureVerdict testOnBoard(const ConjectureTest& test, const formulas::Syntax& syntax, const Scope& scope,
                              const Progress& progress);

/// describe() for its verdict.
std::string describeOnBoard(const ConjectureVerdict& verdict);

} // namespace grundyscope
