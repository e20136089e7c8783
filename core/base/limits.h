#pragma once

#include "core/base/heap.h"

#include <cstddef>
#include <limits>

/// Input past one of these is refused at once, with a message that names the limit.
namespace grundyscope::limits {

constexpr Heap lastHeap = 1'000'000'000;

constexpr Heap lastHeapWithLastTake = 20'000;

constexpr Heap lastHeapOnBoard = 4'095;
constexpr Heap scriptLastHeap = 10'000'000;
constexpr std::size_t scriptBytes = std::size_t{2} << 30;
constexpr int scriptSeconds = 30;

constexpr std::size_t formulaCharacters = 10'000;
constexpr std::size_t numberDigits = 10'000;
constexpr int nesting = 200;
constexpr std::int64_t primeCountArgument = 4'000'000'000;
constexpr std::int64_t primeIndex = 100'000'000;
constexpr std::int64_t totientArgument = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t factorialUnderRemainder = 1'000'000'000;
constexpr std::size_t primeTestDigits = 1'000;

constexpr Heap pairs = 1'000'000'000;    ///< Of n and a second letter, in a conjecture.
constexpr Heap heapsBeyondN = 1'000'000; ///< How many a theorem is asked for.

constexpr std::size_t fileBytes = std::size_t{256} << 20;

constexpr std::size_t graphVertices = 1'000'000;
constexpr std::size_t graphArcs = 10'000'000;
constexpr int graphSearchSeconds = 30;

constexpr int figurePixels = 16'384;
constexpr int peels = 100;
constexpr std::size_t pinnedRules = 6;
constexpr std::size_t sweepRows = 1'000;
constexpr std::size_t sweepPlots = 64;

} // namespace grundyscope::limits
