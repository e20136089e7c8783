#pragma once

namespace grundyscope {

/// Where GMP or MPFR get no memory, the program says so and ends with the code 1. Left alone, they abort.
/// They cannot go on or be unwound from there. Call it before the first number is made.
void exitWhenExactNumbersLackMemory();

} // namespace grundyscope
