#pragma once

#include "core/base/wide_heap.h"

#include <gmpxx.h>

#include <limits>

// gmpxx converts only from and to `long`, which has 32 bits on some systems. Heaps go through these instead.

namespace grundyscope {

inline mpz_class bigOf(WideHeap number)
{
    if (const auto narrow = static_cast<long>(number); narrow == number) return narrow;
    return (bigOf(number >> 16) << 16) + static_cast<long>(number & 0xffff);
}

/// Requires fewer than 127 bits.
inline WideHeap wideHeapOf(const mpz_class& number)
{
    if (number.fits_slong_p()) return number.get_si();
    return wideHeapOf(number >> 16) * 0x10000 + mpz_fdiv_ui(number.get_mpz_t(), 0x10000);
}

inline bool fitsHeap(const mpz_class& number)
{
    return number.fits_slong_p() || mpz_sizeinbase(number.get_mpz_t(), 2) <= std::numeric_limits<Heap>::digits;
}

/// Requires fitsHeap().
inline Heap heapOf(const mpz_class& number)
{
    return static_cast<Heap>(wideHeapOf(number));
}

} // namespace grundyscope
