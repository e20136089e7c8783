#pragma once

#include "core/base/input_error.h"
#include "core/sequence/patterns/period.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// In order, the first `count` heaps with a value at least, if there are so many. With a saltus, all below 2⁶³.
std::vector<Heap> heapsWithValue(const Period& period, const std::function<Nimber(Heap)>& valueOf, Nimber value,
                                 Heap count, const Progress& progress);

/// In decimal digits, the first `count` heaps with a value, or with none the first that bring a new value, under a
/// proved period. O(start + length + the heaps listed), or with a saltus and no value O(the last heap listed).
/// Throws InputError if the game has fewer.
std::vector<std::string> heapsOfPeriod(const Period& period, const std::function<Nimber(Heap)>& valueOf,
                                       std::optional<Nimber> value, Heap count, const Progress& progress);

/// That a proved period shows only so many such heaps.
InputError noMoreHeaps(std::optional<Nimber> value, Heap found);

} // namespace grundyscope
