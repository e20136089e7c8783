#pragma once

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"

#include <gmpxx.h>

#include <vector>

namespace grundyscope {

/// Appends a heap that a theorem gave. Throws InputError once the heaps have grown past the limits.
inline void appendDigits(std::vector<std::string>& heaps, const mpz_class& heap)
{
    std::string digits = heap.get_str();
    if (digits.size() > limits::numberDigits || digits.size() * heaps.size() > 2 * limits::fileBytes)
        throw InputError("only the first " + withCommas(std::ssize(heaps)) + " can be listed: the next has " +
                         withCommas(std::ssize(digits)) + " digits");
    heaps.push_back(std::move(digits));
}

} // namespace grundyscope
