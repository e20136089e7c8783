#pragma once

// This must come first: after GMP's overloads of floor and sqrt, GCC no longer knows the standard ones as its own,
// and will not vectorise them.
#include <cmath>
#include <cstdint>

// As macros, MPFR's functions would not take a BigFloat.
#define MPFR_USE_NO_MACRO
#define MPFR_USE_INTMAX_T
#include <gmpxx.h>
#include <mpfr.h>
